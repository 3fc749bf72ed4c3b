// A* over the positions of three ghosts, guided by the exact steps that two of them need. All positions that
// share the pair's vertices and the time are expanded at once, as a set of vertices for the third ghost.
//
// A level is a value of time + the pair's steps left. A step changes the steps left by at most 1, so it
// leads to one of the next two levels, or within the level to a position of lower rank. Sweeping each level
// by falling rank therefore meets every position first at its earliest time. The earliest times of
// neighbouring positions differ by at most 1, so times modulo 3 are enough to find the way back.

#include "core/ghosts/search/provers/trio_search.h"

#include "core/ghosts/search/graph/vertex_set.h"

#include <tuple>
#include <utility>

namespace triptych::ghosts {
namespace {

template <int words>
class TrioSearch {
public:
    TrioSearch(const Maze& maze, PairTable& pair) : maze_(maze), pair_(pair), reach_(maze.vertexCount()) {
        for (Vertex vertex = 0; vertex < maze.vertexCount(); ++vertex)
            for (const Vertex next : maze.reach(vertex))
                reach_[vertex].insert(next);
        slots_.reserve(maze.vertexCount() * maze.vertexCount());
        slots_.emplace_back();
    }

    Routes run(int thirdGhost, const Budget& budget) {
        const Vertex goal = maze_.goals()[thirdGhost];
        Set start;
        start.insert(maze_.starts()[thirdGhost]);
        prepare(pair_.stepsFromStart(), budget);
        open(pair_.startRank(), pair_.stepsFromStart(), start);
        for (int level = pair_.stepsFromStart(); level <= lastLevel_; ++level) {
            prepare(level, budget);
            if (budget.expired())
                break;
            sweep(level);
            if (slotAt(0).seen.contains(goal))
                return routesTo(goal, level);
        }
        return {};
    }

private:
    using Set = VertexSet<words>;

    /// The third ghost's vertices for one position of the pair.
    struct Slot {
        Set seen;
        /// By level modulo 3.
        std::array<Set, 3> open;
        /// Those first seen at a time that is 0 and 1 modulo 3.
        std::array<Set, 2> seenAt;

        bool wasSeenAt(Vertex third, int time) const {
            return (time % 3 < 2 ? seenAt[time % 3] : seen - seenAt[0] - seenAt[1]).contains(third);
        }
    };

    /// After t steps the pair is at most t farther from its goals than at the start. So no position of a
    /// level is farther than halfway from the start's steps to the level, and their successors are one
    /// beyond.
    void prepare(int level, const Budget& budget) {
        pair_.extendTo((pair_.stepsFromStart() + level) / 2 + 1, budget);
        slotOfRank_.resize(pair_.positions().size());
        for (auto& ranks : openRanks_)
            ranks.resize(slotOfRank_.size() / 64 + 1);
    }

    const Slot& slotAt(int rank) const { return slots_[slotOfRank_[rank]]; }

    void open(int rank, unsigned level, const Set& thirds) {
        int& slot = slotOfRank_[rank];
        if (slot == 0) {
            slot = static_cast<int>(slots_.size());
            slots_.emplace_back();
        }
        slots_[slot].open[level % 3] |= thirds;
        openRanks_[level % 3][rank >> 6] |= std::uint64_t{1} << (rank & 63);
        lastLevel_ = std::max(lastLevel_, static_cast<int>(level));
    }

    void sweep(int level) {
        std::vector<std::uint64_t>& ranks = openRanks_[level % 3];
        for (int word = static_cast<int>(ranks.size()) - 1; word >= 0; --word) {
            while (ranks[word] != 0) {
                const int bit = 63 - std::countl_zero(ranks[word]);
                ranks[word] ^= std::uint64_t{1} << bit;
                expand(64 * word + bit, level);
            }
        }
    }

    void expand(int rank, int level) {
        const PairTable::Position from = pair_.positions()[rank];
        Slot& slot = slots_[slotOfRank_[rank]];
        Set thirds = std::exchange(slot.open[level % 3], {}) - slot.seen;
        thirds.erase(from.first);
        thirds.erase(from.second);
        if (thirds.empty())
            return;
        const int time = level - from.steps;
        slot.seen |= thirds;
        if (time % 3 < 2)
            slot.seenAt[time % 3] |= thirds;

        Set spread;
        thirds.forEach([&](Vertex third) { spread |= reach_[third]; });
        pair_.forEachStep(from, [&](Vertex first, Vertex second) {
            const int next = pair_.rankOf(first, second);
            Set fresh = spread - slotAt(next).seen;
            if (fresh.empty())
                return;
            if (onlyBySwap(thirds, from.first, first))
                fresh.erase(from.first);
            if (onlyBySwap(thirds, from.second, second))
                fresh.erase(from.second);
            open(next, time + 1 + pair_.positions()[next].steps, fresh);
        });
    }

    /// Whether the third ghost could get to `from` only out of `to`, where another ghost is going from there.
    bool onlyBySwap(Set thirds, Vertex from, Vertex to) const {
        if (!thirds.contains(to))
            return false;
        thirds.erase(to);
        return (thirds - (thirds - reach_[from])).empty();
    }

    Routes routesTo(Vertex third, int steps) const {
        Routes routes(3, Route(steps + 1));
        int rank = 0;
        for (int time = steps; time >= 0; --time) {
            routes[0][time] = pair_.positions()[rank].first;
            routes[1][time] = pair_.positions()[rank].second;
            routes[2][time] = third;
            if (time > 0)
                std::tie(rank, third) = earlierPosition(pair_.positions()[rank], third, time - 1);
        }
        return routes;
    }

    std::pair<int, Vertex> earlierPosition(PairTable::Position now, Vertex third, int time) const {
        std::pair<int, Vertex> found{none, none};
        pair_.forEachStep(now, [&](Vertex first, Vertex second) {
            const int rank = pair_.rankOf(first, second);
            const std::array<Move, 2> moves{{{first, now.first}, {second, now.second}}};
            for (const Vertex before : maze_.reach(third))
                if (found.first == none && !collide({before, third}, moves) &&
                    slotAt(rank).wasSeenAt(before, time))
                    found = {rank, before};
        });
        return found;
    }

    const Maze& maze_;
    PairTable& pair_;
    std::vector<Set> reach_;
    /// Made on demand, as most searches touch few of the pair's positions. The first stays empty, and stands
    /// for the others. Room is reserved for all, so none ever moves.
    std::vector<Slot> slots_;
    std::vector<int> slotOfRank_;
    /// A bit for each rank with open vertices, by level modulo 3.
    std::array<std::vector<std::uint64_t>, 3> openRanks_;
    int lastLevel_ = 0;
};

} // namespace

std::size_t trioBytes(int vertexCount) {
    const std::size_t setBytes = (vertexCount <= 256 ? 256 : maxTrioVertices) / 8;
    return (6 * setBytes + sizeof(int) + 1) * vertexCount * vertexCount;
}

Routes searchTrio(const Maze& maze, PairTable& pair, int thirdGhost, const Budget& budget) {
    if (pair.startRank() == none)
        return {};
    if (maze.vertexCount() <= 128)
        return TrioSearch<2>(maze, pair).run(thirdGhost, budget);
    if (maze.vertexCount() <= 256)
        return TrioSearch<4>(maze, pair).run(thirdGhost, budget);
    return TrioSearch<maxTrioVertices / 64>(maze, pair).run(thirdGhost, budget);
}

} // namespace triptych::ghosts
