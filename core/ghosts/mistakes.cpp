#include "core/ghosts/mistakes.h"

#include "core/ghosts/insight/positions.h"
#include "core/ghosts/search/graph/distances.h"

#include <queue>

#include <algorithm>

namespace triptych::ghosts {
namespace {

/// Whether a ghost may make a move, after the moves of those before it in the step. `Place` is a vertex or a
/// cell.
template <typename Place>
bool allows(Mistake mistake, int ghost, std::span<const Place> from, std::span<const Place> to,
            std::span<const Place> goals) {
    const bool moves = from[ghost] != to[ghost];
    if (mistake == Mistake::Alone)
        return true;
    if ((mistake == Mistake::NoWaiting && !moves) ||
        (mistake == Mistake::Frozen && moves && from[ghost] == goals[ghost]) ||
        (mistake == Mistake::NoFollowing && moves && std::ranges::count(from, to[ghost]) > 0))
        return false;
    for (int other = 0; other < ghost; ++other) {
        const bool swaps = to[other] == from[ghost] && to[ghost] == from[other];
        if (to[other] == to[ghost] || (swaps && mistake != Mistake::Swap) ||
            (mistake == Mistake::OneAtATime && moves && from[other] != to[other]))
            return false;
    }
    return true;
}

/// A* over the ghosts' joint positions (Hart, Nilsson and Raphael 1968), with the rule as a parameter. Under
/// every rule a step brings a ghost at most one cell nearer, and under one-at-a-time only one ghost. So the
/// longest distance left, or there their sum, is a consistent estimate, and the answer is that of a
/// breadth-first search.
class MistakenSearch {
public:
    MistakenSearch(const House& house, Mistake mistake, int deadline, Meter& meter)
        : maze_(house, meter.budget()), mistake_(mistake), deadline_(deadline), meter_(meter),
          positions_(maze_, meter) {
        meter.claim(sizeof(int) * maze_.vertexCount() * maze_.goals().size());
        for (const Vertex goal : maze_.goals())
            toGoal_.push_back(distancesFrom(maze_, {goal}, meter.budget()));
        meter.poll();
    }

    std::optional<Plan> run() {
        reach(Positions::positionOf(maze_.starts()), {});
        while (!open_.empty()) {
            const Open best = open_.top();
            open_.pop();
            if (best.distanceLeft == 0)
                return planTo(best.index);
            if (best.steps == arrivals_[best.index].steps) {
                Position to{};
                extend(positions_[best.index], to, 0, {best.steps + 1, best.index});
            }
        }
        return std::nullopt;
    }

private:
    using Position = Positions::Position;

    struct Arrival {
        int steps = 0;
        int from = none;
    };
    /// Among equal estimates the position nearest home comes first, so that no ghost of the plan wanders.
    struct Open {
        int estimate;
        int distanceLeft;
        int steps;
        int index;

        friend auto operator<=>(const Open&, const Open&) = default;
    };

    void extend(const Position& from, Position& to, int ghost, Arrival arrival) {
        meter_.spend(15);
        const auto ghosts = static_cast<std::size_t>(maze_.ghostCount());
        for (const Vertex next : maze_.reach(from[ghost])) {
            to[ghost] = next;
            if (toGoal_[ghost][next] <= deadline_ - arrival.steps &&
                allows<Vertex>(mistake_, ghost, std::span(from).first(ghosts), to, maze_.goals()))
                ghost + 1 == maze_.ghostCount() ? reach(to, arrival) : extend(from, to, ghost + 1, arrival);
        }
    }

    void reach(const Position& position, Arrival arrival) {
        int longest = 0;
        int sum = 0;
        for (int ghost = 0; ghost < maze_.ghostCount(); ++ghost) {
            longest = std::max(longest, toGoal_[ghost][position[ghost]]);
            sum = std::min(never, sum + toGoal_[ghost][position[ghost]]);
        }
        const int estimate = arrival.steps + (mistake_ == Mistake::OneAtATime ? sum : longest);
        if (estimate > deadline_)
            return;
        const auto [index, isNew] = positions_.add(position);
        if (!isNew && arrivals_[index].steps <= arrival.steps)
            return;
        (isNew ? arrivals_.emplace_back() : arrivals_[index]) = arrival;
        open_.push({estimate, sum, arrival.steps, index});
    }

