#include "core/tiling/search/tetromino/packing/gap_search.h"

#include "core/common/sorting.h"

namespace triptych::tiling {

GapSearch::GapSearch(const Field& field, const CostModel& costs, Sweep sweep, const std::optional<Mix>& stock,
                     Meter& meter)
    : field_(field), costs_(costs), sweep_(std::move(sweep)), stock_(stock), meter_(meter),
      claim_(meter, 3 * sweep_.bytes() + sweep_.steps() * (sizeof(WordTable) + sizeof(Node))),
      options_(sweep_.steps()) {
    std::vector<int> cells(sweep_.steps());
    for (int step = 0; step < sweep_.steps(); ++step)
        cells[step] = sweep_.cellAt(step);
    std::ranges::sort(cells);
    for (int step = 0; step < sweep_.steps(); ++step) {
        listOptions(step, cells);
        leastCosts_.emplace_back(stock ? 3 : 1, 1, meter);
    }
}

void GapSearch::listOptions(int step, const std::vector<int>& cells) {
    meter_.spend(200);
    std::vector<Option>& options = options_[step];
    for (const Sweep::Move& move : sweep_.movesAt(step)) {
        // Pieces that reach out of the sweep can be alike within it.
        if (std::ranges::any_of(options, [&](const Option& other) { return other.move.bits == move.bits; }))
            continue;
        Option& option = options.emplace_back(Option{move});
        for (const int cell : field_.cellsOf(move.placement))
            option.cost += int{costs_.isHole(cell) && std::ranges::binary_search(cells, cell)};
    }
    options.push_back({sweep_.skipAt(step), costs_.ofLeaving(sweep_.cellAt(step))});
}

/// Weighs and orders the options, and returns the weight of all cells.
std::int64_t GapSearch::prepare(const Layout& guide, const LpRelaxation* lp) {
    const auto weightOf = [&](int cell) { return lp ? lp->weightOf(cell) : 0; };
    std::int64_t total = 0;
    for (int step = 0; step < sweep_.steps(); ++step) {
        meter_.spend(100);
        const int first = sweep_.cellAt(step);
        total += weightOf(first);
        for (Option& option : options_[step]) {
            option.weight = option.move.placement ? 0 : weightOf(first);
            if (option.move.placement)
                for (const int cell : field_.cellsOf(option.move.placement))
                    option.weight += weightOf(cell);
        }
        sortFew(options_[step], [&](const Option& option) {
            const bool isGuided = option.move.placement && option.move.placement == guide.at(first);
            return std::pair(!isGuided, option.cost * LpRelaxation::unit - option.weight);
        });
    }
    return total;
}

std::optional<GapSearch::Node> GapSearch::after(const Node& node, const Option& option) const {
    const int cost = node.cost - option.cost;
    const std::int64_t weight = node.weight - option.weight;
    if (cost < 0 || weight > cost * LpRelaxation::unit)
        return std::nullopt;
    const auto frontier = sweep_.after(node.frontier, option.move);
    if (!frontier)
        return std::nullopt;
    Node next{*frontier, cost, weight, node.used};
    if (stock_ && option.move.placement) {
        const auto kind = static_cast<int>(option.move.kind);
        const int shift = kind % 4 * 16;
        next.used[kind / 4] += Word{1} << shift;
        if (static_cast<int>(next.used[kind / 4] >> shift & 0xFFFF) > (*stock_)[option.move.kind])
            return std::nullopt;
    }
    return next;
}

Decision GapSearch::find(int cost, Work effort, const Layout& guide, const LpRelaxation* lp) {
    const Work limit = meter_.spent() + effort;
    for (path_ = {{.cost = cost, .weight = prepare(guide, lp)}}; !path_.empty();) {
        Node& node = path_.back();
        const int step = node.frontier.step;
        if (step == sweep_.steps())
            return Decision::Found;
        if (node.optionsTried == options_[step].size()) {
            meter_.spend(20 + std::ssize(options_[step]));
            if (meter_.spent() > limit)
                return Decision::Undecided;
            if (meter_.canSpare())
                *leastCosts_[step].insert(keyOf(node).data()) = node.cost + 1;
            path_.pop_back();
        } else if (const auto next = after(node, options_[step][node.optionsTried++])) {
            const int nextStep = next->frontier.step;
            const Word* least =
                nextStep < sweep_.steps() ? leastCosts_[nextStep].find(keyOf(*next).data()) : nullptr;
            if (!least || static_cast<int>(*least) <= next->cost)
                path_.push_back(*next);
        }
    }
    return Decision::Refuted;
}

std::vector<Placement> GapSearch::placements() const {
    std::vector<Placement> pieces;
    for (const Node& node : std::span(path_).first(path_.size() - 1))
        if (const Placement piece = options_[node.frontier.step][node.optionsTried - 1].move.placement)
            pieces.push_back(piece);
    return pieces;
}

} // namespace triptych::tiling
