#pragma once

#include "ui/tiling/looks.h"
#include "ui/widgets/scene.h"

#include <QVariantAnimation>

namespace triptych::ui {

/// Lets the pieces that an edit changed slide into their places, while the others lie still.
class Shuffle : public QVariantAnimation {
public:
    Shuffle();

    /// Starts if some pieces are new and some stay.
    void begin(const tiling::Pieces& before, const tiling::Pieces& now);
    /// Whether any piece is under way.
    bool isUnderWay() const { return state() == Running; }

    /// The pieces that lie still, and a layer for the others. An export shows those where they will arrive.
    const tiling::Pieces& resting() const { return resting_; }
    Layer layer(Looks looks) const;

private:
    struct Slide {
        tiling::Piece piece;
        /// Where it sets out, in cells from where it arrives.
        QPointF from;
    };

    tiling::Pieces resting_;
    std::vector<Slide> slides_;
};

} // namespace triptych::ui
