#include "ui/ghosts/house_surveyor.h"

#include "core/ghosts/statistics.h"

namespace triptych::ui {
namespace {

HouseSurvey surveyOf(const ghosts::SavedHouse& saved, const Budget& budget) {
    const ghosts::House& house = *saved.house;
    HouseSurvey survey{ghosts::brokenConditions(house, Status::Impossible), Grid<std::uint8_t>(house.size())};
    for (ghosts::BrokenCondition& broken : survey.broken)
        for (const Cell cell : std::exchange(broken.cells, {}))
            survey.marks[cell] |= static_cast<std::uint8_t>(HouseSurvey::bitOf(broken.condition));
    if (!saved.plan)
        return survey;
    survey.faults = ghosts::findFaults(house, *saved.plan, budget);
    if (saved.plan->paths.size() == house.ghosts.size())
        survey.playback = std::make_shared<const Playback>(saved.plan, house.size());
    return survey;
}

} // namespace

HouseSurveyor::HouseSurveyor(HouseDocument& document)
    : document_(document), subject_(document.currentPuzzle()) {
    pause_.setSingleShot(true);
    pause_.start(60);
    connect(&pause_, &QTimer::timeout, this, &HouseSurveyor::startSurvey);
    connect(&document, &DocumentBase::changed, this, &HouseSurveyor::followDocument);
    connect(&runner_, &JobRunner::failed, this, &HouseSurveyor::failed);
}

void HouseSurveyor::followDocument() {
    if (subject_ == document_.currentPuzzle())
        return;
    subject_ = document_.currentPuzzle();
    survey_.reset();
    distances_.reset();
    runner_.abandon();
    pause_.start();
}

void HouseSurveyor::startSurvey() {
    runner_.start([saved = subject_](Job& job) { return surveyOf(saved, job.budget()); },
                  [this](HouseSurvey survey) {
                      survey_ = std::make_shared<const HouseSurvey>(std::move(survey));
                      startDistances();
                      emit changed();
                  });
}

void HouseSurveyor::startDistances() {
    runner_.start([house = subject_.house](Job& job) { return ghosts::distancesAlone(*house, job.budget()); },
                  [this](GhostDistances distances) {
                      distances_ = std::make_shared<const GhostDistances>(std::move(distances));
                      emit changed();
                  });
}

} // namespace triptych::ui
