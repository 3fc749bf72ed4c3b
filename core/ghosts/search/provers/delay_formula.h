#pragma once

#include "core/common/sat_solver.h"
#include "core/ghosts/search/problem.h"

#include <unordered_map>
#include <vector>

namespace triptych::ghosts {

/// All plans as clauses, spelled out only as far as each ghost's allowance of delay.
///
/// A ghost's *delay* is its cost less its distance alone. A variable says that it is on a vertex at a time,
/// and exists once the delay that this implies is allowed. Each needs one before it, and one after it unless
/// the ghost is home for good or later than allowed. No two ghosts share a vertex or swap, and whoever
/// crosses a goal delays its owner. Every plan makes all of that true, whatever its delays, so what the
/// clauses rule out is impossible. If they hold with nobody later than allowed, any chain of variables from a
/// ghost's start is a legal route.
class DelayFormula {
public:
    explicit DelayFormula(const Problem& problem);

    SatSolver& solver() { return solver_; }
    /// True if the ghost's delay exceeds `delay`.
    int isLater(int ghost, int delay);
    /// False if that would outgrow the memory or the budget has expired; the formula is then of no use.
    bool allow(int ghost, int delay, Meter& meter);
    /// Once the solver has satisfied the formula with nobody later than allowed.
    Routes routes() const;

private:
    struct Place {
        Vertex vertex = none;
        int time = 0;
    };
    struct Presence {
        int ghost = none;
        int variable = 0;
    };
    struct Ghost {
        /// By delay.
        std::vector<int> isLater;
        std::vector<std::vector<Place>> places;
    };

    std::int64_t keyOf(Place place) const {
        return std::int64_t{place.time} * problem_.maze.vertexCount() + place.vertex;
    }
    const std::vector<Presence>& presencesAt(Place place) const;
    /// 0 if there is no such variable.
    int variableOf(int ghost, Place place) const;
    int delayAt(int ghost, Place place) const;

    bool addLevel(int ghost, Meter& meter);
    void addPlace(int ghost, Place place);
    void requireBefore(int ghost, Place place);
    void requireAfter(int ghost, Place place);

    const Problem& problem_;
    SatSolver solver_;
    std::vector<Ghost> ghosts_;
    /// By vertex: whose goal it is.
    std::vector<int> owner_;
    std::unordered_map<std::int64_t, std::vector<Presence>> presences_;
};

} // namespace triptych::ghosts
