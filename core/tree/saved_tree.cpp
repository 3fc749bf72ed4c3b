#include "core/tree/saved_tree.h"

#include "core/common/json_line.h"
#include "core/common/saved_file.h"
#include "core/tree/history.h"
#include "core/tree/season_list.h"

namespace triptych::tree {
namespace {

constexpr std::size_t mostPatterns = allGlyphs.size() * neighbours.size() * allGlyphs.size();

std::string keyOf(Glyph glyph) {
    return {symbolOf(glyph)};
}

Glyph readGlyph(const SavedValue& value) {
    for (const Glyph glyph : allGlyphs)
        if (value.text() == keyOf(glyph))
            return glyph;
    throw value.error("a branch is one of | \\ / _");
}

Species readSpecies(const SavedValue& value) {
    Species species{
        .light = value["light"].number(), .share = value["share"].number(), .cost = value["cost"].number()};
    for (const SavedValue& pattern : value["patterns"].items(mostPatterns))
        species.patterns[static_cast<int>(readGlyph(pattern["parent"]))].push_back(
            {{pattern["dx"].integer(-1, 1), pattern["dy"].integer(-1, 1)},
             readGlyph(pattern["offshoot"]),
             pattern["weight"].integer(1, Pattern::maxWeight)});
    if (const auto fault = faultOf(species))
        throw value.error(*fault);
    return species;
}

Picture readSavedPicture(const SavedValue& value) {
    std::vector<std::string> rows;
    for (const SavedValue& row : value["rows"].items(Picture::maxRows))
        if (std::ssize(rows.emplace_back(row.text())) > Picture::maxColumns ||
            !std::ranges::all_of(rows.back(), Picture::isSymbol))
            throw row.error("a row of a picture has up to " + std::to_string(Picture::maxColumns) +
                            " ASCII characters");
    return {value["season"].integer(0, maxSeason), std::move(rows)};
}

Json speciesJson(const Species& species) {
    Json patterns = Json::array();
    for (const Glyph parent : allGlyphs)
        for (const Pattern& pattern : species.patternsOf(parent))
            patterns.push_back({{"parent", keyOf(parent)},
                                {"dx", pattern.offset.x},
                                {"dy", pattern.offset.y},
                                {"offshoot", keyOf(pattern.offshoot)},
                                {"weight", pattern.weight}});
    return {
        {"light", species.light}, {"share", species.share}, {"cost", species.cost}, {"patterns", patterns}};
}

} // namespace

SavedTree readSavedTree(std::string_view bytes) {
    const SavedValue root = SavedValue::parse(
        bytes, {SavedTree::kind,
                SavedTree::newestFormat,
                {{"cuts", SavedTree::maxCuts}, {"snapshots", maxListedSeasons}, {"patterns", mostPatterns}}});
    SavedTree saved{.recipe = {.seed = root["seed"].seed()},
                    .seasons = root["seasons"].integer(1, maxSeason)};
    if (const auto species = root.find("species"))
        saved.recipe.species = readSpecies(*species);
    for (const SavedValue& cut : root.itemsUnder("cuts", SavedTree::maxCuts))
        saved.recipe.cuts.push_back(
            {cut["season"].integer(1, maxSeason),
             {cut["x"].integer(-maxSeason, maxSeason), cut["y"].integer(1, maxSeason)}});
    for (const SavedValue& season : root.itemsUnder("snapshots", maxListedSeasons))
        saved.snapshots.push_back(season.integer(0, saved.seasons));
    saved.commonScale = root.isSet("common_scale");
    std::vector<Picture> pictures;
    for (const SavedValue& picture : root.itemsUnder("pictures", maxListedSeasons))
        pictures.push_back(readSavedPicture(picture));
    saved.pictures = SharedPictures(std::move(pictures));
    return saved;
}

std::string writeSavedTree(const SavedTree& saved) {
    Json cuts = Json::array();
    for (const Cut& cut : saved.recipe.cuts)
        cuts.push_back({{"season", cut.season}, {"x", cut.place.x}, {"y", cut.place.y}});
    Json body{{"seed", std::to_string(saved.recipe.seed)},
              {"seasons", saved.seasons},
              {"snapshots", saved.snapshots},
              {"common_scale", saved.commonScale},
              {"cuts", cuts},
              {"species", speciesJson(saved.recipe.species)}};
    for (const Picture& picture : *saved.pictures)
        body["pictures"].push_back({{"season", picture.season()}, {"rows", picture.rows()}});
    return writeSavedFile(SavedTree::kind, saved.pictures->empty() ? 1 : 2, std::move(body));
}

} // namespace triptych::tree
