// A search over vertices and times for the route with the fewest moves, which takes all times at once: those
// at which the ghost can be on a vertex are a set of bits. That beats SIPP in a crowd, where every vertex is
// visited again and again.
//
// A move leads one nearer to the goal or one farther, so a route's moves are fixed by its number of detours.
// The search takes 0, 1, 2 and more detours in turn, and for each number the vertices from the farthest
// inward. Every vertex and time is therefore met first with its fewest moves, which makes the search exact.

#pragma once

#include "core/ghosts/search/routing/router.h"

#include <array>
#include <cstdint>
#include <utility>

namespace triptych::ghosts {

class BitsetRouter final : public Router {
public:
    /// Whether it fits in memory, and can be expected to beat SIPP.
    static bool suits(const Problem& problem, int horizon);
    /// How many may work side by side.
    static int mostCopies(const Problem& problem, int horizon);

    BitsetRouter(const Problem& problem, int horizon);

    void add(int /*ghost*/, const Route& route) override { toggle(route); }
    void remove(int /*ghost*/, const Route& route) override { toggle(route); }
    Routing find(int ghost, int mostMoves, const Budget& budget) override;

private:
    using Word = std::uint64_t;

    /// The times at which a vertex was first met with so many moves. Only the words from `firstWord` to
    /// before `endWord` have any, and those are in `times_` from `offset` on.
    struct Label {
        Vertex vertex = none;
        int moves = 0;
        int sameVertex = none;
        int firstWord = 0;
        int endWord = 0;
        int offset = 0;
    };
    /// What the present search knows of a vertex.
    struct Visit {
        int latestLabel = none;
        int latestMoves = never;
        /// Where in `times_` it has the times that are free, not too late, and in none of its labels.
        int unmet = none;
        /// By whether the number of detours is odd.
        std::array<bool, 2> isDue{};
    };

    std::size_t passageBetween(Vertex from, Vertex to) const;
    void toggle(const Route& route);
    void forget();
    bool sweep(int detours, bool allowsMore);
    std::pair<int, int> gatherEntries(Vertex vertex, int moves);
    int unmetTimesOf(Vertex vertex);
    bool label(Vertex vertex, int moves);
    bool has(int label, int time) const;
    int labelBefore(int label, int time) const;
    Route routeTo(int label) const;

    const Problem& problem_;
    int horizon_;
    int words_;
    /// Their vectors may reserve twice as much.
    std::size_t labelBytes_;
    /// Three sets for each vertex: when somebody is there, and at the end of which steps somebody has come
    /// through each of its passages to later vertices. Whoever else took that passage then would swap or
    /// collide.
    std::vector<Word> taken_;

    int ghost_ = 0;
    std::vector<Label> labels_;
    std::vector<Word> times_;
    int timesUsed_ = 0;
    std::vector<Visit> visits_;
    std::vector<Vertex> visited_;
    /// The vertices that are due: after a move toward the goal, after a detour, and with one detour more.
    std::vector<Vertex> direct_, byDetour_, byNextDetour_;
    /// Empty between labels.
    std::vector<Word> entries_;
};

} // namespace triptych::ghosts
