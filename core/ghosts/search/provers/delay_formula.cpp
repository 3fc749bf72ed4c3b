#include "core/ghosts/search/provers/delay_formula.h"

namespace triptych::ghosts {

DelayFormula::DelayFormula(const Problem& problem)
    : problem_(problem), ghosts_(problem.maze.ghostCount()), owner_(problem.maze.vertexCount(), none) {
    for (int ghost = 0; ghost < problem.maze.ghostCount(); ++ghost)
        owner_[problem.maze.goals()[ghost]] = ghost;
}

int DelayFormula::isLater(int ghost, int delay) {
    std::vector<int>& variables = ghosts_[ghost].isLater;
    while (std::ssize(variables) <= delay) {
        const int variable = solver_.newVariable();
        if (!variables.empty())
            solver_.add({-variable, variables.back()});
        variables.push_back(variable);
    }
    return variables[delay];
}

const std::vector<DelayFormula::Presence>& DelayFormula::presencesAt(Place place) const {
    static const std::vector<Presence> nobody;
    const auto found = presences_.find(keyOf(place));
    return found == presences_.end() ? nobody : found->second;
}

int DelayFormula::variableOf(int ghost, Place place) const {
    const std::vector<Presence>& presences = presencesAt(place);
    const auto found = std::ranges::find(presences, ghost, &Presence::ghost);
    return found == presences.end() ? 0 : found->variable;
}

int DelayFormula::delayAt(int ghost, Place place) const {
    return place.time + problem_.distances.from(place.vertex, ghost) - problem_.distances.alone(ghost);
}

bool DelayFormula::allow(int ghost, int delay, Meter& meter) {
    while (std::ssize(ghosts_[ghost].places) <= delay)
        if (!addLevel(ghost, meter))
            return false;
    return true;
}

/// A step adds 0, 1 or 2 to the delay, so the places of the next delay are found from the last two's.
bool DelayFormula::addLevel(int ghost, Meter& meter) {
    // With room for what the solver will learn.
    constexpr std::size_t bytesPerVariable = 400;
    constexpr std::size_t bytesPerClause = 100;
    const auto mustEnd = [&] {
        return meter.runsOut(1500) ||
               bytesPerVariable * solver_.variableCount() + bytesPerClause * solver_.clauseCount() >
                   3 * problem_.searchBytes;
    };
    auto& places = ghosts_[ghost].places;
    const int delay = static_cast<int>(places.size());
    places.emplace_back();
    if (delay == 0)
        addPlace(ghost, {problem_.maze.starts()[ghost], 0});
    const int lowest = std::max(0, delay - 2);
    for (int level = lowest; level <= delay; ++level) {
        // NOLINTNEXTLINE(modernize-loop-convert): addPlace() lengthens the list.
        for (std::size_t index = 0; index < places[level].size(); ++index) {
            if (mustEnd())
                return false;
            const Place from = places[level][index];
            for (const Vertex vertex : problem_.maze.reach(from.vertex))
                if (const Place next{vertex, from.time + 1};
                    delayAt(ghost, next) == delay && variableOf(ghost, next) == 0)
                    addPlace(ghost, next);
        }
    }
    for (int level = lowest; level <= delay; ++level) {
        for (const Place place : places[level]) {
            if (mustEnd())
                return false;
            requireAfter(ghost, place);
            if (level == delay)
                requireBefore(ghost, place);
        }
    }
    std::vector<int> arrives{isLater(ghost, delay)};
    if (delay > 0)
        arrives.push_back(-isLater(ghost, delay - 1));
    arrives.push_back(
        variableOf(ghost, {problem_.maze.goals()[ghost], problem_.distances.alone(ghost) + delay}));
    solver_.add(arrives);
    return true;
}

void DelayFormula::addPlace(int ghost, Place place) {
    const int here = solver_.newVariable();
    if (const int delay = delayAt(ghost, place); delay > 0)
        solver_.add({-here, isLater(ghost, delay - 1)});
    if (const int owner = owner_[place.vertex]; owner != none && owner != ghost && delayAt(owner, place) >= 0)
        solver_.add({-here, isLater(owner, delayAt(owner, place))});
    std::vector<Presence>& presences = presences_[keyOf(place)];
    for (const Presence other : presences)
        solver_.add({-here, -other.variable});
    presences.push_back({ghost, here});
    ghosts_[ghost].places.back().push_back(place);
}

/// Also keeps each move to this place from being a swap.
void DelayFormula::requireBefore(int ghost, Place place) {
    const int here = variableOf(ghost, place);
    if (place.time == 0)
        return solver_.add({here});
    std::vector<int> clause{-here};
    for (const Vertex vertex : problem_.maze.reach(place.vertex)) {
        const int before = variableOf(ghost, {vertex, place.time - 1});
        if (before == 0)
            continue;
        clause.push_back(before);
        if (vertex == place.vertex)
            continue;
        for (const Presence other : presencesAt({place.vertex, place.time - 1}))
            if (const int after = variableOf(other.ghost, {vertex, place.time});
                after != 0 && other.ghost != ghost)
                solver_.add({-before, -here, -other.variable, -after});
    }
    solver_.add(clause);
}

void DelayFormula::requireAfter(int ghost, Place place) {
    std::vector<int> clause{-variableOf(ghost, place)};
    const int allowed = static_cast<int>(ghosts_[ghost].places.size()) - 1;
    if (place.vertex == problem_.maze.goals()[ghost])
        clause.push_back(-isLater(ghost, delayAt(ghost, place)));
    bool isComplete = true;
    for (const Vertex vertex : problem_.maze.reach(place.vertex)) {
        if (const int after = variableOf(ghost, {vertex, place.time + 1}))
            clause.push_back(after);
        else
            isComplete = false;
    }
    if (!isComplete)
        clause.push_back(isLater(ghost, allowed));
    solver_.add(clause);
}

Routes DelayFormula::routes() const {
    Routes routes;
    for (int ghost = 0; ghost < problem_.maze.ghostCount(); ++ghost) {
        Route& route = routes.emplace_back(1, problem_.maze.starts()[ghost]);
        for (int time = 0; route.back() != problem_.maze.goals()[ghost] ||
                           solver_.isTrue(ghosts_[ghost].isLater[time - problem_.distances.alone(ghost)]);
             ++time) {
            route.push_back(*std::ranges::find_if(problem_.maze.reach(route.back()), [&](Vertex next) {
                const int variable = variableOf(ghost, {next, time + 1});
                return variable != 0 && solver_.isTrue(variable);
            }));
        }
    }
    return routes;
}

} // namespace triptych::ghosts
