#include "core/tiling/search/tetromino/provers/frontier_dp.h"

namespace triptych::tiling {
namespace {

/// Stands in the last word of a packed range, whose upper half is otherwise unused.
constexpr Word deadEnd = ~Word{0};

void include(std::optional<Range>& hull, Range rest, Tetromino first) {
    ++rest.least[first];
    ++rest.most[first];
    if (!hull)
        hull = rest;
    for (const Tetromino kind : allTetrominoes) {
        hull->least[kind] = std::min(hull->least[kind], rest.least[kind]);
        hull->most[kind] = std::max(hull->most[kind], rest.most[kind]);
    }
}

} // namespace

FrontierDp::FrontierDp(Sweep sweep, Meter& meter)
    : sweep_(std::move(sweep)), meter_(meter),
      claim_(meter, sweep_.bytes() + sweep_.steps() * sizeof(WordTable)) {
    tables_.reserve(sweep_.steps() + 1);
    for (int step = 0; step <= sweep_.steps(); ++step)
        tables_.emplace_back(1, std::tuple_size_v<PackedRange>, meter);
    const Word nothingAhead = 0;
    tables_.back().insert(&nothingAhead);
}

bool FrontierDp::extend(Work effort) {
    const Work limit = meter_.spent() + effort;
    while (!path_.empty() && meter_.spent() < limit && meter_.canSpare())
        advance(path_.back());
    return isComplete();
}

/// Takes in the visit's moves until one leads to a new frontier, which is then visited first.
void FrontierDp::advance(Visit& visit) {
    meter_.spend(20);
    const auto moves = sweep_.movesAt(visit.frontier.step);
    for (; visit.nextMove < moves.size(); ++visit.nextMove) {
        const Sweep::Move& move = moves[visit.nextMove];
        const auto next = sweep_.after(visit.frontier, move);
        if (!next)
            continue;
        meter_.spend(10);
        const Word* known = tables_[next->step].find(&next->ahead);
        if (!known) {
            path_.push_back({*next});
            return;
        }
        if (known[3] != deadEnd)
            include(visit.range, unpacked(known), move.kind);
    }
    std::ranges::copy(visit.range ? packed(*visit.range) : PackedRange{0, 0, 0, deadEnd},
                      tables_[visit.frontier.step].insert(&visit.frontier.ahead));
    path_.pop_back();
}

std::optional<Range> FrontierDp::rangeFrom(Frontier frontier) const {
    const Word* known = tables_[frontier.step].find(&frontier.ahead);
    return known[3] == deadEnd ? std::nullopt : std::optional(unpacked(known));
}

} // namespace triptych::tiling
