#pragma once

#include "core/tiling/challenges.h"
#include "ui/frame/derived.h"
#include "ui/tiling/tiling_document.h"

namespace triptych::ui {

/// A second's worth of counting, for the boards whose pieces are not balanced. It has a key for each board,
/// and counts those that somebody wants.
class Tallies : public Derived<tiling::Puzzle, tiling::Tally> {
public:
    explicit Tallies(const TilingDocument& document);

    void wantCurrent(bool isWanted);
    void wantAll(bool areWanted);

    /// `9,356` or `at least 1,000`; `tally` may be null.
    static QString inWords(const tiling::Tally* tally);

private:
    void followDocument();

    const TilingDocument& document_;
    bool wantsCurrent_ = false;
    bool wantsAll_ = false;
};

} // namespace triptych::ui