    Plan planTo(int index) const {
        Plan plan{std::vector<Path>(maze_.ghostCount(), Path(arrivals_[index].steps + 1))};
        for (; index != none; index = arrivals_[index].from)
            for (int ghost = 0; ghost < maze_.ghostCount(); ++ghost)
                plan.paths[ghost][arrivals_[index].steps] = maze_.cellOf(positions_[index][ghost]);
        return plan;
    }

    Maze maze_;
    Mistake mistake_;
    int deadline_;
    Meter& meter_;
    Positions positions_;
    std::vector<std::vector<int>> toGoal_;
    std::vector<Arrival> arrivals_;
    std::priority_queue<Open, std::vector<Open>, std::greater<>> open_;
};

/// A grid is bipartite, so ghosts that never wait are home together only if their distances are all even or
/// all odd.
bool differInParity(const House& house) {
    const auto isOdd = [](const Ghost& ghost) {
        return (ghost.start.x + ghost.start.y + ghost.goal.x + ghost.goal.y) % 2 != 0;
    };
    return std::ranges::any_of(house.ghosts, isOdd) && !std::ranges::all_of(house.ghosts, isOdd);
}

} // namespace

std::string_view nameOf(Mistake mistake) {
    constexpr std::array names{"alone", "swap", "frozen", "no-following", "no-waiting", "one-at-a-time"};
    return names.at(static_cast<std::size_t>(mistake));
}

std::string_view habitOf(Mistake mistake) {
    constexpr std::array habits{"ignores the other ghosts",
                                "lets two ghosts exchange cells",
                                "never moves a ghost that stands on its goal",
                                "never lets a ghost enter a cell that another is just leaving",
                                "moves every ghost in every step",
                                "moves one ghost a step"};
    return habits.at(static_cast<std::size_t>(mistake));
}

MistakenAnswer solveWithMistake(const House& house, Mistake mistake, std::optional<int> deadline,
                                const Budget& budget) {
    if (house.ghosts.empty())
        return {Status::Optimal};
    if (mistake == Mistake::NoWaiting && differInParity(house))
        return {Status::Impossible};
    try {
        Meter meter(budget);
        auto plan =
            MistakenSearch(house, mistake, std::min(deadline.value_or(never), never - 1), meter).run();
        return plan ? MistakenAnswer{Status::Optimal, std::move(*plan)} : MistakenAnswer{Status::Impossible};
    } catch (const Halt&) {
        return {};
    }
}

std::optional<bool> catches(const House& house, std::optional<int> steps, Mistake mistake,
                            const Budget& budget) {
    if (steps == 0 || (!steps && !isLenient(mistake)))
        return false;
    // A lenient rule changes the answer just if it does with fewer steps, and a strict one just if it needs
    // more.
    const auto deadline = steps && isLenient(mistake) ? std::optional(*steps - 1) : steps;
    const Status status = solveWithMistake(house, mistake, deadline, budget).status;
    return isProved(status) ? std::optional(hasSolution(status) == isLenient(mistake)) : std::nullopt;
}

std::optional<int> firstShunnedStep(const Plan& plan, Mistake mistake) {
    const auto cellsAt = [&](int step) {
        std::vector<Cell> cells;
        cells.reserve(plan.paths.size());
        for (const Path& path : plan.paths)
            cells.push_back(path[step]);
        return cells;
    };
    const std::vector<Cell> goals = cellsAt(plan.steps());
    for (int step = 1; step <= plan.steps(); ++step) {
        const std::vector<Cell> from = cellsAt(step - 1);
        const std::vector<Cell> to = cellsAt(step);
        for (int ghost = 0; ghost < std::ssize(goals); ++ghost)
            if (!allows<Cell>(mistake, ghost, from, to, goals))
                return step;
    }
    return std::nullopt;
}

} // namespace triptych::ghosts
