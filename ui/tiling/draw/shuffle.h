#pragma once

#include "core/tiling/puzzle.h"
#include "ui/widgets/scene.h"

#include <QVariantAnimation>

namespace triptych::ui {

/// Lets the pieces that an edit changed slide into their places, while the others lie still.
class Shuffle : public QVariantAnimation {
public:
    Shuffle();

    /// Starts if some pieces are new and some stay.
    void begin(const std::vector<tiling::Piece>& before, const std::vector<tiling::Piece>& now);
    /// Whether any piece is under way.
    bool isUnderWay() const { return state() == Running; }

    /// The pieces that lie still, and a layer for the others. An export shows those where they will arrive.
    const std::vector<tiling::Piece>& resting() const { return resting_; }
    Layer layer() const;

private:
    struct Slide {
        tiling::Piece piece;
        /// Where it sets out, in cells from where it arrives.
        QPointF from;
    };

    std::vector<tiling::Piece> resting_;
    std::vector<Slide> slides_;
};

} // namespace triptych::ui
