#include "core/ghosts/search/routing/bitset_router.h"

#include "core/common/huge_pages.h"
#include "core/ghosts/search/routing/price_map.h"

#include <utility>

namespace triptych::ghosts {
namespace {

constexpr int setsPerVertex = 3;

/// With room for the time after the horizon.
constexpr int wordsFor(int horizon) {
    return (horizon + 1) / 64 + 1;
}

/// For the sets and for the labels. Where there is no room for prices, it has the shares of the two
/// negotiations too.
std::pair<std::size_t, std::size_t> bytesFor(const Problem& problem, int horizon) {
    const std::size_t share = problem.searchBytes;
    return PriceMap::fits(problem, horizon) ? std::pair(share / 4, share / 4) : std::pair(2 * share, share);
}

} // namespace

int BitsetRouter::mostCopies(const Problem& problem, int horizon) {
    const std::size_t setBytes =
        setsPerVertex * sizeof(Word) * wordsFor(horizon) * problem.maze.vertexCount();
    return static_cast<int>(
        std::min<std::size_t>(PriceMap::fits(problem, horizon) ? 1 : tuning::mostBitsetRouters,
                              bytesFor(problem, horizon).first / setBytes));
}

bool BitsetRouter::suits(const Problem& problem, int horizon) {
    const std::size_t vertices = problem.maze.vertexCount();
    return problem.hasCrowd() && problem.distances.hasTables() &&
           vertices <= tuning::mostVerticesPerGhostForBitsets * problem.maze.ghostCount() &&
           mostCopies(problem, horizon) > 0;
}

BitsetRouter::BitsetRouter(const Problem& problem, int horizon)
    : problem_(problem), horizon_(horizon), words_(wordsFor(horizon)),
      labelBytes_(bytesFor(problem, horizon).second / 2 / std::max(1, mostCopies(problem, horizon))),
      visits_(problem.maze.vertexCount()), entries_(words_) {
    const std::size_t size = std::size_t{setsPerVertex} * words_ * problem.maze.vertexCount();
    taken_.reserve(size);
    preferHugePages(taken_.data(), size * sizeof(taken_[0]));
    taken_.resize(size);
}

std::size_t BitsetRouter::passageBetween(Vertex from, Vertex to) const {
    return (std::size_t{setsPerVertex} * std::min(from, to) + (std::abs(from - to) == 1 ? 1 : 2)) * words_;
}

void BitsetRouter::toggle(const Route& route) {
    for (int time = 0; time <= horizon_ && !route.empty(); ++time) {
        const Vertex vertex = vertexAt(route, time);
        const Word bit = Word{1} << time % 64;
        taken_[std::size_t{setsPerVertex} * vertex * words_ + time / 64] ^= bit;
        if (const Vertex before = vertexAt(route, std::max(0, time - 1)); before != vertex)
            taken_[passageBetween(before, vertex) + time / 64] ^= bit;
    }
}

Routing BitsetRouter::find(int ghost, int mostMoves, const Budget& budget) {
    forget();
    ghost_ = ghost;
    byNextDetour_ = {problem_.maze.starts()[ghost_]};
    const int mostDetours = (mostMoves - problem_.distances.alone(ghost_)) >> 1;
    Routing found;
    for (int detours = 0; detours <= mostDetours && !byNextDetour_.empty() && found.route.empty();
         ++detours) {
        found.gaveUp =
            budget.expired() || sizeof(Label) * labels_.size() + sizeof(Word) * timesUsed_ > labelBytes_;
        if (found.gaveUp)
            break;
        if (sweep(detours, detours < mostDetours))
            found.route = routeTo(visits_[problem_.maze.goals()[ghost_]].latestLabel);
    }
    found.effort = 500 + 60 * std::ssize(labels_) + 3 * Work{timesUsed_};
    return found;
}

void BitsetRouter::forget() {
    for (const Vertex vertex : visited_)
        visits_[vertex] = {};
    for (const Vertex vertex : byNextDetour_)
        visits_[vertex] = {};
    visited_.clear();
    labels_.clear();
    timesUsed_ = words_;
}

/// Labels the vertices on routes with so many detours. Returns whether one of them ends on the goal.
bool BitsetRouter::sweep(int detours, bool allowsMore) {
    const auto left = [&](Vertex vertex) { return problem_.distances.from(vertex, ghost_); };
    const int moves = problem_.distances.alone(ghost_) + 2 * detours;
    direct_.clear();
    byDetour_.swap(byNextDetour_);
    byNextDetour_.clear();
    // Both queues run from the farthest vertex to the nearest, so merging them keeps that order.
    for (std::size_t direct = 0, detour = 0; direct < direct_.size() || detour < byDetour_.size();) {
        const bool takesDetour =
            direct == direct_.size() ||
            (detour < byDetour_.size() && left(byDetour_[detour]) >= left(direct_[direct]));
        const Vertex vertex = takesDetour ? byDetour_[detour++] : direct_[direct++];
        const int ownLeft = left(vertex);
        visits_[vertex].isDue[detours % 2] = false;
        if (!label(vertex, moves - ownLeft))
            continue;
        for (const Vertex next : problem_.maze.neighbours(vertex)) {
            const bool isDetour = left(next) > ownLeft;
            if ((!isDetour || allowsMore) &&
                !std::exchange(visits_[next].isDue[(detours + int{isDetour}) % 2], true))
                (isDetour ? byNextDetour_ : direct_).push_back(next);
        }
    }
    const int last = visits_[problem_.maze.goals()[ghost_]].latestLabel;
    return last != none && has(last, horizon_);
}

/// Puts into `entries_` when the ghost can come in with its last of so many moves, and returns the words
/// used.
std::pair<int, int> BitsetRouter::gatherEntries(Vertex vertex, int moves) {
    Word* entries = entries_.data();
    if (moves == 0) {
        entries[0] = 1;
        return {0, 1};
    }
    std::pair<int, int> used{words_, 0};
    for (const Vertex from : problem_.maze.neighbours(vertex)) {
        if (visits_[from].latestMoves + 1 != moves)
            continue;
        const Label before = labels_[visits_[from].latestLabel];
        const Word* times = &times_[before.offset];
        const Word* taken = &taken_[passageBetween(from, vertex)];
        Word carry = 0;
        for (int word = before.firstWord; word < before.endWord; ++word, ++times) {
            entries[word] |= (*times << 1 | carry) & ~taken[word];
            carry = *times >> 63;
        }
        const bool spills = carry != 0;
        if (spills)
            entries[before.endWord] |= 1 & ~taken[before.endWord];
        used = {std::min(used.first, before.firstWord), std::max(used.second, before.endWord + int{spills})};
    }
    return used;
}

/// Also makes room for one more label.
int BitsetRouter::unmetTimesOf(Vertex vertex) {
    const int words = words_;
    if (std::ssize(times_) < timesUsed_ + 2 * words + 1)
        times_.resize(2 * (timesUsed_ + 2 * words));
    int& offset = visits_[vertex].unmet;
    if (offset != none)
        return offset;
    visited_.push_back(vertex);
    const int left = problem_.distances.from(vertex, ghost_);
    const int firstWord = std::max(0, problem_.distances.alone(ghost_) - left) / 64;
    const int end = std::max(64 * firstWord, horizon_ + 1 - left);
    // Words before the first are never looked at, and may be another's.
    offset = timesUsed_ - firstWord;
    const Word* taken = &taken_[std::size_t{setsPerVertex} * vertex * words];
    Word* unmet = &times_[offset];
    for (int word = firstWord; word <= end / 64; ++word)
        unmet[word] = ~taken[word];
    unmet[end / 64] &= (Word{1} << end % 64) - 1;
    unmet[end / 64 + 1] = 0;
    timesUsed_ = offset + end / 64 + 2;
    return offset;
}

/// Gives a vertex a label, unless its entries lead to no new time.
bool BitsetRouter::label(Vertex vertex, int moves) {
    const auto [firstEntry, endEntry] = gatherEntries(vertex, moves);
    const int unmetOffset = unmetTimesOf(vertex);
    Word* unmet = &times_[unmetOffset];
    Word* entries = entries_.data();
    Word* times = &times_[timesUsed_];
    int count = 0;
    Word waitsOn = 0;
    for (int word = firstEntry; word < endEntry || waitsOn != 0; ++word) {
        // Adding an entry to its run of unmet times carries to the run's end, as waiting does.
        const Word open = unmet[word];
        const Word entered = std::exchange(entries[word], 0) & open;
        const Word sum = open + entered;
        const Word present = (((sum + waitsOn) ^ open) | entered) & open;
        waitsOn = Word{sum < open} | (Word{sum == ~Word{0}} & waitsOn);
        unmet[word] = open ^ present;
        times[count++] = present;
    }
    while (count > 0 && times[count - 1] == 0)
        --count;
    if (count == 0)
        return false;
    int skipped = 0;
    while (times[skipped] == 0)
        ++skipped;
    labels_.push_back({vertex, moves,
                       std::exchange(visits_[vertex].latestLabel, static_cast<int>(labels_.size())),
                       firstEntry + skipped, firstEntry + count, timesUsed_ + skipped});
    timesUsed_ += count;
    visits_[vertex].latestMoves = moves;
    return true;
}

bool BitsetRouter::has(int label, int time) const {
    const Label& own = labels_[label];
    const int word = time / 64;
    return own.firstWord <= word && word < own.endWord &&
           (times_[own.offset + word - own.firstWord] >> time % 64 & 1) != 0;
}

/// The label that a ghost comes from if it enters `label` at `time`.
int BitsetRouter::labelBefore(int label, int time) const {
    const Vertex vertex = labels_[label].vertex;
    for (const Vertex from : problem_.maze.neighbours(vertex))
        for (int before = visits_[from].latestLabel; before != none; before = labels_[before].sameVertex)
            if (labels_[before].moves + 1 == labels_[label].moves && has(before, time - 1) &&
                (taken_[passageBetween(from, vertex) + time / 64] >> time % 64 & 1) == 0)
                return before;
    return none;
}

/// Each run of a label's times begins with an entry, so going back to its start makes the ghost come early.
Route BitsetRouter::routeTo(int label) const {
    Route route(horizon_ + 1);
    for (int time = horizon_; time >= 0; --time) {
        route[time] = labels_[label].vertex;
        if (time > 0 && !has(label, time - 1))
            label = labelBefore(label, time);
    }
    route.resize(lastMove(route) + 1);
    return route;
}

} // namespace triptych::ghosts
