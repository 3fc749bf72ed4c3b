#include "core/tiling/search/counting/frontier_count.h"

#include "core/tiling/search/counting/orbit_moves.h"
#include "core/tiling/search/word_table.h"

#include <bit>
#include <deque>
#include <utility>

namespace triptych::tiling {
namespace {

/// A state has `Words` words: first the bits of the orbits that are covered ahead, then the counters of
/// copies. Its number of paths is a run of words, and all runs grow by one when any of them nears its end.
template <std::size_t Words>
class FrontierCount {
public:
    FrontierCount(const OrbitMoves& moves, Meter& meter) : moves_(moves), meter_(meter) {}

    BigCount run(const OnShare& onProgress) {
        *tableAt(0).insert(State().data()) = 1;
        for (step_ = 0; step_ < moves_.steps() && !tables_.empty(); ++step_) {
            spread();
            onProgress((step_ + 1.0) / moves_.steps());
        }
        BigCount total;
        tableAt(0).forEach([&](const Word* state, const Word* paths) {
            meter_.spend(100);
            if (BigCount term; moves_.meetsLeastCounts(state))
                total += import_bits(term, paths, paths + pathWords_, 64, false);
        });
        return total;
    }

private:
    using State = std::array<Word, Words>;
    static constexpr std::size_t batchSize = 256;

    struct Trap {
        State cellAndWalls;
        State walls;
    };
    struct Move {
        State bits;
        std::vector<Trap> traps;
        const OrbitMoves::Move* source;
    };
    struct Arrival {
        State state;
        const Word* paths;
        int stride;
    };

    static State stateOf(const std::vector<int>& bits) {
        State state{};
        for (const int bit : bits)
            state[bit / 64] |= Word{1} << bit % 64;
        return state;
    }

    static bool agreeOn(const State& mask, const State& a, const State& b) {
        Word difference = 0;
        for (std::size_t word = 0; word < Words; ++word)
            difference |= (a[word] ^ b[word]) & mask[word];
        return difference == 0;
    }

    /// So many steps after the first in the queue.
    WordTable& tableAt(int stride) {
        while (std::ssize(tables_) <= stride)
            tables_.emplace_back(static_cast<int>(Words), pathWords_, meter_);
        return tables_[stride];
    }

    void spread() {
        widenIfNeeded();
        const WordTable current = std::move(tables_.front());
        tables_.pop_front();
        if (current.size() == 0)
            return;
        listMoves();
        if (step_ + 1 < moves_.steps())
            tableAt(0).reserve(current.size());
        current.forEach([&](const Word* state, const Word* paths) {
            Arrival& source = batch_.emplace_back(Arrival{{}, paths, 0});
            std::copy_n(state, Words, source.state.begin());
            if (batch_.size() == batchSize)
                spreadBatch();
        });
        spreadBatch();
    }

    void listMoves() {
        ownMoves_.clear();
        for (const OrbitMoves::Move& move : moves_.at(step_)) {
            meter_.spend(300);
            Move& own = ownMoves_.emplace_back(Move{stateOf(moves_.bitsOf(move.orbits)), {}, &move});
            for (const auto& [cellAndWalls, walls] : moves_.trapsOf(step_, move))
                own.traps.push_back({stateOf(cellAndWalls), stateOf(walls)});
        }
    }

    /// Filters without branches, which a processor cannot predict here, and lets the cache misses of many
    /// insertions overlap.
    void spreadBatch() {
        meter_.spend(std::ssize(batch_) * (std::ssize(ownMoves_) + pathWords_));
        for (const Move& move : ownMoves_) {
            std::size_t kept = 0;
            for (const Arrival& source : batch_) {
                Arrival& arrival = arrivals_[kept] = source;
                for (std::size_t word = 0; word < Words; ++word)
                    arrival.state[word] |= move.bits[word];
                kept += std::size_t{agreeOn(move.bits, source.state, {})};
            }
            const auto keepIf = [&](const auto& isKept) {
                for (Arrival arrival : std::span(arrivals_).first(std::exchange(kept, 0))) {
                    const bool stays = isKept(arrival.state);
                    arrivals_[kept] = arrival;
                    kept += std::size_t{stays};
                }
            };
            for (const Trap& trap : move.traps)
                keepIf([&](const State& state) { return !agreeOn(trap.cellAndWalls, state, trap.walls); });
            for (const OrbitMoves::Counter* counter : move.source->counters)
                keepIf([&](State& state) { return counter->takeOne(state.data()); });
            arrive(std::span(arrivals_).first(kept));
        }
        batch_.clear();
    }

    /// Carries each arrival on to its first uncovered orbit, and adds it there.
    void arrive(std::span<Arrival> arrivals) {
        int stride = 0;
        for (int moved = 1; moved != 0 && step_ + stride < moves_.steps(); ++stride) {
            const int bit = moves_.bitOf(step_ + stride);
            const std::size_t word = Words == 1 ? 0 : bit / 64;
            moved = 0;
            for (Arrival& arrival : arrivals) {
                const Word goesOn = Word{arrival.stride == stride} & arrival.state[word] >> bit % 64;
                arrival.state[word] ^= goesOn << bit % 64;
                arrival.stride += static_cast<int>(goesOn);
                moved |= static_cast<int>(goesOn);
            }
        }
        targets_.clear();
        for (int ahead = 0; ahead < stride; ++ahead)
            targets_.push_back(&tableAt(ahead));
        for (const Arrival& arrival : arrivals)
            targets_[arrival.stride - 1]->prefetch(arrival.state.data());
        for (const Arrival& arrival : arrivals)
            addWords(targets_[arrival.stride - 1]->insert(arrival.state.data()), arrival.paths, pathWords_);
    }

    /// A state and a move fix the state before, but for up to four counters that may have stopped. So a sum
    /// has at most 16 terms for each move, and the spare bits hold it.
    void widenIfNeeded() {
        Word topBits = 0;
        tables_.front().forEach([&](const Word*, const Word* paths) { topBits |= paths[pathWords_ - 1]; });
        if (std::countl_zero(topBits) >= static_cast<int>(std::bit_width(16 * moves_.size())))
            return;
        ++pathWords_;
        for (WordTable& table : tables_)
            table.widen(pathWords_);
    }

    const OrbitMoves& moves_;
    Meter& meter_;
    int step_ = 0;
    int pathWords_ = 1;
    std::deque<WordTable> tables_;
    std::vector<WordTable*> targets_;
    std::vector<Move> ownMoves_;
    std::vector<Arrival> batch_;
    std::vector<Arrival> arrivals_ = std::vector<Arrival>(batchSize);
};

} // namespace

BigCount countFixedBy(const Symmetry& symmetry, const Problem& problem, Meter& meter,
                      const OnShare& onProgress) {
    const OrbitMoves moves(symmetry, problem, meter);
    if (moves.words() == 1)
        return FrontierCount<1>(moves, meter).run(onProgress);
    if (moves.words() == 2)
        return FrontierCount<2>(moves, meter).run(onProgress);
    if (moves.words() <= 4)
        return FrontierCount<4>(moves, meter).run(onProgress);
    if (moves.words() <= 32)
        return FrontierCount<32>(moves, meter).run(onProgress);
    throw Halt{Limit::Size};
}

} // namespace triptych::tiling
