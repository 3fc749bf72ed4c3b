#include "core/tiling/sets/search/layered_count.h"

#include "core/tiling/search/word_table.h"

#include <bit>
#include <map>

namespace triptych::tiling::sets {
namespace {

/// A state is a word of counters, perhaps more of them, and then a ring with a bit for each orbit of cells
/// ahead.
class LayeredCount {
public:
    LayeredCount(const Symmetry& symmetry, const Problem& problem, Meter& meter)
        : symmetry_(symmetry), problem_(problem), meter_(meter), memory_(meter, 0),
          orbitOf_(problem.board.size(), -1) {
        for (const Cell first : problem.cellsInSweepOrder()) {
            if (orbitOf_[first] >= 0)
                continue;
            for (Cell cell = first; orbitOf_[cell] < 0; cell = symmetry(cell))
                orbitOf_[cell] = static_cast<int>(moves_.size());
            moves_.emplace_back();
        }
        layOutCounters();
        for (int kind = 0; kind < problem.kindCount(); ++kind)
            if (problem.kinds[kind].most > 0)
                problem.forEachPlace(
                    kind, meter, [&](const Shape& pose, Cell first) { addMove(tileAt(kind, pose, first)); });
    }

    BigCount run(const std::function<void(double)>& onProgress) {
        const int keyWords = counterWords_ + ringWords_;
        std::vector<Word> key(keyWords);
        WordTable states(keyWords, 1, meter_);
        *states.insert(key.data()) = 1;
        for (int orbit = 0; orbit < std::ssize(moves_) && states.size() > 0; ++orbit) {
            states = advanced(states, orbit, key);
            onProgress(static_cast<double>(orbit + 1) / static_cast<double>(moves_.size()));
        }
        BigCount total;
        states.forEach([&](const Word* state, const Word* ways) {
            meter_.spend(100 + problem_.kindCount());
            for (int kind = 0; kind < problem_.kindCount(); ++kind)
                if (counters_[kind].in(state) < problem_.kinds[kind].least)
                    return;
            for (int word = 0; word < states.valueWords(); ++word)
                total += BigCount(ways[word]) << 64 * word;
        });
        return total;
    }

private:
    struct Counter {
        int word = 0;
        int shift = 0;
        Word mask = 0;
        /// It stops at the least count, since the area keeps the kind below the most.
        bool saturates = false;

        int in(const Word* state) const { return static_cast<int>(state[word] >> shift & mask); }
    };

    struct Move {
        std::vector<int> orbits;
        std::vector<int> kinds;
    };

    void layOutCounters() {
        // The top bit of each word stays clear, as the table needs.
        int shift = 0;
        for (int kind = 0; const Stock& stock : problem_.kinds) {
            const bool saturates = stock.most == problem_.area / stock.size;
            const auto width =
                static_cast<int>(std::bit_width(static_cast<unsigned>(saturates ? stock.least : stock.most)));
            if (shift + width > 63) {
                ++counterWords_;
                shift = 0;
            }
            counters_.push_back(
                {counterWords_ - 1, std::exchange(shift, shift + width), (Word{1} << width) - 1, saturates});
            for (const Shape& pose : stock.poses)
                kindOfPose_.emplace(normalised(pose), kind);
            ++kind;
        }
    }

    void addMove(const Tile& tile) {
        meter_.spend(Work{100} * std::ssize(tile.cells));
        Move move{.kinds = {tile.kind}};
        Shape cells = tile.cells;
        for (Shape image = symmetry_(tile.cells); image != tile.cells; image = symmetry_(image)) {
            const auto kind = kindOfPose_.find(normalised(image));
            if (image < tile.cells || kind == kindOfPose_.end())
                return;
            move.kinds.push_back(kind->second);
            cells.insert(cells.end(), image.begin(), image.end());
        }
        std::ranges::sort(cells);
        if (std::ranges::adjacent_find(cells) != cells.end())
            return;
        for (const Cell cell : tile.cells)
            move.orbits.push_back(orbitOf_[cell]);
        const auto [first, last] = std::ranges::minmax(move.orbits);
        ringWords_ = std::max(
            ringWords_, static_cast<int>(std::bit_ceil(static_cast<unsigned>((last - first) / 64 + 1))));
        memory_.grow(3 * sizeof(Move) + sizeof(int) * move.orbits.size());
        moves_[first].push_back(std::move(move));
    }

    int wordOf(int orbit) const { return counterWords_ + (orbit / 64 & (ringWords_ - 1)); }
    static Word bitOf(int orbit) { return Word{1} << orbit % 64; }
    bool isCovered(const Word* state, int orbit) const { return (state[wordOf(orbit)] & bitOf(orbit)) != 0; }

    bool takeCopies(const Move& move, Word* state) const {
        return std::ranges::all_of(move.kinds, [&](int kind) {
            const Counter& counter = counters_[kind];
            const Stock& stock = problem_.kinds[kind];
            if (counter.in(state) == (counter.saturates ? stock.least : stock.most))
                return counter.saturates;
            state[counter.word] += Word{1} << counter.shift;
            return true;
        });
    }

    WordTable advanced(WordTable& states, int orbit, std::vector<Word>& key) {
        // A state has at most one predecessor for each move and copy count, far fewer than 2^32.
        bool isNearlyFull = false;
        states.forEach([&](const Word*, const Word* ways) {
            isNearlyFull = isNearlyFull || ways[states.valueWords() - 1] >> 32 != 0;
        });
        if (isNearlyFull)
            states.widen(states.valueWords() + 1);
        WordTable next(static_cast<int>(key.size()), states.valueWords(), meter_);
        states.forEach([&](const Word* state, const Word* ways) {
            const auto carryOn = [&] {
                meter_.spend(50);
                key[wordOf(orbit)] &= ~bitOf(orbit);
                addWords(next.insert(key.data()), ways, next.valueWords());
            };
            if (isCovered(state, orbit)) {
                std::copy_n(state, key.size(), key.begin());
                return carryOn();
            }
            meter_.spend(5 * std::ssize(moves_[orbit]));
            for (const Move& move : moves_[orbit]) {
                if (std::ranges::any_of(move.orbits, [&](int other) { return isCovered(state, other); }))
                    continue;
                std::copy_n(state, key.size(), key.begin());
                for (const int other : move.orbits)
                    key[wordOf(other)] |= bitOf(other);
                if (takeCopies(move, key.data()))
                    carryOn();
            }
        });
        return next;
    }

    const Symmetry& symmetry_;
    const Problem& problem_;
    Meter& meter_;
    MemoryClaim memory_;
    Grid<int> orbitOf_;
    std::map<Shape, int> kindOfPose_;
    std::vector<Counter> counters_;
    /// By their first orbit.
    std::vector<std::vector<Move>> moves_;
    int counterWords_ = 1;
    int ringWords_ = 1;
};

} // namespace

BigCount countFixedBy(const Symmetry& symmetry, const Problem& problem, Meter& meter,
                      const std::function<void(double)>& onProgress) {
    return LayeredCount(symmetry, problem, meter).run(onProgress);
}

} // namespace triptych::tiling::sets
