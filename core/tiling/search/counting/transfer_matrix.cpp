#include "core/tiling/search/counting/transfer_matrix.h"

#include "core/tiling/search/tetromino/model/tetromino.h"
#include "core/tiling/search/word_table.h"

#include <bit>
#include <bitset>
#include <deque>
#include <limits>
#include <numeric>

namespace triptych::tiling {
namespace {

constexpr int maxStripWidth = 15;
/// How many rows a tetromino can have besides one.
constexpr int pieceReach = 3;
/// The cells of a strip's middle rows.
using Band = std::bitset<std::size_t{2 * pieceReach + 1} * maxStripWidth>;

/// The frontiers of an endless strip. Bit i of one says whether the i-th cell from the current one is
/// covered.
///
/// Which frontiers can occur at a cell depends only on its column and on its index modulo 4, so those two
/// make its phase, and frontiers are numbered phase by phase. At the start of a row a frontier has as many
/// completions as its mirror image, provided that the kinds are their own mirror image; one then stands for
/// both, which halves the numbers.
class Strip {
public:
    /// An edge is the number of the frontier that it leads to, times this, plus the cells that it advances.
    static constexpr std::uint32_t strides = maxStripWidth + 1;

    Strip(int width, TetrominoSet kinds, Meter& meter) : width_(width), claim_(meter, 0) {
        for (int index = 0; index < std::lcm(width, 4); ++index) {
            const int x = index % width;
            Phase& phase = phases_.emplace_back(Phase{WordTable(1, 1, meter)});
            for (int bit = (width - x) % width; bit < 64; bit += width)
                phase.rowStarts |= Word{1} << bit;
            for (const Tetromino kind : allTetrominoes)
                for (const Piece& turn : kinds[kind] ? turnsOf(kind) : std::span<const Piece>())
                    addMove(phase, turn.movedBy({x - turn.cells[0].x, 0}), x);
        }
        if (kinds[Tetromino::L] == kinds[Tetromino::J] && kinds[Tetromino::Z] == kinds[Tetromino::S]) {
            mirroredRows_.resize(std::size_t{1} << width);
            for (Word row = 1; row < mirroredRows_.size(); ++row)
                mirroredRows_[row] = mirroredRows_[row >> 1] >> 1 | (row & 1) << (width - 1);
        }
        numberOf(0, 0);
    }

    struct Edges {
        /// Where each frontier's edges begin, and after the last where they end.
        std::vector<std::uint32_t> first{0};
        std::vector<std::uint32_t> all;
    };

    /// The edges of all the frontiers known at `cell`. Following them makes more known at later cells.
    const Edges& edgesAt(int cell, Meter& meter) {
        Phase& phase = phaseOf(cell);
        for (const std::size_t known = phase.frontiers.size(); phase.edges.first.size() <= known;)
            expand(cell, std::min(known, phase.edges.first.size() + batchSize), meter);
        return phase.edges;
    }

    /// The number of a frontier at the start of a row.
    std::uint32_t numberAtRow(int row, Word covered) {
        return numberOf(row * width_, representativeOf(covered));
    }

    std::size_t frontiersAt(int cell) { return phaseOf(cell).frontiers.size(); }

private:
    static constexpr std::size_t batchSize = 64;

    struct Phase {
        WordTable numbers;
        Word rowStarts = 0;
        std::vector<Word> moves;
        std::vector<Word> frontiers;
        Edges edges;
    };

    Phase& phaseOf(int cell) { return phases_[cell % phases_.size()]; }

    void addMove(Phase& phase, const Piece& piece, int x) const {
        Word bits = 0;
        for (const Cell cell : piece.cells) {
            if (cell.x < 0 || cell.x >= width_)
                return;
            bits |= Word{1} << (cell.y * width_ + cell.x - x);
        }
        phase.moves.push_back(bits);
    }

    std::uint32_t numberOf(int cell, Word covered) {
        Phase& phase = phaseOf(cell);
        Word& numberPlusOne = *phase.numbers.insert(&covered);
        if (numberPlusOne == 0) {
            if (phase.frontiers.size() == std::numeric_limits<std::uint32_t>::max() / (2 * strides))
                throw Halt{Limit::Memory};
            claim_.grow(24);
            phase.frontiers.push_back(covered);
            numberPlusOne = phase.frontiers.size();
        }
        return static_cast<std::uint32_t>(numberPlusOne - 1);
    }

    /// Floods the uncovered cells from the far end; what stays dry must be made of whole pieces.
    bool sealsBadPocket(const Phase& phase, Word covered) const {
        const Word open = ~covered;
        Word wet = open & (~(~Word{0} >> width_) | ~(~Word{0} >> std::countl_zero(covered)));
        for (Word before = 0; wet != before;) {
            before = wet;
            wet |= open & ((wet << 1 & ~phase.rowStarts) | (wet & ~phase.rowStarts) >> 1 | wet << width_ |
                           wet >> width_);
        }
        return std::popcount(open & ~wet) % 4 != 0;
    }

