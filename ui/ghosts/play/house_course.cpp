#include "ui/ghosts/play/house_course.h"

#include "ui/ghosts/house_layers.h"

namespace triptych::ui {
namespace {

/// What makes a house hard is how much its ghosts hinder each other. Length alone makes it dull.
std::string generateHouseLevel(int grade, std::uint64_t seed, const Budget& budget) {
    using ghosts::Difficulty;
    const std::array<ghosts::Recipe, CourseInfo::grades> recipes{{
        {.size = {8, 7}, .ghosts = 2, .difficulty = Difficulty::Easy, .steps = {6, 11}, .hindrance = {1, 3}},
        {.size = {9, 7}, .ghosts = 3, .difficulty = Difficulty::Easy, .steps = {9, 15}, .hindrance = {3, 5}},
        {.size = {10, 8},
         .ghosts = 3,
         .difficulty = Difficulty::Medium,
         .steps = {15, 24},
         .hindrance = {8, 16}},
    }};
    ghosts::Recipe recipe = recipes[grade];
    for (recipe.seed = seed; !budget.expired(); ++recipe.seed)
        if (const auto house = ghosts::generateHouse(recipe, budget))
            return ghosts::writeHouses({*house});
    return {};
}

} // namespace

CourseInfo houseCourse() {
    return {tr("House"),
            ":/levels/ghosts.txt",
            {tr("Two ghosts that get in each other’s way."),
             tr("Three ghosts, and a few steps lost to making way."),
             tr("Three ghosts in long corridors, with few places to pass.")},
            generateHouseLevel,
            [](const std::string& text) { return thumbnailOfHouse(houseOfLevel(text)); }};
}

ghosts::SharedHouse houseOfLevel(const std::string& text) {
    return ghosts::SharedHouse(ghosts::readHouses(text).front());
}

Thumbnail thumbnailOfHouse(const ghosts::SharedHouse& house) {
    return thumbnailOfGrid(house->size(), plainLayers({house}));
}

} // namespace triptych::ui
