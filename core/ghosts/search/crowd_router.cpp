#include "core/ghosts/search/crowd_router.h"

#include <utility>

namespace triptych::ghosts {

bool CrowdRouter::suits(const Problem& problem, int horizon) {
    constexpr int longestHorizon = 1023;
    constexpr int mostVerticesPerGhost = 32;
    constexpr std::size_t setsPerVertex = 8;
    const int vertices = problem.maze.vertexCount();
    return problem.hasCrowd() && horizon <= longestHorizon &&
           vertices <= mostVerticesPerGhost * problem.maze.ghostCount() &&
           setsPerVertex * sizeof(Word) * (horizon / 64 + 1) * vertices <= problem.searchBytes / 4;
}

CrowdRouter::CrowdRouter(const Problem& problem, int horizon)
    : problem_(problem), horizon_(horizon), words_(horizon / 64 + 1),
      free_(problem.maze.vertexCount() * words_, ~Word{0}), oncoming_(4 * free_.size()),
      latestLabel_(problem.maze.vertexCount(), none), seen_(free_.size()),
      level_{{}, seen_, std::vector<char>(latestLabel_.size())}, nextLevel_(level_) {}

std::size_t CrowdRouter::sideOf(Vertex from, Vertex to) const {
    const auto neighbours = problem_.maze.neighbours(from);
    return 4 * from + (std::ranges::find(neighbours, to) - neighbours.begin());
}

void CrowdRouter::toggle(const Route& route) {
    for (int time = 0; time <= horizon_ && !route.empty(); ++time) {
        const Vertex vertex = vertexAt(route, time);
        const Word bit = Word{1} << time % 64;
        free_[vertex * words_ + time / 64] ^= bit;
        if (const Vertex before = vertexAt(route, std::max(0, time - 1)); before != vertex)
            oncoming_[sideOf(vertex, before) * words_ + time / 64] ^= bit;
    }
}

Route CrowdRouter::find(int ghost, int mostMoves, const Budget& budget) {
    forget();
    ghost_ = ghost;
    const Vertex start = problem_.maze.starts()[ghost];
    nextLevel_.byDetour = {start};
    nextLevel_.entries[start * words_] = 1;
    const std::size_t mostLabels = problem_.searchBytes / 4 / (sizeof(Label) + words_ * sizeof(Word));
    for (int moves = problem_.distances.from(start, ghost);
         moves <= mostMoves && !nextLevel_.byDetour.empty(); moves += 2) {
        gaveUp_ = budget.expired() || labels_.size() > mostLabels;
        if (gaveUp_)
            break;
        std::swap(level_, nextLevel_);
        if (sweep(moves, moves + 2 <= mostMoves))
            return routeTo(latestLabel_[problem_.maze.goals()[ghost]]);
    }
    return {};
}

void CrowdRouter::forget() {
    for (const Label& label : labels_) {
        latestLabel_[label.vertex] = none;
        std::fill_n(&seen_[label.vertex * words_], words_, 0);
    }
    for (const Vertex vertex : nextLevel_.byDetour) {
        nextLevel_.isDue[vertex] = false;
        std::fill_n(&nextLevel_.entries[vertex * words_], words_, 0);
    }
    labels_.clear();
    gaveUp_ = false;
}

/// Labels the vertices on routes of `moves` moves in all. Returns whether one of them ends on the goal.
bool CrowdRouter::sweep(int moves, bool allowsDetours) {
    const auto left = [&](Vertex vertex) { return problem_.distances.from(vertex, ghost_); };
    direct_.clear();
    // Both queues run from the farthest vertex to the nearest, so merging them keeps that order.
    const std::vector<Vertex>& byDetour = level_.byDetour;
    for (std::size_t direct = 0, detour = 0; direct < direct_.size() || detour < byDetour.size();) {
        const bool takesDetour =
            direct == direct_.size() ||
            (detour < byDetour.size() && left(byDetour[detour]) >= left(direct_[direct]));
        const Vertex vertex = takesDetour ? byDetour[detour++] : direct_[direct++];
        const int ownLeft = left(vertex);
        if (!label(vertex, moves - ownLeft, horizon_ - ownLeft))
            continue;
        std::size_t side = 4 * vertex;
        for (const Vertex next : problem_.maze.neighbours(vertex)) {
            if (left(next) < ownLeft)
                enter(level_, direct_, side, next);
            else if (allowsDetours)
                enter(nextLevel_, nextLevel_.byDetour, side, next);
            ++side;
        }
    }
    level_.byDetour.clear();
    return has(seen_, problem_.maze.goals()[ghost_], horizon_);
}

/// Turns a vertex's entries into a label, unless they lead to no new time up to `lastTime`.
bool CrowdRouter::label(Vertex vertex, int moves, int lastTime) {
    level_.isDue[vertex] = false;
    const int words = words_;
    if (times_.size() < (labels_.size() + 1) * words)
        times_.resize(2 * (labels_.size() + 1) * words);
    Word* times = &times_[labels_.size() * words];
    Word* entries = &level_.entries[vertex * words];
    Word* seen = &seen_[vertex * words];
    const Word* free = &free_[vertex * words];
    Word any = 0;
    Word waitsOn = 0;
    for (int word = 0; word < words; ++word) {
        // Adding an entry to its run of free times carries to the run's end, as waiting does.
        const Word entered = (std::exchange(entries[word], 0) | waitsOn) & free[word];
        const Word present = (((free[word] + entered) ^ free[word]) | entered) & free[word];
        waitsOn = present >> 63;
        const int inTime = std::clamp(lastTime + 1 - 64 * word, 0, 64);
        times[word] = present & ~seen[word] & (inTime == 64 ? ~Word{0} : (Word{1} << inTime) - 1);
        seen[word] |= times[word];
        any |= times[word];
    }
    if (any != 0)
        labels_.push_back(
            {vertex, moves, std::exchange(latestLabel_[vertex], static_cast<int>(labels_.size()))});
    return any != 0;
}

/// Moves from the latest label out by one side.
void CrowdRouter::enter(Level& level, std::vector<Vertex>& queue, std::size_t side, Vertex next) {
    const int words = words_;
    const Word* times = &times_[(labels_.size() - 1) * words];
    const Word* oncoming = &oncoming_[side * words];
    Word* entries = &level.entries[next * words];
    Word carry = 0;
    for (int word = 0; word < words; ++word) {
        entries[word] |= (times[word] << 1 | carry) & ~oncoming[word];
        carry = times[word] >> 63;
    }
    if (!std::exchange(level.isDue[next], true))
        queue.push_back(next);
}

bool CrowdRouter::has(const std::vector<Word>& sets, std::size_t index, int time) const {
    return (sets[index * words_ + time / 64] >> time % 64 & 1) != 0;
}

/// The label that a ghost comes from if it enters `label` at `time`.
int CrowdRouter::labelBefore(int label, int time) const {
    const Vertex vertex = labels_[label].vertex;
    for (const Vertex from : problem_.maze.neighbours(vertex))
        for (int before = latestLabel_[from]; before != none; before = labels_[before].sameVertex)
            if (labels_[before].moves + 1 == labels_[label].moves && has(times_, before, time - 1) &&
                !has(oncoming_, sideOf(from, vertex), time))
                return before;
    return none;
}

/// Each run of a label's times begins with an entry, so going back to its start makes the ghost come early.
Route CrowdRouter::routeTo(int label) const {
    Route route(horizon_ + 1);
    for (int time = horizon_; time >= 0; --time) {
        route[time] = labels_[label].vertex;
        if (time > 0 && !has(times_, label, time - 1))
            label = labelBefore(label, time);
    }
    route.resize(lastMove(route) + 1);
    return route;
}

} // namespace triptych::ghosts