    /// Of a frontier at the start of a row and its mirror image, the one that is fuller where the row begins:
    /// it leads to the fewest frontiers within the row.
    Word representativeOf(Word covered) const {
        if (mirroredRows_.empty())
            return covered;
        Word mirrored = 0;
        for (int shift = 0; covered >> shift != 0; shift += width_)
            mirrored |= mirroredRows_[covered >> shift & (mirroredRows_.size() - 1)] << shift;
        const Word difference = covered ^ mirrored;
        return (mirrored & difference & (0 - difference)) != 0 ? mirrored : covered;
    }

    /// Works out the edges of the frontiers numbered below `end`. In batches, the cache misses overlap.
    void expand(int cell, std::size_t end, Meter& meter) {
        Phase& phase = phaseOf(cell);
        const int restOfRow = width_ - cell % width_;
        arrivals_.clear();
        const auto arrive = [&](Word covered) {
            const int stride = std::min(std::countr_one(covered), restOfRow);
            const Word next = stride == restOfRow ? representativeOf(covered >> stride) : covered >> stride;
            phaseOf(cell + stride).numbers.prefetch(&next);
            arrivals_.emplace_back(next, stride);
        };
        while (phase.edges.first.size() <= end) {
            const Word covered = phase.frontiers[phase.edges.first.size() - 1];
            if ((covered & 1) != 0)
                arrive(covered);
            for (const Word move : phase.moves)
                if ((covered & move) == 0 && !sealsBadPocket(phase, covered | move))
                    arrive(covered | move);
            phase.edges.first.push_back(
                static_cast<std::uint32_t>(phase.edges.all.size() + arrivals_.size()));
        }
        meter.spend(50 * (std::ssize(arrivals_) + 1));
        claim_.grow(2 * sizeof(std::uint32_t) * arrivals_.size());
        for (const auto& [next, stride] : arrivals_)
            phase.edges.all.push_back(numberOf(cell + stride, next) * strides + stride);
    }

    int width_;
    MemoryClaim claim_;
    std::vector<Phase> phases_;
    /// By a row's bits; empty if mirror images cannot stand for each other.
    std::vector<Word> mirroredRows_;
    std::vector<std::pair<Word, int>> arrivals_;
};

/// The ways to reach each frontier at the current cell and at the next few, as runs of words.
class Ways {
public:
    Ways(int width, std::vector<Word> atFirst, Meter& meter) : ahead_(width + 1), claim_(meter, 0) {
        ahead_[0] = std::move(atFirst);
    }

    /// Those of the empty frontier, which is the first, and the only one with nothing below the last row.
    std::vector<Word> total() {
        ahead_[0].resize(words_);
        return ahead_[0];
    }

    void advance(Strip& strip, int cell, Meter& meter) {
        const Strip::Edges& edges = strip.edgesAt(cell, meter);
        widenIfNeeded();
        std::array<Word*, Strip::strides> sums{};
        std::size_t bytes = 0;
        for (int stride = 1; stride < std::ssize(ahead_); ++stride) {
            ahead_[stride].resize(strip.frontiersAt(cell + stride) * words_);
            sums[stride] = ahead_[stride].data();
            bytes += 2 * ahead_[stride].size() * sizeof(Word);
        }
        claim_.grow(bytes - std::min(bytes, claimed_));
        claimed_ = std::max(claimed_, bytes);

        const std::size_t words = words_;
        for (std::size_t number = 0; number * words < ahead_[0].size(); ++number) {
            meter.spend(10 + static_cast<Work>(words));
            const Word* term = &ahead_[0][number * words];
            for (std::uint32_t index = edges.first[number]; index < edges.first[number + 1]; ++index) {
                const std::uint32_t edge = edges.all[index];
                addWords(sums[edge % Strip::strides] + edge / Strip::strides * words, term, words);
            }
        }
        ahead_.pop_front();
        ahead_.emplace_back();
    }

private:
    /// A frontier, a stride, a move and a mirroring fix the frontier before. So a sum has at most 15 × 20 × 2
    /// terms, and 10 spare bits in each term hold it.
    void widenIfNeeded() {
        Word topBits = 0;
        for (std::size_t top = words_ - 1; top < ahead_[0].size(); top += words_)
            topBits |= ahead_[0][top];
        if (topBits >> 54 == 0)
            return;
        for (std::vector<Word>& narrow : ahead_) {
            std::vector<Word> wide(narrow.size() / words_ * (words_ + 1));
            for (std::size_t number = 0; number * words_ < narrow.size(); ++number)
                std::copy_n(&narrow[number * words_], words_, &wide[number * (words_ + 1)]);
            narrow = std::move(wide);
        }
        ++words_;
    }

    std::deque<std::vector<Word>> ahead_;
    std::size_t words_ = 1;
    MemoryClaim claim_;
    std::size_t claimed_ = 0;
};

/// The sets of pieces that lie across the middle of a strip, and that a symmetry which exchanges its two ends
/// maps onto themselves.
class Belts {
public:
    Belts(Size size, TetrominoSet kinds, bool isReflection)
        : size_(size), below_((size.height + 1) / 2), orbitsAt_(size.width) {
        const Symmetry symmetry{
            {isReflection ? 1 : -1, 0}, {0, -1}, {isReflection ? 0 : size.width - 1, size.height - 1}};
        for (const Tetromino kind : allTetrominoes)
            for (const Piece& turn : kinds[kind] ? turnsOf(kind) : std::span<const Piece>())
                for (int x = -pieceReach; x < size.width + pieceReach; ++x)
                    for (int y = below_ - 2 * pieceReach - 1; y < below_ + pieceReach; ++y)
                        addOrbit(turn.movedBy({x, y}).cells, symmetry);
    }

