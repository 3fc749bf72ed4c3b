#pragma once

#include "core/ghosts/search/problem.h"
#include "core/ghosts/search/route.h"

#include <cstdint>

namespace triptych::ghosts {

/// Finds one ghost's route with the fewest moves around other routes, like Router, but takes all times at
/// once: those at which the ghost can be on a vertex are a set of bits. That pays where every vertex is
/// visited again and again.
///
/// A move leads one nearer to the goal or one farther, so a route's moves are fixed by its number of detours.
/// The search takes 0, 1, 2 and more detours in turn, and for each number the vertices from the farthest
/// inward. Every vertex and time is therefore met first with its fewest moves, which makes the search exact.
class CrowdRouter {
public:
    /// Whether it fits in memory, and can be expected to beat Router.
    static bool suits(const Problem& problem, int horizon);

    CrowdRouter(const Problem& problem, int horizon);

    /// Routes must not collide, and must end by the horizon.
    void add(const Route& route) { toggle(route); }
    void remove(const Route& route) { toggle(route); }

    /// A route that ends by the horizon in at most `mostMoves` moves; empty if there is none, or on giving
    /// up.
    Route find(int ghost, int mostMoves, const Budget& budget);
    /// Whether the last search ran out of time or memory.
    bool gaveUp() const { return gaveUp_; }
    Work lastEffort() const { return 500 + (30 + 6 * words_) * std::ssize(labels_); }

private:
    using Word = std::uint64_t;

    /// The times at which a vertex was first met with so many moves are at this label's index in `times_`.
    struct Label {
        Vertex vertex = none;
        int moves = 0;
        int sameVertex = none;
    };
    /// The vertices that are due with one number of detours, and the times at which they can be entered.
    struct Level {
        std::vector<Vertex> byDetour;
        std::vector<Word> entries;
        std::vector<char> isDue;
    };

    std::size_t sideOf(Vertex from, Vertex to) const;
    void toggle(const Route& route);
    bool sweep(int moves, bool allowsDetours);
    bool label(Vertex vertex, int moves, int lastTime);
    void enter(Level& level, std::vector<Vertex>& queue, std::size_t side, Vertex next);
    bool has(const std::vector<Word>& sets, std::size_t index, int time) const;
    int labelBefore(int label, int time) const;
    Route routeTo(int label) const;
    void forget();

    const Problem& problem_;
    int horizon_;
    int words_;
    /// By vertex: when nobody is there.
    std::vector<Word> free_;
    /// By side of a vertex: when a ghost comes in from there, so that going out that way would be a swap.
    std::vector<Word> oncoming_;

    int ghost_ = 0;
    bool gaveUp_ = false;
    std::vector<Label> labels_;
    std::vector<Word> times_;
    /// By vertex: its latest label, and the times of all its labels.
    std::vector<int> latestLabel_;
    std::vector<Word> seen_;
    Level level_, nextLevel_;
    std::vector<Vertex> direct_;
};

} // namespace triptych::ghosts
