// The feasibility test of pebble motion (after Kornhauser, Miller and Spirakis 1984, "Coordinating Pebble
// Motion on Graphs, the Diameter of Permutation Groups, and Applications", and Yu and Rus 2014 for
// rotations).
//
// Ghosts change order only at a *site*: in a hall, or on a junction while two of its branches have a free
// cell. A ghost can go along a passage by as many cells as are free ahead of it, so counting tells which
// site it can reach, or else the stretch that it is kept to. Sites between which the free cells can take a
// ghost form a *zone*. No move changes a ghost's zone or stretch, so these must be the same at the start and
// at the goal. That is enough too: the goals can always be filled somehow, a stretch is that of one ghost
// only, and any two ghosts of a zone can change places, unless the zone is a ring with no room beside it.

#include "core/ghosts/search/provers/deadlocks.h"

#include "core/ghosts/search/graph/bridges.h"
#include "core/ghosts/search/graph/distances.h"
#include "core/ghosts/search/tuning.h"

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace triptych::ghosts {
namespace {

/// For the ghosts in one part of the house.
class FeasibilityTest {
public:
    FeasibilityTest(const Maze& maze, const Bridges& bridges, const std::vector<int>& ghosts,
                    const Budget& budget)
        : maze_(maze), bridges_(bridges), ghosts_(ghosts), meter_(budget),
          part_(bridges.partOf(maze.starts()[ghosts.front()])),
          freeCells_(part_.size() - static_cast<int>(ghosts.size())), zones_(part_.size()) {}

    /// Throws Halt.
    std::optional<Deadlock> run() && {
        joinSites();
        const std::vector<int> starts = numbersOf(maze_.starts());
        const std::vector<int> goals = numbersOf(maze_.goals());
        std::optional<Deadlock> found;
        for (const int ghost : ghosts_) {
            const Scope now = scopeOf(maze_.starts()[ghost], starts);
            const Scope home = scopeOf(maze_.goals()[ghost], goals);
            if (now.site == none && now.stretch != home.stretch)
                return deadlock(Deadlock::Cause::SingleFile, ghost, now.stretch);
            // A goal in a stretch is some other ghost's loss, which is the plainer reason.
            if (!found && now.site != none && home.site != none && zoneOf(now.site) != zoneOf(home.site))
                found = deadlock(Deadlock::Cause::LongPassage, ghost, passageOutOf(now.site, home.site));
        }
        return found ? found : disorderedRing();
    }

private:
    /// A site that a ghost can reach; or else all the vertices that it can, in a row.
    struct Scope {
        Vertex site = none;
        std::vector<Vertex> stretch;
    };

    bool isJunction(Vertex vertex) const { return maze_.neighbours(vertex).size() > 2; }
    std::size_t zoneOf(Vertex site) { return zones_.find_set(indexOf(site)); }
    std::size_t indexOf(Vertex site) const { return bridges_.numberOf(bridges_.hallOf(site)) - part_.first; }

    std::vector<int> numbersOf(const std::vector<Vertex>& byGhost) const {
        std::vector<int> numbers;
        numbers.reserve(ghosts_.size());
        for (const int ghost : ghosts_)
            numbers.push_back(bridges_.numberOf(byGhost[ghost]));
        std::ranges::sort(numbers);
        return numbers;
    }

    int freeCellsBeyond(Vertex from, Vertex to, const std::vector<int>& taken) const {
        const bool leadsDown = bridges_.numberOf(to) > bridges_.numberOf(from);
        const Bridges::Range side = bridges_.below(leadsDown ? to : from);
        const auto ghosts =
            std::ranges::lower_bound(taken, side.end) - std::ranges::lower_bound(taken, side.first);
        const int below = side.size() - static_cast<int>(ghosts);
        return leadsDown ? below : freeCells_ - below;
    }

    /// Where a ghost can go that crosses a bridge with so many free cells beyond it.
    Scope walk(Vertex from, Vertex to, int freeCells) {
        Scope scope;
        while (freeCells-- > 0) {
            meter_.spend(20);
            scope.stretch.push_back(to);
            if (bridges_.isInHall(to) || (isJunction(to) && freeCells > 0))
                return {to};
            const auto ways = maze_.neighbours(to);
            if (ways.size() != 2)
                break;
            from = std::exchange(to, ways[ways[0] == from ? 1 : 0]);
        }
        return scope;
    }

    void joinSites() {
        for (int number = part_.first; number < part_.end; ++number) {
            meter_.spend(20);
            const Vertex site = bridges_.vertexNumbered(number);
            // A ghost on a junction needs one free cell in another branch.
            const int ahead = bridges_.isInHall(site) ? freeCells_ : freeCells_ - 1;
            for (const Vertex next : maze_.neighbours(site))
                if (isJunction(site) && bridges_.isBridge(site, next))
                    if (const Vertex other = walk(site, next, ahead).site; other != none)
                        zones_.union_set(indexOf(site), indexOf(other));
        }
    }

    Scope scopeOf(Vertex vertex, const std::vector<int>& taken) {
        if (bridges_.isInHall(vertex))
            return {vertex};
        std::vector<Vertex> stretch{vertex};
        for (const Vertex next : maze_.neighbours(vertex)) {
            const int freeCells = freeCellsBeyond(vertex, next, taken);
            if (freeCells == 0)
                continue;
            if (isJunction(vertex) && stretch.size() > 1)
                return {vertex};
            Scope way = walk(vertex, next, freeCells);
            if (way.site != none)
                return way;
            std::ranges::reverse(stretch);
            stretch.insert(stretch.end(), way.stretch.begin(), way.stretch.end());
        }
        if (stretch.back() < stretch.front())
            std::ranges::reverse(stretch);
        return {none, std::move(stretch)};
    }

    /// The passage by which the way to another zone leaves a site's own.
    std::vector<Vertex> passageOutOf(Vertex site, Vertex target) {
        const std::vector<int> left = distancesFrom(maze_, {target}, {});
        std::vector<Vertex> passage{site};
        for (;;) {
            const Vertex next = std::ranges::min(maze_.neighbours(passage.back()), {},
                                                 [&](Vertex vertex) { return left[vertex]; });
            passage.push_back(next);
            if (!isJunction(next) && !bridges_.isInHall(next))
                continue;
            if (zoneOf(next) != zoneOf(site))
                return passage;
            passage = {next};
        }
    }

    /// The hall of `first` once round, if it is a single cycle that no ghost can step out of.
    std::vector<Vertex> closedRingOf(Vertex first) {
        std::vector<Vertex> ring;
        for (Vertex from = none, at = first; ring.empty() || at != first;) {
            meter_.spend(50);
            std::vector<Vertex> ways;
            std::ranges::copy_if(maze_.neighbours(at), std::back_inserter(ways),
                                 [&](Vertex next) { return freeCells_ > 0 || !bridges_.isBridge(at, next); });
            if (ways.size() != 2 || !bridges_.isInHall(at))
                return {};
            ring.push_back(at);
            from = std::exchange(at, ways[ways[0] == from ? 1 : 0]);
        }
        return ring;
    }

    std::optional<Deadlock> disorderedRing() {
        std::map<Vertex, std::vector<int>> ghostsByHall;
        for (const int ghost : ghosts_)
            ghostsByHall[bridges_.hallOf(maze_.starts()[ghost])].push_back(ghost);
        for (const auto& [hall, members] : ghostsByHall) {
            const std::vector<Vertex> ring = closedRingOf(hall);
            const auto orderOf = [&, &ghosts = members](const std::vector<Vertex>& byGhost) {
                std::map<Vertex, int> ghostOn;
                for (const int ghost : ghosts)
                    ghostOn[byGhost[ghost]] = ghost;
                std::vector<int> order;
                for (const Vertex vertex : ring)
                    if (const auto found = ghostOn.find(vertex); found != ghostOn.end())
                        order.push_back(found->second);
                std::ranges::rotate(order, std::ranges::min_element(order));
                return order;
            };
            if (orderOf(maze_.starts()) != orderOf(maze_.goals()))
                return deadlock(Deadlock::Cause::Ring, members.front(), ring);
        }
        return std::nullopt;
    }

    Deadlock deadlock(Deadlock::Cause cause, int ghost, const std::vector<Vertex>& vertices) const {
        Deadlock found{ghosts_, cause, ghost, {}, freeCells_};
        for (const Vertex vertex : vertices)
            found.cells.push_back(maze_.cellOf(vertex));
        return found;
    }

    const Maze& maze_;
    const Bridges& bridges_;
    const std::vector<int>& ghosts_;
    Meter meter_;
    Bridges::Range part_;
    int freeCells_;
    boost::disjoint_sets_with_storage<> zones_;
};

/// Leaves out each ghost without which the others are stuck too.
void narrow(Deadlock& deadlock, const Maze& maze, const Bridges& bridges, const Budget& budget) {
    for (std::size_t member = deadlock.ghosts.size(); member-- > 0 && deadlock.ghosts.size() > 2;) {
        std::vector<int> fewer = deadlock.ghosts;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(member));
        if (auto smaller = FeasibilityTest(maze, bridges, fewer, budget).run())
            deadlock = *std::move(smaller);
    }
}

} // namespace

std::optional<Deadlock> findDeadlock(const Maze& maze, const std::vector<int>& ghosts, const Budget& budget) {
    const Bridges bridges(maze, budget);
    if (budget.expired())
        return std::nullopt;
    std::map<int, std::vector<int>> ghostsByPart;
    for (const int ghost : ghosts)
        ghostsByPart[bridges.partOf(maze.starts()[ghost]).first].push_back(ghost);
    std::optional<Deadlock> found;
    try {
        for (auto part = ghostsByPart.begin(); part != ghostsByPart.end() && !found; ++part)
            found = FeasibilityTest(maze, bridges, part->second, budget).run();
        if (found && std::ssize(found->ghosts) <= tuning::largestParty)
            narrow(*found, maze, bridges, budget);
    } catch (const Halt&) {
        return found;
    }
    return found;
}

} // namespace triptych::ghosts
