#pragma once

#include "core/common/sat_solver.h"
#include "core/ghosts/search/graph/route.h"
#include "core/ghosts/search/problem.h"

#include <vector>

namespace triptych::ghosts {

/// "These ghosts have a plan of `horizon` steps" as clauses, to which ghosts can be added one by one.
///
/// A variable says that a ghost is on a vertex at a time; it exists only if the ghost can get there from its
/// start and on to its goal in time. Each true one needs a true one before and after it, no two ghosts have
/// one vertex at once, and no passage is used both ways in one step. A plan makes all of that true.
/// Conversely a ghost may be on several vertices at once, but any chain of them from its start is a legal
/// route.
class PlanFormula {
public:
    /// Needs distance tables.
    PlanFormula(const Problem& problem, int horizon);

    static std::size_t tableBytes(const Maze& maze, int horizon);

    int horizon() const { return horizon_; }
    const std::vector<int>& ghosts() const { return ghosts_; }
    SatSolver& solver() { return solver_; }

    /// False if that would outgrow the memory or the budget has expired; the formula is then of no use.
    bool addGhost(int ghost, const Budget& budget);
    /// In the order of ghosts(), once the solver has found the formula satisfiable.
    Routes routes() const;

private:
    /// One ghost's variables, which for each vertex are consecutive in time.
    struct Presence {
        struct Span {
            int firstTime = 0;
            int lastTime = -1;
            int firstVariable = 0;
        };
        std::vector<Span> spans;

        /// 0 if there is no such variable.
        int at(Vertex vertex, int time) const {
            const Span& span = spans[vertex];
            return time < span.firstTime || time > span.lastTime ? 0
                                                                 : span.firstVariable + time - span.firstTime;
        }
    };

    void requireNeighbour(const Presence& presence, Vertex vertex, int time, int otherTime);
    void claimVertex(int variable, Vertex vertex, int time);
    void forbidSwaps(const Presence& presence, Vertex vertex, int time);
    int& passageVariable(Vertex from, Vertex to, int time);

    const Problem& problem_;
    int horizon_;
    SatSolver solver_;
    std::vector<int> ghosts_;
    std::vector<Presence> presences_;
    /// By time and vertex: a variable that is true if any ghost so far is there.
    std::vector<int> taken_;
    /// By time and passage: a variable that is true if it is used toward the higher vertex, false if back.
    std::vector<int> passages_;
};

} // namespace triptych::ghosts
