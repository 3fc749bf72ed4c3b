#include "core/tiling/search/region_count.h"

#include "core/tiling/search/sweep.h"
#include "core/tiling/search/word_table.h"

#include <limits>
#include <utility>

namespace triptych::tiling {
namespace {

/// The pieces still to be laid, as bit fields of one word. If the counts are free, every kind is always in
/// stock.
class Stock {
public:
    explicit Stock(const std::optional<Counts>& exactly) : isLimited_(exactly.has_value()) {
        int shift = 0;
        for (int kind = 0; isLimited_ && kind < kindCount; ++kind) {
            const auto count = static_cast<Word>(exactly->values[kind]);
            const int width = std::numeric_limits<Word>::digits - std::countl_zero(count);
            if (shift + width >= 64)
                throw Halt{Limit::Size};
            units_[kind] = Word{1} << shift;
            masks_[kind] = (Word{1} << (shift + width)) - units_[kind];
            full_ |= count << shift;
            shift += width;
        }
    }

    bool isLimited() const { return isLimited_; }
    Word full() const { return full_; }
    bool has(Word stock, Kind kind) const {
        return !isLimited_ || (stock & masks_[static_cast<int>(kind)]) != 0;
    }
    Word without(Word stock, Kind kind) const { return stock - units_[static_cast<int>(kind)]; }

private:
    bool isLimited_;
    Word full_ = 0;
    std::array<Word, kindCount> units_{};
    std::array<Word, kindCount> masks_{};
};

/// Carries the number of ways to reach each frontier, with each stock, along a sweep. Numbers are runs of
/// words that all grow by one when any of them nears its end.
class Counter {
public:
    Counter(const Stock& stock, Meter& meter) : stock_(stock), meter_(meter), carried_(emptyTable()) {
        const std::array<Word, 2> start{0, stock.full()};
        *carried_.insert(start.data()) = 1;
    }

    void cross(const Sweep& sweep, const std::function<void()>& onStep) {
        tables_.clear();
        tables_.push_back(std::exchange(carried_, emptyTable()));
        while (std::ssize(tables_) <= sweep.steps())
            tables_.push_back(emptyTable());
        for (int step = 0; step < sweep.steps(); ++step) {
            spread(sweep, step);
            onStep();
        }
        carried_ = std::move(tables_.back());
    }

    /// With limited stock, call it only after the last region.
    BigCount total() const {
        BigCount sum;
        carried_.forEach([&](const Word*, const Word* ways) {
            import_bits(sum, ways, ways + carried_.valueWords(), 64, false);
        });
        return sum;
    }

private:
    static constexpr std::size_t batchSize = 256;

    struct Source {
        Word stock;
        const Word* ways;
    };

    WordTable emptyTable() const { return {stock_.isLimited() ? 2 : 1, words_, meter_}; }

    void spread(const Sweep& sweep, int step) {
        WordTable current = std::exchange(tables_[step], emptyTable());
        widenIfNeeded(current, step);
        if (step + 1 < sweep.steps())
            tables_[step + 1].reserve(current.size());
        current.forEach([&](const Word* key, const Word* ways) {
            aheads_.push_back(key[0]);
            sources_.push_back({stock_.isLimited() ? key[1] : 0, ways});
            if (aheads_.size() == batchSize)
                spreadBatch(sweep, step);
        });
        spreadBatch(sweep, step);
    }

    /// Batches let the cache misses of many insertions overlap.
    void spreadBatch(const Sweep& sweep, int step) {
        meter_.spend(std::ssize(aheads_) * (20 + words_));
        for (const Sweep::Move& move : sweep.movesAt(step)) {
            const auto arrivals = sweep.afterEach(step, aheads_, move, arrivals_);
            const auto keyOf = [&](const Sweep::Arrival& arrival) {
                return std::array{arrival.ahead, stock_.without(sources_[arrival.source].stock, move.kind)};
            };
            for (const Sweep::Arrival& arrival : arrivals)
                tables_[arrival.step].prefetch(keyOf(arrival).data());
            for (const Sweep::Arrival& arrival : arrivals)
                if (const Source& source = sources_[arrival.source]; stock_.has(source.stock, move.kind))
                    addWords(tables_[arrival.step].insert(keyOf(arrival).data()), source.ways, words_);
        }
        aheads_.clear();
        sources_.clear();
    }

    /// A frontier and a move's step and placement fix the frontier before it. So a sum has at most 64 times
    /// 76 terms, and 16 spare bits hold it.
    void widenIfNeeded(WordTable& current, int step) {
        Word topBits = 0;
        current.forEach([&](const Word*, const Word* ways) { topBits |= ways[words_ - 1]; });
        if (topBits >> 48 == 0)
            return;
        current.widen(++words_);
        for (std::size_t later = step; later < tables_.size(); ++later)
            tables_[later].widen(words_);
    }

    const Stock& stock_;
    Meter& meter_;
    int words_ = 1;
    WordTable carried_;
    std::vector<WordTable> tables_;
    std::vector<Word> aheads_;
    std::vector<Source> sources_;
    std::array<Sweep::Arrival, batchSize> arrivals_{};
};

} // namespace

BigCount countRegions(const Puzzle& puzzle, const Survey& survey, Meter& meter,
                      const std::function<void(double)>& onProgress) {
    const Stock stock(puzzle.exactly ? std::optional(*puzzle.exactly - countsOf(puzzle.pins)) : std::nullopt);
    const std::function<void()> onStep = [&, done = 0.0]() mutable {
        if (onProgress)
            onProgress(++done / static_cast<double>(survey.field->openCells().size()));
    };
    BigCount product = 1;
    std::optional<Counter> counter(std::in_place, stock, meter);
    for (const Region& region : survey.regions) {
        const auto sweep = Sweep::across(*survey.field, region.cells(), meter);
        if (!sweep)
            throw Halt{Limit::Size};
        const MemoryClaim claim(meter, sweep->bytes() + sweep->steps() * sizeof(WordTable));
        counter->cross(*sweep, onStep);
        // Regions are independent unless they share a stock.
        if (!stock.isLimited()) {
            product *= counter->total();
            if (product == 0)
                return product;
            counter.emplace(stock, meter);
        }
    }
    return product * counter->total();
}

} // namespace triptych::tiling
