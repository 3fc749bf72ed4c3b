#pragma once

#include "ui/ghosts/house_surveyor.h"
#include "ui/widgets/scene.h"

#include <QCoreApplication>

namespace triptych::ui {

/// What is shown on a house.
struct HouseLook {
    /// Without it the ghosts stand on their starts.
    std::shared_ptr<const Playback> playback;
    /// Its faults show if `playback` is its own.
    std::shared_ptr<const HouseSurvey> survey;
    /// The bits of the survey's marks that show.
    int shownMarks = 0;
    std::optional<int> selected;
    /// The ghosts of the reason.
    std::vector<int> named;
    bool showsTrails = false;
    bool showsHeat = false;

    bool showsOpenedPlan() const { return playback && survey && playback == survey->playback; }
};

class HouseScene : public Scene {
    Q_DECLARE_TR_FUNCTIONS(HouseScene)

public:
    HouseScene(ghosts::SharedHouse house, HouseLook look);

    const HouseLook& look() const { return look_; }
    /// Where the ghost is at the step nearest to `time`.
    Cell cellOf(int ghost, double time) const;
    std::optional<int> ghostAt(Cell place, double time) const;

    QRect bounds(double time) const override;
    void paint(QPainter& painter, const Viewport& view, double time) const override;
    bool glides() const override { return true; }
    QString caption(int step) const override;
    QString describe(Cell place, double time) const override;

private:
    QPointF placeOf(int ghost, double time) const;
    void paintRings(QPainter& painter, const Viewport& view, double time) const;
    void paintFaults(QPainter& painter, const Viewport& view, double time) const;

    ghosts::SharedHouse house_;
    HouseLook look_;
};

} // namespace triptych::ui
