#include "core/tiling/search/tetromino/provers/sat_encoding.h"

#include <algorithm>

namespace triptych::tiling {
namespace {

constexpr Work workPerPlacement = 1'500;

} // namespace

Decision SatEncoding::solve(Layout& layout, Work effort) {
    credit_ += effort;
    if (credit_ <= 0 || (!solver_ && !write()))
        return Decision::Undecided;
    const Work workPerConflict = 10'000 + solver_->variableCount();
    const auto conflicts = static_cast<int>(std::clamp<Work>(credit_ / workPerConflict, 100, 1 << 30));
    credit_ -= conflicts * workPerConflict;
    const Decision decision = solver_->solve(conflicts, meter_.budget());
    meter_.poll();
    if (decision != Decision::Found)
        return decision;
    for (int variable = 1; variable <= std::ssize(placements_); ++variable)
        if (solver_->isTrue(variable))
            layout.overlay({&placements_[variable - 1], 1});
    return Decision::Found;
}

/// False if the credit or the memory falls short.
bool SatEncoding::write() {
    // With room for the clauses that the solver will learn.
    constexpr std::size_t bytesPerPlacement = 6'000;
    const Work placements = field_.placementsOn(cells_);
    if (credit_ < 2 * placements * workPerPlacement || !meter_.canSpare(placements * bytesPerPlacement))
        return false;
    credit_ -= placements * workPerPlacement;
    claim_.emplace(meter_, placements * bytesPerPlacement);
    solver_.emplace();

    std::vector<std::vector<int>> overCell(field_.extent());
    std::array<std::vector<int>, tetrominoCount> ofKind;
    for (const int anchor : cells_) {
        field_.forEachWithNth(anchor, 0, [&](Placement placement) {
            placements_.push_back(placement);
            const int variable = solver_->newVariable();
            ofKind[static_cast<std::size_t>(field_.kindOf(placement))].push_back(variable);
            for (const int cell : field_.cellsOf(placement))
                overCell[cell].push_back(variable);
        });
    }
    for (const int cell : cells_)
        requireExactlyOne(std::move(overCell[cell]));
    for (int kind = 0; wanted_ && kind < tetrominoCount; ++kind)
        requireBetween(binarySumOf(ofKind[kind]), wanted_->least.values[kind], wanted_->most.values[kind]);
    return true;
}

/// Forbids pairs within groups of a few; a new variable stands in for each group among the rest.
void SatEncoding::requireExactlyOne(std::vector<int> variables) {
    constexpr std::size_t groupSize = 6;
    meter_.spend(100 * std::ssize(variables));
    solver_->add(variables);
    for (std::size_t first = 0; first < variables.size(); first += groupSize) {
        const std::size_t end = std::min(first + groupSize, variables.size());
        if (end < variables.size())
            variables.push_back(solver_->newVariable());
        for (std::size_t one = first; one < end; ++one) {
            for (std::size_t other = first; other < one; ++other)
                solver_->add({-variables[one], -variables[other]});
            if (end < variables.size())
                solver_->add({-variables[one], variables.back()});
        }
    }
}

/// Lowest bit first. Bits of one weight are added up three at a time until one is left.
std::vector<int> SatEncoding::binarySumOf(std::vector<int> variables) {
    std::vector<int> bits;
    while (!variables.empty()) {
        std::vector<int> carries;
        for (std::size_t first = 0; first + 1 < variables.size();) {
            const std::size_t count = std::min<std::size_t>(3, variables.size() - first);
            const auto [sum, carry] = sumAndCarry(std::span(variables).subspan(first, count));
            variables.push_back(sum);
            carries.push_back(carry);
            first += count;
        }
        bits.push_back(variables.back());
        variables = std::move(carries);
    }
    return bits;
}

/// An adder for two or three bits, written out as its truth table.
std::pair<int, int> SatEncoding::sumAndCarry(std::span<const int> bits) {
    meter_.spend(600);
    const int sum = solver_->newVariable();
    const int carry = solver_->newVariable();
    for (unsigned ones = 0; ones < 1U << bits.size(); ++ones) {
        const int total = std::popcount(ones);
        std::vector<int> sumClause{total % 2 == 1 ? sum : -sum};
        std::vector<int> carryClause{total >= 2 ? carry : -carry};
        for (std::size_t index = 0; index < bits.size(); ++index) {
            const bool isOne = (ones >> index & 1) != 0;
            sumClause.push_back(isOne ? -bits[index] : bits[index]);
            // Two ones make a carry, and all zeros but one make none, whatever the remaining bit is.
            if (isOne == (total >= 2))
                carryClause.push_back(sumClause.back());
        }
        solver_->add(sumClause);
        if (total == 1 || total == 2)
            solver_->add(carryClause);
    }
    return {sum, carry};
}

/// A number exceeds `most` just if it has a one where `most` has a zero, and all the ones of `most` above.
void SatEncoding::requireAtMost(std::span<const int> bits, int most) {
    if (most < 0)
        return solver_->add({});
    if (most >> bits.size() != 0)
        return;
    std::vector<int> clause;
    for (std::size_t place = bits.size(); place-- > 0;) {
        clause.push_back(-bits[place]);
        if ((most >> place & 1) == 0) {
            solver_->add(clause);
            clause.pop_back();
        }
    }
}

/// Flipping all bits of a number reverses the order, which turns the lower bound into an upper one.
void SatEncoding::requireBetween(std::vector<int> bits, int least, int most) {
    requireAtMost(bits, most);
    for (int& bit : bits)
        bit = -bit;
    requireAtMost(bits, (1 << bits.size()) - 1 - least);
}

} // namespace triptych::tiling
