#pragma once

#include "core/tiling/search/tetromino/model/range.h"
#include "core/tiling/search/tetromino/model/sweep.h"
#include "core/tiling/search/word_table.h"

namespace triptych::tiling {

/// Frontier dynamic programming: a table that has, for every frontier of a sweep, the least and most of each
/// kind with which it can be completed, or that it cannot be. A frontier's completions are its moves, each
/// followed by a completion of where it leads, so its range is the hull of theirs. A depth-first search that
/// visits each frontier once fills the table in instalments.
class FrontierDp {
public:
    FrontierDp(Sweep sweep, Meter& meter);

    /// Goes on for about `effort`, or while memory can be spared, and returns isComplete().
    bool extend(Work effort);
    bool isComplete() const { return path_.empty(); }

    const Sweep& sweep() const { return sweep_; }
    /// Nothing at a dead end. The table must be complete, and the frontier one that its sweep can reach.
    std::optional<Range> rangeFrom(Frontier frontier) const;

private:
    struct Visit {
        Frontier frontier;
        std::size_t nextMove = 0;
        std::optional<Range> range;
    };

    void advance(Visit& visit);

    Sweep sweep_;
    Meter& meter_;
    MemoryClaim claim_;
    std::vector<WordTable> tables_;
    std::vector<Visit> path_{{}};
};

} // namespace triptych::tiling
