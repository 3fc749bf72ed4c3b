#include "ui/ghosts/draw/house_survey.h"

#include "core/ghosts/statistics.h"

namespace triptych::ui {
namespace {

constexpr std::chrono::milliseconds surveyPause(60);

HouseSurvey surveyOf(const ghosts::House& house) {
    HouseSurvey survey{Grid<std::uint8_t>(house.size())};
    for (const ghosts::BrokenCondition& broken : ghosts::brokenConditions(house))
        for (const Cell cell : broken.cells)
            survey.marks[cell] |= static_cast<std::uint8_t>(HouseSurvey::bitOf(broken.condition));
    return survey;
}

} // namespace

DerivedSurvey::Rules surveyRules() {
    return {.work = [](const auto& house, const auto&) { return surveyOf(*house); },
            .pause = surveyPause,
            .isTimed = false,
            .bytes = [](const ghosts::SharedHouse& house,
                        const HouseSurvey&) { return 2 * static_cast<std::size_t>(house->size().area()); }};
}

DerivedDistances::Rules distanceRules() {
    return {.work = [](const auto& house,
                       const auto& task) { return ghosts::distancesAlone(*house, task.budget); },
            .pause = surveyPause,
            .isTimed = false};
}

} // namespace triptych::ui
