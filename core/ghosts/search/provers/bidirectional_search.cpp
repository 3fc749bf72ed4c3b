#include "core/ghosts/search/provers/bidirectional_search.h"

#include "core/ghosts/search/graph/distances.h"

#include <bit>
#include <cmath>

namespace triptych::ghosts {
namespace {

constexpr std::uint64_t bitOf(Vertex vertex) {
    return std::uint64_t{1} << vertex % 64;
}

constexpr Vertex lowestVertex(std::uint64_t block, std::uint64_t bits) {
    return static_cast<Vertex>(64 * block) + std::countr_zero(bits);
}

} // namespace

bool BidirectionalSearch::canPack(const Maze& maze, std::size_t ghosts) {
    const double keys = std::pow(maze.vertexCount(), ghosts - 1) * std::ceil(maze.vertexCount() / 64.0);
    return keys < 0x1p63;
}

BidirectionalSearch::BidirectionalSearch(const Maze& maze, const std::vector<int>& group, std::size_t bytes,
                                         const Budget& budget)
    : maze_(maze), bytes_(bytes), leaders_(group.size() - 1), choices_(leaders_), from_(group.size()),
      step_(leaders_) {
    for (const int ghost : group) {
        const std::array ends{maze.starts()[ghost], maze.goals()[ghost]};
        for (const int side : {0, 1}) {
            halves_[side].origin.push_back(ends[side]);
            halves_[side].left.push_back(distancesFrom(maze, {ends[1 - side]}, budget));
        }
    }
}

void BidirectionalSearch::setDeadline(int deadline) {
    deadline_ = deadline;
    state_ = State::Unfinished;
    table_ = {};
    for (const int side : {1, 0}) {
        side_ = side;
        Half& half = halves_[side];
        half.found.clear();
        half.layers = {0};
        Word key = half.origin.back() / 64;
        for (std::size_t ghost = 0; ghost < leaders_; ++ghost)
            key = key * maze_.vertexCount() + half.origin[ghost];
        enter({key, bitOf(half.origin.back())});
        half.layers.push_back(1);
    }
    next_ = 0;
}

BidirectionalSearch::State BidirectionalSearch::work(Work& effort, const Budget& budget) {
    Meter meter(budget);
    while (state_ == State::Unfinished && effort > 0) {
        if (next_ == halves_[side_].layers.back() && !endLayer())
            return state_ = State::Refuted;
        // Vectors double.
        if (table_.bytes() + 2 * sizeof(Positions) * (halves_[0].found.size() + halves_[1].found.size()) >
            bytes_)
            return state_ = State::OutOfMemory;
        entered_ = 0;
        expand(halves_[side_].found[next_++]);
        const Work cost = 150 + 20 * entered_;
        effort -= cost;
        if (meter.runsOut(cost))
            break;
    }
    return state_;
}

/// Returns whether a plan is still possible, and then turns to the half with the smaller frontier.
bool BidirectionalSearch::endLayer() {
    Half& half = halves_[side_];
    half.layers.push_back(half.found.size());
    if (half.frontierSize() == 0 || leastSteps() > deadline_)
        return false;
    side_ = halves_[0].frontierSize() <= halves_[1].frontierSize() ? 0 : 1;
    next_ = halves_[side_].layers[halves_[side_].depth()];
    return true;
}

int BidirectionalSearch::leastSteps() const {
    if (halves_[0].origin == halves_[1].origin)
        return 0;
    return state_ == State::Refuted ? deadline_ + 1
                                    : std::min(deadline_, halves_[0].depth() + halves_[1].depth()) + 1;
}

/// Fills in the leaders' vertices, and returns the block.
BidirectionalSearch::Word BidirectionalSearch::unpack(Word key, Position& position) const {
    for (std::size_t ghost = leaders_; ghost-- > 0; key /= maze_.vertexCount())
        position[ghost] = static_cast<Vertex>(key % maze_.vertexCount());
    return key;
}

void BidirectionalSearch::expand(Positions from) {
    const Half& half = halves_[side_];
    const int stepsLeft = deadline_ - half.depth() - 1;
    const Word block = unpack(from.key, from_);
    const auto isMarked = [&](Vertex vertex) {
        return Word(vertex / 64) == block && (from.lastGhost & bitOf(vertex)) != 0;
    };

    blocks_.clear();
    for (Word bits = from.lastGhost; bits != 0; bits &= bits - 1) {
        for (const Vertex next : maze_.reach(lowestVertex(block, bits))) {
            if (half.left.back()[next] > stepsLeft)
                continue;
            const auto known = std::ranges::find(blocks_, Word(next / 64), &Positions::key);
            (known == blocks_.end() ? blocks_.emplace_back(Positions{Word(next / 64)}) : *known).lastGhost |=
                bitOf(next);
        }
    }

    for (const Positions& target : blocks_) {
        const auto without = [&](Vertex vertex) {
            return ~(Word(vertex / 64) == target.key ? bitOf(vertex) : 0);
        };
        for (std::size_t ghost = 0; ghost < leaders_; ++ghost) {
            const Vertex here = from_[ghost];
            const auto followers = std::ranges::count_if(maze_.neighbours(here), isMarked);
            Choice& choice = choices_[ghost];
            choice.count = 0;
            for (const Vertex to : maze_.reach(here)) {
                // The last ghost can take the leader's vertex, unless it could only come from `to`.
                const bool swaps = followers == 1 && isMarked(to);
                if (half.left[ghost][to] <= stepsLeft)
                    choice.options[choice.count++] = {to, without(to) & without(swaps ? here : to)};
            }
        }
        moveLeaders(0, target.key, target.lastGhost);
    }
}

void BidirectionalSearch::moveLeaders(std::size_t ghost, Word key, Word lastGhost) {
    const Choice& choice = choices_[ghost];
    for (const auto [to, leaves] : std::span(choice.options).first(choice.count)) {
        step_[ghost] = {from_[ghost], to};
        if ((lastGhost & leaves) == 0 || collide(step_[ghost], std::span(step_).first(ghost)))
            continue;
        const Positions reached{key * maze_.vertexCount() + to, lastGhost & leaves};
        if (ghost + 1 == leaders_)
            enter(reached);
        else
            moveLeaders(ghost + 1, reached.key, reached.lastGhost);
    }
}

void BidirectionalSearch::enter(Positions reached) {
    ++entered_;
    PositionTable::Slot& slot = table_[reached.key];
    const Word fresh = reached.lastGhost & ~slot.seen[side_];
    if (fresh == 0)
        return;
    if (const Word met = fresh & slot.seen[1 - side_]; met != 0 && state_ != State::Found) {
        state_ = State::Found;
        meeting_.resize(leaders_ + 1);
        meeting_.back() = lowestVertex(unpack(reached.key, meeting_), met);
    }
    Half& half = halves_[side_];
    if (slot.seen[side_] == 0 || slot.latestIndex[side_] < half.layers.back()) {
        slot.latestIndex[side_] = static_cast<std::uint32_t>(half.found.size());
        half.found.push_back({reached.key});
    }
    half.found[slot.latestIndex[side_]].lastGhost |= fresh;
    slot.seen[side_] |= fresh;
}

bool BidirectionalSearch::isOneStep(const Position& from, const Position& to) const {
    for (std::size_t ghost = 0; ghost < from.size(); ++ghost) {
        if (maze_.straightDistance(from[ghost], to[ghost]) > 1)
            return false;
        for (std::size_t other = 0; other < ghost; ++other)
            if (collide({from[ghost], to[ghost]}, Move{from[other], to[other]}))
                return false;
    }
    return true;
}

/// From the meeting, which is `depth` steps from the half's origin, to there.
std::vector<BidirectionalSearch::Position> BidirectionalSearch::wayBack(const Half& half, int depth) const {
    std::vector<Position> way{meeting_};
    Position position = meeting_;
    const auto leadsOn = [&](const Positions& some) {
        const Word block = unpack(some.key, position);
        for (Word bits = some.lastGhost; bits != 0; bits &= bits - 1) {
            position.back() = lowestVertex(block, bits);
            if (isOneStep(position, way.back())) {
                way.push_back(position);
                return true;
            }
        }
        return false;
    };
    while (depth-- > 0)
        for (std::size_t index = half.layers[depth]; !leadsOn(half.found[index]);)
            ++index;
    return way;
}

Routes BidirectionalSearch::routes() const {
    const auto wayOf = [&](int side) {
        return wayBack(halves_[side], leastSteps() == 0 ? 0 : halves_[side].depth() + int{side == side_});
    };
    std::vector<Position> way = wayOf(0);
    std::ranges::reverse(way);
    way.pop_back();
    std::ranges::move(wayOf(1), std::back_inserter(way));
    Routes routes(leaders_ + 1);
    for (const Position& position : way)
        for (std::size_t ghost = 0; ghost < routes.size(); ++ghost)
            routes[ghost].push_back(position[ghost]);
    return routes;
}

} // namespace triptych::ghosts
