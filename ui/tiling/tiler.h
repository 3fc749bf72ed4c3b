#pragma once

#include "ui/frame/derived.h"
#include "ui/tiling/tiling_document.h"

namespace triptych::ui {

/// All of a board that its answer depends on.
struct TilingQuestion {
    SharedBoard board;

    friend bool operator==(const TilingQuestion& a, const TilingQuestion& b) {
        return &*a.board == &*b.board ||
               (a.board->puzzle == b.board->puzzle && a.board->seed == b.board->seed &&
                a.board->precedent == b.board->precedent);
    }
};

/// The answers to a document's boards.
class Tiler : public Derived<TilingQuestion, tiling::Result> {
public:
    explicit Tiler(const TilingDocument& document);

    /// The current board's answer or, while it is being solved, the best so far; null if there is neither.
    std::shared_ptr<const tiling::Result> current() const;
    /// Those of current(), or else of the board's precedent, which need not all fit.
    tiling::Pieces currentPieces() const;
    /// For each board, with current() among them.
    std::vector<std::shared_ptr<const tiling::Result>> all() const;

private:
    const TilingDocument& document_;
};

} // namespace triptych::ui
