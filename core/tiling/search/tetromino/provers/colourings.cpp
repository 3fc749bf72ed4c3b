#include "core/tiling/search/tetromino/provers/colourings.h"

#include <algorithm>
#include <utility>

namespace triptych::tiling {
namespace {

/// No placement spans more cell numbers.
int bandOf(const Field& field) {
    return 3 * field.steps()[1] + 1;
}

/// A sum of placements modulo 256: how often it covers the cells from `first` on, and its pieces of each
/// kind.
struct Blend {
    int first = 0;
    std::vector<std::uint8_t> cover;
    Mix pieces;

    void add(int factor, const Blend& other) {
        std::uint8_t* target = &cover[other.first - first];
        for (const std::uint8_t times : other.cover) {
            *target = static_cast<std::uint8_t>(*target + factor * times);
            ++target;
        }
        for (const Tetromino kind : allTetrominoes)
            pieces[kind] = (pieces[kind] + factor * other.pieces[kind]) & 255;
    }
};

/// Elimination over a ring with zero divisors (Howell's form): each cell keeps the blend that begins on it
/// with the fewest factors 2, and the multiple of that blend which no longer covers the cell is eliminated in
/// turn.
class Elimination {
public:
    Elimination(const Field& field, Meter& meter) : meter_(meter), pivots_(field.extent() + bandOf(field)) {}

    /// Blends must come in the order of their first cells, and be equally long. Visits the pieces of each
    /// blend that turns out to cover nothing.
    template <typename Visit>
    void take(Blend blend, Visit onEmpty) {
        for (std::vector pending{std::move(blend)}; !pending.empty();) {
            Blend next = std::move(pending.back());
            pending.pop_back();
            if (reduce(next)) {
                onEmpty(next.pieces);
                continue;
            }
            Blend doubled{next.first, std::vector<std::uint8_t>(next.cover.size())};
            doubled.add(256 >> std::countr_zero(next.cover[0]), next);
            pending.push_back(std::move(doubled));
            if (Blend former = std::exchange(pivots_[next.first], next); !former.cover.empty()) {
                former.cover.resize(next.cover.size());
                pending.push_back(std::move(former));
            }
        }
    }

    /// Clears cells with the pivots. If one cannot be cleared, the blend is made to begin on it.
    bool reduce(Blend& blend) {
        for (int cell = 0; cell < std::ssize(blend.cover); ++cell) {
            const std::uint8_t times = blend.cover[cell];
            if (times == 0)
                continue;
            const Blend& pivot = pivots_[blend.first + cell];
            if (pivot.cover.empty() || std::countr_zero(times) < std::countr_zero(pivot.cover[0])) {
                blend.cover.erase(blend.cover.begin(), blend.cover.begin() + cell);
                blend.first += cell;
                return false;
            }
            meter_.spend(4 + std::ssize(pivot.cover) / 16);
            blend.add(-quotient(times, pivot.cover[0]), pivot);
        }
        return true;
    }

private:
    /// An odd number is its own inverse modulo 8, and each of Newton's steps doubles the bits that are right.
    static int quotient(std::uint8_t dividend, std::uint8_t divisor) {
        const int twos = std::countr_zero(divisor);
        const unsigned odd = divisor >> twos;
        unsigned inverse = odd;
        for (int step = 0; step < 2; ++step)
            inverse *= 2 - odd * inverse;
        return static_cast<int>((dividend >> twos) * inverse & 255);
    }

    Meter& meter_;
    std::vector<Blend> pivots_;
};

} // namespace

Colourings::Colourings(const Field& field, Meter& meter)
    : pieces_(static_cast<int>(field.openCells().size()) / 4) {
    const MemoryClaim claim(meter, bytesFor(field));
    std::vector<Placement> placements;
    for (const int anchor : field.openCells())
        field.forEachWithNth(anchor, 0, [&](Placement placement) { placements.push_back(placement); });
    std::ranges::copy_if(allTetrominoes, std::back_inserter(kinds_), [&](Tetromino kind) {
        return std::ranges::any_of(placements, [&](Placement one) { return field.kindOf(one) == kind; });
    });
    digitBits_ = kinds_.size() > 1 ? 6 / static_cast<int>(kinds_.size() - 1) : 0;

    // Two solutions differ by a blend that covers nothing, so the remainders of those form a group.
    const auto allow = [&](const Mix& change) {
        if ((shifted(1, change) & possible_) == 0)
            for (int times = 1; times < modulus(); ++times)
                possible_ |= shifted(possible_, change);
    };
    Elimination elimination(field, meter);
    for (const Placement placement : placements) {
        Blend blend{placement.anchor, std::vector<std::uint8_t>(bandOf(field))};
        for (const int cell : field.cellsOf(placement))
            blend.cover[cell - placement.anchor] = 1;
        blend.pieces[field.kindOf(placement)] = 1;
        elimination.take(std::move(blend), allow);
    }
    Blend missing{0, std::vector<std::uint8_t>(field.extent() + bandOf(field))};
    for (const int cell : field.openCells())
        missing.cover[cell] = 255;
    possible_ = elimination.reduce(missing) ? shifted(possible_, missing.pieces) : 0;
}

Work Colourings::costFor(const Field& field) {
    return Work{field.placementsOn(field.openCells())} * bandOf(field) * (4 + bandOf(field) / 16) / 2;
}

std::size_t Colourings::bytesFor(const Field& field) {
    return field.extent() * (sizeof(Blend) + bandOf(field) + shapeCount * sizeof(Placement));
}

std::uint64_t Colourings::shifted(std::uint64_t set, const Mix& by) const {
    std::uint64_t moved = 0;
    for (; set != 0; set &= set - 1) {
        int bit = 0;
        for (int digit = 0; digit + 1 < std::ssize(kinds_); ++digit)
            bit |= ((std::countr_zero(set) >> digit * digitBits_) + by[kinds_[digit]]) % modulus()
                   << digit * digitBits_;
        moved |= std::uint64_t{1} << bit;
    }
    return moved;
}

// Mix with given remainders change in steps of the modulus, so they reach every fitting sum between the
// least and the most.
bool Colourings::refute(const Range& range) const {
    const int mask = modulus() - 1;
    for (std::uint64_t bits = possible_; bits != 0; bits &= bits - 1) {
        int digits = std::countr_zero(bits);
        int rest = pieces_;
        Range fitting;
        bool fits = true;
        for (const Tetromino kind : kinds_) {
            const int remainder = kind == kinds_.back() ? rest : digits;
            fitting.least[kind] = range.least[kind] + ((remainder - range.least[kind]) & mask);
            fitting.most[kind] = range.most[kind] - ((range.most[kind] - remainder) & mask);
            fits = fits && fitting.least[kind] <= fitting.most[kind];
            rest -= digits & mask;
            digits >>= digitBits_;
        }
        if (fits && fitting.least.total() <= pieces_ && pieces_ <= fitting.most.total())
            return false;
    }
    return true;
}

} // namespace triptych::tiling
