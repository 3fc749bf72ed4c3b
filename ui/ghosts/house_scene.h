#pragma once

#include "ui/ghosts/cast.h"
#include "ui/widgets/rulers.h"

namespace triptych::ui {

/// Layers over a house.
class HouseScene : public RuledScene {
public:
    /// What a mode has to add. Either may be empty, and may say nothing.
    struct Remarks {
        std::function<QString(int step)> onStep;
        std::function<QString(Cell, int step)> onCell;
    };

    HouseScene(Cast cast, Layers layers, Remarks remarks = {});

    QString caption(int step) const override;
    QString describe(Cell place, double time) const override;

private:
    Cast cast_;
    Remarks remarks_;
};

} // namespace triptych::ui