    /// The first row that is wholly in the lower half.
    int rowBelow() const { return below_; }

    /// Visits the frontier that each leaves in the lower half. Orbits are added by their first columns, so
    /// each belt is met once. A middle row must be covered.
    void forEach(const auto& visit, int x = 0, const Band& covered = {}) const {
        if (x == size_.width)
            return visit((covered >> bitOf({0, below_})).to_ullong());
        const bool isCrossed = covered[bitOf({x, below_ - 1})];
        if (isCrossed || size_.height % 2 == 0)
            forEach(visit, x + 1, covered);
        for (const Band& orbit : orbitsAt_[x])
            if ((orbit & covered).none())
                forEach(visit, x + 1, covered | orbit);
    }

private:
    void addOrbit(const Cells& piece, const Symmetry& symmetry) {
        const Cells image = symmetry(piece);
        if (image < piece ||
            !std::ranges::all_of(
                piece, [&](Cell cell) { return size_.contains(cell); }) ||
            piece.front().y >= below_ || piece.back().y < size_.height / 2)
            return;
        Band orbit;
        int firstColumn = size_.width;
        for (const Cells& cells : {piece, image})
            for (const Cell cell : cells) {
                orbit.set(bitOf(cell));
                if (cell.y == below_ - 1)
                    firstColumn = std::min(firstColumn, cell.x);
            }
        if (image == piece || orbit.count() == 2 * piece.size())
            orbitsAt_[firstColumn].push_back(orbit);
    }

    std::size_t bitOf(Cell cell) const { return (cell.y - below_ + pieceReach + 1) * size_.width + cell.x; }

    Size size_;
    int below_;
    /// By the first column in which they cover the row above rowBelow().
    std::vector<std::vector<Band>> orbitsAt_;
};

TetrominoSet kindsInStock(const Problem& problem) {
    TetrominoSet kinds;
    std::ranges::transform(problem.kinds, kinds.values.begin(),
                           [](const Stock& stock) { return stock.most > 0; });
    return kinds;
}

/// Standing the board on its narrow side changes no count.
Size upright(Size size) {
    return {std::min(size.width, size.height), std::max(size.width, size.height)};
}

} // namespace

struct TransferMatrix::Frontiers : Strip {
    using Strip::Strip;
};

bool TransferMatrix::handles(const Problem& problem) {
    const auto isUnlimited = [&](const Stock& stock) {
        return stock.least == 0 && (stock.most == 0 || problem.isPlentiful(stock));
    };
    const Size size = upright(problem.board.size());
    return problem.set.isTheSeven() && !problem.hasGaps() && problem.area == size.area() &&
           size.area() % 4 == 0 && size.width <= maxStripWidth &&
           std::ranges::all_of(problem.kinds, isUnlimited);
}

TransferMatrix::TransferMatrix(const Problem& problem, Meter& meter)
    : problem_(problem), meter_(meter),
      strip_(std::make_unique<Frontiers>(upright(problem.board.size()).width, kindsInStock(problem), meter)) {
}

TransferMatrix::~TransferMatrix() = default;

BigCount TransferMatrix::count(const OnShare& onProgress) {
    return completionsOf({1}, 0, onProgress);
}

std::optional<BigCount> TransferMatrix::countFixedBy(const Symmetry& symmetry) {
    const Size size = upright(problem_.board.size());
    const bool exchangesEnds = size == problem_.board.size() ? symmetry.down.y == -1 : symmetry.right.x == -1;
    if (!exchangesEnds)
        return std::nullopt;
    const Belts belts(size, kindsInStock(problem_), symmetry.isReflection());
    const int row = belts.rowBelow();
    std::vector<Word> ways;
    belts.forEach([&](Word covered) {
        meter_.spend(100);
        if ((row * size.width + std::popcount(covered)) % 4 != 0)
            return;
        const std::size_t number = strip_->numberAtRow(row, covered);
        ways.resize(std::max(ways.size(), number + 1));
        ++ways[number];
    });
    return completionsOf(std::move(ways), row, [](double) {});
}

BigCount TransferMatrix::completionsOf(std::vector<std::uint64_t> frontiers, int row,
                                       const OnShare& onProgress) {
    const Size size = upright(problem_.board.size());
    Ways ways(size.width, std::move(frontiers), meter_);
    for (int cell = row * size.width; cell < size.area(); ++cell) {
        ways.advance(*strip_, cell, meter_);
        onProgress((cell + 1.0) / size.area());
    }
    const std::vector<Word> words = ways.total();
    BigCount total;
    return import_bits(total, words.begin(), words.end(), 64, false);
}

} // namespace triptych::tiling
