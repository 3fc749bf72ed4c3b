#pragma once

#include "core/ghosts/checker.h"
#include "ui/ghosts/house_document.h"
#include "ui/ghosts/playback.h"
#include "ui/widgets/job_runner.h"

namespace triptych::ui {

/// How a house stands with the contest's conditions, and with the plan that was opened for it.
struct HouseSurvey {
    /// Without their cells. Solvable comes last, to be shown only if a solve finds the house impossible.
    std::vector<ghosts::BrokenCondition> broken;
    /// For each cell, a bit for each condition that it breaks.
    Grid<std::uint8_t> marks;
    std::vector<ghosts::Fault> faults;
    /// Null unless there is an opened plan with a path for each ghost.
    std::shared_ptr<const Playback> playback;

    static constexpr int bitOf(ghosts::Condition condition) { return 1 << static_cast<int>(condition); }
};

using GhostDistances = std::vector<std::optional<int>>;

/// Finds out on a worker all but the answer of the current house. What it knows is null until it is ready,
/// and again the moment that the house changes.
class HouseSurveyor : public QObject {
    Q_OBJECT

public:
    explicit HouseSurveyor(HouseDocument& document);

    const std::shared_ptr<const HouseSurvey>& survey() const { return survey_; }
    /// Of each ghost alone. They can take far longer than the survey.
    const std::shared_ptr<const GhostDistances>& distances() const { return distances_; }

signals:
    /// Not sent for a change of the document.
    void changed();
    void failed(const QString& message);

private:
    void followDocument();
    void startSurvey();
    void startDistances();

    HouseDocument& document_;
    ghosts::SavedHouse subject_;
    std::shared_ptr<const HouseSurvey> survey_;
    std::shared_ptr<const GhostDistances> distances_;
    QTimer pause_;
    JobRunner runner_;
};

} // namespace triptych::ui
