#include "ui/ghosts/draw/house_survey.h"

#include "core/ghosts/statistics.h"

namespace triptych::ui {
namespace {

constexpr std::chrono::milliseconds surveyPause(60);

HouseSurvey surveyOf(const ghosts::SavedHouse& saved, const Budget& budget) {
    const ghosts::House& house = *saved.house;
    HouseSurvey survey{Grid<std::uint8_t>(house.size())};
    for (const ghosts::BrokenCondition& broken : ghosts::brokenConditions(house))
        for (const Cell cell : broken.cells)
            survey.marks[cell] |= static_cast<std::uint8_t>(HouseSurvey::bitOf(broken.condition));
    if (!saved.plan)
        return survey;
    survey.faults = ghosts::findFaults(house, *saved.plan, budget);
    if (saved.plan->paths.size() == house.ghosts.size())
        survey.playback = std::make_shared<const Playback>(saved.plan, house.size());
    return survey;
}

} // namespace

DerivedSurvey::Rules surveyRules() {
    return {.work = [](const auto& saved, const auto& task) { return surveyOf(saved, task.budget); },
            .pause = surveyPause,
            .isTimed = false,
            .bytes =
                [](const ghosts::SavedHouse& saved, const HouseSurvey& survey) {
                    return 2 * saved.house->size().area() + 4 * sizeof(ghosts::Fault) * survey.faults.size();
                }};
}

DerivedDistances::Rules distanceRules() {
    return {.work = [](const auto& house,
                       const auto& task) { return ghosts::distancesAlone(*house, task.budget); },
            .pause = surveyPause,
            .isTimed = false};
}

} // namespace triptych::ui
