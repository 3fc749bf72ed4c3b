#include "core/tiling/search/tetromino/model/sweep.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace triptych::tiling {
namespace {

/// Finishes each branch of a maze before the next: always takes the cell on the rim with the fewest unvisited
/// neighbours off the rim, and among those the one that joined the rim last.
std::vector<int> branchByBranch(const Field& field, const std::vector<int>& cells) {
    enum class Seen : char { No, Rim, Done };
    const int margin = field.steps()[1];
    const int base = cells.front() - margin;
    std::vector<Seen> seen(cells.back() + margin - base + 1, Seen::Done);
    for (const int cell : cells)
        seen[cell - base] = Seen::No;
    std::vector<int> rim{cells.front()};
    std::vector<int> order;
    const auto growth = [&](int cell) {
        int unseen = 0;
        field.forEachLinked(cell, [&](int next) { unseen += seen[next - base] == Seen::No ? 1 : 0; });
        return unseen;
    };
    while (!rim.empty() && rim.size() < 64) {
        const auto best = std::ranges::min_element(rim.rbegin(), rim.rend(), {}, growth);
        order.push_back(*best);
        rim.erase(std::next(best).base());
        seen[order.back() - base] = Seen::Done;
        field.forEachLinked(order.back(), [&](int next) {
            if (seen[next - base] == Seen::No) {
                seen[next - base] = Seen::Rim;
                rim.push_back(next);
            }
        });
    }
    return order;
}

} // namespace

class Sweep::Builder {
public:
    Builder(const Field& field, const std::vector<int>& order)
        : field_(field), order_(order), base_(std::ranges::min(order)),
          steps_(std::ranges::max(order) - base_ + 1, outside) {
        for (int step = 0; step < std::ssize(order); ++step)
            steps_[order[step] - base_] = step;
        sweep_.order_ = order;
        sweep_.bits_.resize(order.size());
    }

    /// Lends the bits and lists the moves. Returns a guess at the number of frontiers, unless bits run out.
    std::optional<double> plan(Meter& meter) {
        double frontiers = 0;
        for (int step = 0; step < sweep_.steps(); ++step) {
            meter.spend(100);
            bitOf(step);
            field_.forEachOver(order_[step], [&](Placement placement) { addMove(step, placement); });
            if (isOverdrawn_)
                return std::nullopt;
            sweep_.firstMoves_.push_back(static_cast<int>(sweep_.moves_.size()));
            const int width = std::popcount(lent_);
            frontiers += static_cast<double>(std::uint64_t{2U + width % 2U} << width / 2);
            lent_ ^= sweep_.bits_[step];
        }
        return frontiers;
    }

    Sweep finish(Meter& meter, Fit fit) {
        for (int step = 0; fit == Fit::Exact && step < sweep_.steps(); ++step) {
            meter.spend(200);
            for (int move = sweep_.firstMoves_[step]; move < sweep_.firstMoves_[step + 1]; ++move)
                addTraps(step, sweep_.moves_[move]);
        }
        return std::move(sweep_);
    }

private:
    static constexpr int outside = std::numeric_limits<int>::max();

    int stepOf(int cell) const {
        return cell >= base_ && cell - base_ < std::ssize(steps_) ? steps_[cell - base_] : outside;
    }

    std::uint64_t bitOf(int step) {
        std::uint64_t& bit = sweep_.bits_[step];
        if (bit == 0) {
            bit = ~lent_ & (lent_ + 1);
            lent_ |= bit;
            isOverdrawn_ = isOverdrawn_ || bit == 0;
            lentSince_[step] = static_cast<int>(sweep_.firstMoves_.size()) - 1;
        }
        return bit;
    }

    void addMove(int step, Placement placement) {
        const auto cells = field_.cellsOf(placement);
        if (std::ranges::any_of(cells, [&](int cell) { return stepOf(cell) < step; }))
            return;
        std::uint64_t bits = 0;
        for (const int cell : cells)
            bits |= stepOf(cell) == outside ? 0 : bitOf(stepOf(cell));
        sweep_.moves_.push_back({bits, placement, field_.kindOf(placement)});
    }

    void addTraps(int step, Move& move) {
        move.firstTrap = static_cast<int>(sweep_.traps_.size());
        for (const int cell : field_.cellsOf(move.placement))
            field_.forEachLinked(cell, [&](int beside) { addTrap(step, move, beside); });
        move.endTrap = static_cast<int>(sweep_.traps_.size());
    }

    /// A cell is walled in when it is uncovered and all its neighbours are covered.
    void addTrap(int step, const Move& move, int cell) {
        const int own = stepOf(cell);
        const std::uint64_t bit = lentSince_[own] <= step ? sweep_.bits_[own] : 0;
        if (own < step || (bit & move.bits) != 0)
            return;
        std::uint64_t walls = 0;
        bool canClose = true;
        field_.forEachLinked(cell, [&](int wall) {
            if (stepOf(wall) >= step) {
                canClose = canClose && lentSince_[stepOf(wall)] <= step;
                walls |= sweep_.bits_[stepOf(wall)];
            }
        });
        const auto isKnown = [&](const Trap& trap) {
            return trap.cellAndWalls == (bit | walls) && trap.walls == walls;
        };
        if (canClose && std::none_of(sweep_.traps_.begin() + move.firstTrap, sweep_.traps_.end(), isKnown))
            sweep_.traps_.push_back({bit | walls, walls});
    }

    const Field& field_;
    const std::vector<int>& order_;
    int base_;
    std::vector<int> steps_;
    std::vector<int> lentSince_ = std::vector<int>(order_.size());
    std::uint64_t lent_ = 0;
    bool isOverdrawn_ = false;
    Sweep sweep_;
};

std::optional<Sweep> Sweep::across(const Field& field, const std::vector<int>& cells, Meter& meter, Fit fit) {
    constexpr std::size_t smallRegion = 24;
    std::vector<std::vector<int>> orders{cells};
    if (cells.size() > smallRegion) {
        orders.push_back(cells);
        std::ranges::sort(orders.back(), {}, [&](int cell) { return field.cellAt(cell); });
        if (auto order = branchByBranch(field, cells); order.size() == cells.size())
            orders.push_back(std::move(order));
    }
    std::optional<Builder> best;
    double fewestFrontiers = std::numeric_limits<double>::infinity();
    for (const std::vector<int>& order : orders) {
        Builder builder(field, order);
        // Rows and columns have fewer frontiers than their width suggests, so a winding order must win
        // clearly.
        const double handicap = &order - orders.data() == 2 ? 16 : 1;
        if (const auto frontiers = builder.plan(meter);
            frontiers && *frontiers * handicap < fewestFrontiers) {
            fewestFrontiers = *frontiers;
            best.emplace(std::move(builder));
        }
    }
    return best ? std::optional(best->finish(meter, fit)) : std::nullopt;
}

} // namespace triptych::tiling
