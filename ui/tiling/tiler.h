#pragma once

#include "core/tiling/solve.h"
#include "ui/frame/derived.h"
#include "ui/tiling/tiling_document.h"

namespace triptych::ui {

/// The answers to a document's boards.
class Tiler : public Derived<tiling::SeededPuzzle, tiling::Result> {
public:
    explicit Tiler(const TilingDocument& document);

    /// The current board's answer or, while it is being solved, the best so far; null if there is neither.
    std::shared_ptr<const tiling::Result> current() const;
    /// A default Result stands for each board that has none.
    std::vector<tiling::Result> allResults() const;

private:
    const TilingDocument& document_;
};

} // namespace triptych::ui
