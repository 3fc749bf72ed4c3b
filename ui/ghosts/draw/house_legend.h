#pragma once

#include "ui/ghosts/draw/house_look.h"

#include <QWidget>

namespace triptych::ui {

/// Says what the rings and the heat map mean, and when the plan is somebody else's.
class HouseLegend : public QWidget {
    Q_OBJECT

public:
    HouseLegend();

    void present(const HouseLook& look);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool showsOpenedPlan_ = false;
    bool showsRing_ = false;
    /// The top of the heat map's scale; 0 if there is none.
    int busiest_ = 0;
};

} // namespace triptych::ui
