#pragma once

#include "ui/frame/derived.h"
#include "ui/tiling/tiling_document.h"

namespace triptych::ui {

/// The answers to a document's boards.
class Tiler : public Derived<tiling::SeededPuzzle, tiling::Answer> {
public:
    explicit Tiler(const TilingDocument& document);

    /// Solves the current board if it has no answer, even while solving is not automatic.
    void insist();

    /// The current board's answer or, while it is being solved, the best so far; null if there is neither.
    std::shared_ptr<const tiling::Answer> current() const;
    /// Those of current(), or else of the board's precedent, which need not all fit.
    tiling::Tiles currentPieces() const;
    /// A default Result stands for each board that has none, and an impossible one, which M leaves out, for
    /// each that has a piece set.
    std::vector<tiling::Result> allResults() const;

private:
    const TilingDocument& document_;
};

} // namespace triptych::ui
