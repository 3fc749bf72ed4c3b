#include "core/tiling/search/exact_cover/sweep_walker.h"

#include "core/tiling/search/tuning.h"

#include <utility>

namespace triptych::tiling {
namespace {

constexpr Work workOfANode = 40;

} // namespace

SweepWalker::SweepWalker(Meter& meter, std::size_t memoryBytes)
    : meter_(meter), mostMemos_(std::min(tuning::memosAtMost, memoryBytes / (2 * sizeof(Memo)))),
      memos_(tuning::firstMemos) {}

void SweepWalker::begin(const BitboardSweep& sweep, int name) {
    sweep_ = &sweep;
    name_ = static_cast<std::uint64_t>(name + 1) << 32;
    stack_.resize(std::max(stack_.size(), sweep.mostNodesOnAPath()));
}

SweepWalker::Memo& SweepWalker::slotOf(const Memo& memo) {
    const std::uint64_t hash =
        (memo.window ^ (memo.stock + (memo.place << 20) + memo.place) * 0xBF58476D1CE4E5B9) *
        0x9E3779B97F4A7C15;
    return memos_[hash >> 40 & (memos_.size() - 1)];
}

void SweepWalker::remember(const Memo& memo) {
    if (++remembered_ > 8 * memos_.size() && 2 * memos_.size() <= mostMemos_)
        for (const Memo& old : std::exchange(memos_, std::vector<Memo>(2 * memos_.size())))
            if (old.place != 0)
                slotOf(old) = old;
    slotOf(memo) = memo;
}

std::uint64_t SweepWalker::count(const BitboardSweep& sweep, int name, const Node& node) {
    begin(sweep, name);
    return countUnder(node, stack_.data());
}

std::uint64_t SweepWalker::countUnder(const Node& node, Node* scratch) {
    const BitboardSweep& sweep = *sweep_;
    if (sweep.isFull(node))
        return sweep.meetsLeastCounts(node) ? 1 : 0;
    const bool isRemembered = sweep.isWorthRemembering(node);
    Memo memo = memoOf(node);
    if (isRemembered)
        if (const Memo& known = slotOf(memo); known.isAbout(memo))
            return known.tilings;
    meter_.spend(workOfANode);
    Node* const end = sweep.expand(node, scratch);
    for (const Node* child = scratch; child != end; ++child) {
        const std::uint64_t tilings = countUnder(*child, end);
        memo.tilings += tilings;
        if (memo.tilings < tilings)
            throw Overflow{};
    }
    if (isRemembered)
        remember(memo);
    return memo.tilings;
}

Decision SweepWalker::list(const BitboardSweep& sweep, Work work, const Visitor& visit) {
    begin(sweep, 0);
    deadline_ = meter_.spent() + work;
    visit_ = &visit;
    path_ = {&sweep.root()};
    return listUnder(sweep.root(), stack_.data());
}

Decision SweepWalker::listUnder(const Node& node, Node* scratch) {
    const BitboardSweep& sweep = *sweep_;
    if (sweep.isFull(node)) {
        if (!sweep.meetsLeastCounts(node))
            return Decision::Refuted;
        ++listed_;
        Pieces pieces;
        for (std::size_t step = 1; step < path_.size(); ++step)
            pieces.push_back(sweep.pieceBetween(*path_[step - 1], *path_[step]));
        meter_.spend(Work{500} * std::ssize(path_));
        return (*visit_)(pieces) ? Decision::Refuted : Decision::Found;
    }
    const Memo deadEnd = memoOf(node);
    const bool isRemembered = sweep.isWorthRemembering(node);
    if (isRemembered && slotOf(deadEnd).isAbout(deadEnd))
        return Decision::Refuted;
    meter_.spend(workOfANode);
    if (meter_.spent() > deadline_)
        return Decision::Undecided;
    const std::uint64_t listedBefore = listed_;
    Node* const end = sweep.expand(node, scratch);
    for (const Node* child = scratch; child != end; ++child) {
        path_.push_back(child);
        if (const Decision decision = listUnder(*child, end); decision != Decision::Refuted)
            return decision;
        path_.pop_back();
    }
    if (isRemembered && listed_ == listedBefore)
        remember(deadEnd);
    return Decision::Refuted;
}

} // namespace triptych::tiling
