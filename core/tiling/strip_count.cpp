#include "core/tiling/strip_count.h"

#include <bit>

namespace triptych::tiling {
namespace {

/// The frontiers of an endless strip, numbered for each column. Bit i is the i-th cell from the current one.
class Strip {
public:
    /// An edge is a frontier's number times maxStride, plus the cells that it advances less one.
    static constexpr int maxStride = 4;

    Strip(int width, KindSet kinds, Meter& meter) : width_(width), claim_(meter, 0) {
        for (int x = 0; x < width; ++x) {
            Column& column = columns_.emplace_back(Column{WordTable(1, 1, meter)});
            for (int bit = (width - x) % width; bit < 64; bit += width)
                column.rowStarts |= Word{1} << bit;
            for (const Kind kind : allKinds)
                for (const Piece& turn : kinds.contains(kind) ? turnsOf(kind) : std::span<const Piece>())
                    addMove(column, turn.movedBy({x - turn.cells[0].x, 0}), x);
        }
        numberOf(0, 0);
    }

    std::span<const std::uint32_t> edgesOf(int x, std::size_t number) {
        Column& column = columns_[x];
        while (column.firstEdges.size() <= number + 1)
            expand(x, column.frontiers[column.firstEdges.size() - 1]);
        return {column.edges.data() + column.firstEdges[number],
                column.edges.data() + column.firstEdges[number + 1]};
    }

private:
    struct Column {
        WordTable numbers;
        Word rowStarts = 0;
        std::vector<Word> moves;
        std::vector<Word> frontiers;
        std::vector<std::uint32_t> firstEdges{0};
        std::vector<std::uint32_t> edges;
    };

    void addMove(Column& column, const Piece& piece, int x) const {
        Word bits = 0;
        for (const Cell cell : piece.cells) {
            if (cell.x < 0 || cell.x >= width_)
                return;
            bits |= Word{1} << (cell.y * width_ + cell.x - x);
        }
        column.moves.push_back(bits);
    }

    std::uint32_t numberOf(int x, Word covered) {
        Column& column = columns_[x];
        Word& numberPlusOne = *column.numbers.insert(&covered);
        if (numberPlusOne == 0) {
            claim_.grow(24);
            column.frontiers.push_back(covered);
            numberPlusOne = column.frontiers.size();
        }
        return static_cast<std::uint32_t>(numberPlusOne - 1);
    }

    /// Floods the uncovered cells from the far end; what stays dry must be made of whole pieces.
    bool sealsBadPocket(const Column& column, Word covered) const {
        const Word open = ~covered;
        Word wet = open & (~(~Word{0} >> width_) | ~(~Word{0} >> std::countl_zero(covered)));
        for (Word before = 0; wet != before;) {
            before = wet;
            wet |= open & ((wet << 1 & ~column.rowStarts) | (wet & ~column.rowStarts) >> 1 | wet << width_ |
                           wet >> width_);
        }
        return std::popcount(open & ~wet) % 4 != 0;
    }

    void expand(int x, Word covered) {
        Column& column = columns_[x];
        const auto addEdge = [&](Word next) {
            const int stride = std::min(std::countr_one(next), maxStride);
            claim_.grow(8);
            column.edges.push_back(numberOf((x + stride) % width_, next >> stride) * maxStride + stride - 1);
        };
        if ((covered & 1) != 0)
            addEdge(covered);
        for (const Word move : column.moves)
            if ((covered & move) == 0 && !sealsBadPocket(column, covered | move))
                addEdge(covered | move);
        column.firstEdges.push_back(static_cast<std::uint32_t>(column.edges.size()));
    }

    int width_;
    MemoryClaim claim_;
    std::vector<Column> columns_;
};

/// Nothing if some number does not fit into `words`.
std::optional<std::vector<Word>> countWithin(std::size_t words, Strip& strip, Size size, Meter& meter,
                                             const std::function<void(double)>& onProgress) {
    bool overflows = false;
    MemoryClaim claim(meter, 0);
    std::array<std::vector<Word>, Strip::maxStride + 1> ways{std::vector<Word>(words)};
    ways[0][0] = 1;
    const auto add = [&](std::vector<Word>& sums, std::size_t number, const Word* term) {
        if (const std::size_t needed = (number + 1) * words; sums.size() < needed) {
            const std::size_t before = sums.capacity();
            sums.resize(needed);
            claim.grow((sums.capacity() - before) * sizeof(Word));
        }
        overflows |= addWords(&sums[number * words], term, words);
    };
    for (int step = 0; step < size.area(); ++step) {
        for (std::size_t number = 0; number * words < ways[0].size(); ++number) {
            meter.spend(20 + static_cast<Work>(words));
            for (const std::uint32_t edge : strip.edgesOf(step % size.width, number))
                add(ways[1 + edge % Strip::maxStride], edge / Strip::maxStride, &ways[0][number * words]);
        }
        ways[0].clear();
        std::ranges::rotate(ways, ways.begin() + 1);
        if (overflows)
            return std::nullopt;
        if (onProgress)
            onProgress((step + 1.0) / size.area());
    }
    // Only the empty frontier, which is the first, has nothing below the last row.
    ways[0].resize(words);
    return ways[0];
}

} // namespace

std::vector<Word> countStrip(Size size, KindSet kinds, Meter& meter,
                             const std::function<void(double)>& onProgress) {
    Strip strip(size.width, kinds, meter);
    // Counts grow by about 0.6 bits a cell.
    for (std::size_t words = size.area() * 5 / 8 / 64 + 1;; words += words / 8 + 1)
        if (auto count = countWithin(words, strip, size, meter, onProgress))
            return std::move(*count);
}

} // namespace triptych::tiling
