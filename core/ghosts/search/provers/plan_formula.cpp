#include "core/ghosts/search/provers/plan_formula.h"

namespace triptych::ghosts {

PlanFormula::PlanFormula(const Problem& problem, int horizon)
    : problem_(problem), horizon_(horizon), taken_((horizon + 1) * problem.maze.vertexCount(), 0),
      passages_(2 * taken_.size(), 0) {}

std::size_t PlanFormula::tableBytes(const Maze& maze, int horizon) {
    return 3 * sizeof(int) * (horizon + 1) * maze.vertexCount();
}

bool PlanFormula::addGhost(int ghost, const Budget& budget) {
    // With its share of the clauses, and room for those that the solver will learn.
    constexpr std::size_t bytesPerVariable = 1200;
    const Maze& maze = problem_.maze;
    const std::vector<int> fromStart = distancesFrom(maze, {maze.starts()[ghost]}, budget);
    ghosts_.push_back(ghost);
    Presence& presence = presences_.emplace_back();
    const std::size_t fixedBytes =
        tableBytes(maze, horizon_) + ghosts_.size() * maze.vertexCount() * sizeof(Presence::Span);
    const auto isTooLarge = [&] {
        return fixedBytes + bytesPerVariable * solver_.variableCount() > problem_.searchBytes;
    };

    for (Vertex vertex = 0; vertex < maze.vertexCount() && !isTooLarge(); ++vertex) {
        const int lastTime = horizon_ - problem_.distances.from(vertex, ghost);
        presence.spans.push_back({fromStart[vertex], lastTime, solver_.variableCount() + 1});
        for (int time = fromStart[vertex]; time <= lastTime; ++time)
            solver_.newVariable();
    }
    Meter meter(budget);
    for (Vertex vertex = 0; vertex < maze.vertexCount(); ++vertex) {
        if (isTooLarge())
            return false;
        for (int time = fromStart[vertex]; time <= presence.spans[vertex].lastTime; ++time) {
            if (meter.runsOut())
                return false;
            requireNeighbour(presence, vertex, time, time - 1);
            requireNeighbour(presence, vertex, time, time + 1);
            claimVertex(presence.at(vertex, time), vertex, time);
            forbidSwaps(presence, vertex, time);
        }
    }
    if (budget.expired())
        return false;
    solver_.add({presence.at(maze.starts()[ghost], 0)});
    solver_.add({presence.at(maze.goals()[ghost], horizon_)});
    return true;
}

void PlanFormula::requireNeighbour(const Presence& presence, Vertex vertex, int time, int otherTime) {
    if (otherTime < 0 || otherTime > horizon_)
        return;
    std::array<int, 6> clause{-presence.at(vertex, time)};
    std::size_t size = 1;
    for (const Vertex other : problem_.maze.reach(vertex))
        if (const int variable = presence.at(other, otherTime))
            clause[size++] = variable;
    solver_.add(std::span(clause).first(size));
}

void PlanFormula::claimVertex(int variable, Vertex vertex, int time) {
    int& taken = taken_[time * problem_.maze.vertexCount() + vertex];
    if (taken == 0) {
        taken = variable;
        return;
    }
    const int takenNow = solver_.newVariable();
    solver_.add({-taken, -variable});
    solver_.add({-taken, takenNow});
    solver_.add({-variable, takenNow});
    taken = takenNow;
}

/// One variable a passage and step gives its direction, which leaves no way to use it in both.
void PlanFormula::forbidSwaps(const Presence& presence, Vertex vertex, int time) {
    for (const Vertex next : problem_.maze.neighbours(vertex)) {
        if (const int arrives = presence.at(next, time + 1)) {
            int& ascends = passageVariable(std::min(vertex, next), std::max(vertex, next), time);
            if (ascends == 0)
                ascends = solver_.newVariable();
            solver_.add({-presence.at(vertex, time), -arrives, vertex < next ? ascends : -ascends});
        }
    }
}

int& PlanFormula::passageVariable(Vertex from, Vertex to, int time) {
    const bool isAcross = problem_.maze.cellOf(from).y == problem_.maze.cellOf(to).y;
    return passages_[2 * (time * problem_.maze.vertexCount() + from) + int{isAcross}];
}

Routes PlanFormula::routes() const {
    Routes routes;
    for (std::size_t member = 0; member < ghosts_.size(); ++member) {
        Route& route = routes.emplace_back(1, problem_.maze.starts()[ghosts_[member]]);
        for (int time = 1; time <= horizon_; ++time) {
            route.push_back(*std::ranges::find_if(problem_.maze.reach(route.back()), [&](Vertex next) {
                const int variable = presences_[member].at(next, time);
                return variable != 0 && solver_.isTrue(variable);
            }));
        }
    }
    return routes;
}

} // namespace triptych::ghosts
