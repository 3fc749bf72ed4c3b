#include "core/tiling/search/counting/orbit_moves.h"

#include "core/tiling/search/tetromino/provers/presolve.h"

#include <bit>
#include <set>

namespace triptych::tiling {

OrbitMoves::OrbitMoves(const Symmetry& symmetry, const Problem& problem, Meter& meter)
    : symmetry_(symmetry), problem_(problem), meter_(meter), memory_(meter, 0),
      orbitOf_(problem.board.size(), -1), counters_(problem.kinds.size()) {
    for (int kind = 0; const Stock& stock : problem.kinds) {
        Counter& counter = counters_[kind];
        counter = {.least = stock.least, .stops = problem.isPlentiful(stock)};
        counter.top = counter.stops ? stock.least : stock.most;
        for (const Cells& pose : stock.most > 0 ? stock.poses : std::vector<Cells>())
            kindOfPose_.emplace(normalised(pose), kind);
        ++kind;
    }
    if (problem.set.isTheSeven() && !problem.hasGaps()) {
        addTetrominoMoves();
    } else {
        addOrbits(problem.cellsInSweepOrder());
        for (int kind = 0; kind < problem.kindCount(); ++kind)
            if (problem.kinds[kind].most > 0)
                problem.forEachPlace(
                    kind, meter, [&](const Cells& pose, Cell first) { addMove(pieceAt(kind, pose, first)); });
    }
    layOutCounters(lendBits());
}

void OrbitMoves::addOrbits(const Cells& cells) {
    for (const Cell first : cells) {
        if (orbitOf_[first] >= 0)
            continue;
        for (Cell cell = first; orbitOf_[cell] < 0; cell = symmetry_(cell))
            orbitOf_[cell] = steps();
        memory_.grow(2 * sizeof(Orbit));
        orbits_.push_back({first});
    }
}

/// The presolve of the seven leaves fewer placements, and knows a narrow way across each region.
void OrbitMoves::addTetrominoMoves() {
    const Presolve presolve(problem_, meter_);
    if (presolve.obstacle)
        return addOrbits(problem_.cellsInSweepOrder());
    for (const Region& region : presolve.regions) {
        const auto sweep = Sweep::across(presolve.field, region.cells(), meter_, Sweep::Fit::Loose);
        if (!sweep)
            throw Halt{Limit::Size};
        for (int step = 0; step < sweep->steps(); ++step)
            addOrbits({presolve.field.cellAt(sweep->cellAt(step))});
    }
    for (const int anchor : presolve.field.openCells()) {
        presolve.field.forEachWithNth(anchor, 0, [&](Placement placement) {
            if (const Piece piece = presolve.field.pieceOf(placement); problem_.kinds[piece.kind].most > 0)
                addMove(piece);
        });
    }
}

/// Only the least piece of an orbit adds it, and only if its pieces are of the set and do not overlap.
void OrbitMoves::addMove(const Piece& piece) {
    meter_.spend(Work{100} * std::ssize(piece.cells));
    Move move;
    const auto count = [&](int kind) {
        if (counters_[kind].top > 0)
            move.counters.push_back(&counters_[kind]);
    };
    count(piece.kind);
    Cells cells = piece.cells;
    for (Cells image = symmetry_(piece.cells); image != piece.cells; image = symmetry_(image)) {
        const auto kind = kindOfPose_.find(normalised(image));
        if (image < piece.cells || kind == kindOfPose_.end())
            return;
        count(kind->second);
        cells.insert(cells.end(), image.begin(), image.end());
    }
    std::ranges::sort(cells);
    if (std::ranges::adjacent_find(cells) != cells.end())
        return;
    for (const Cell cell : piece.cells)
        move.orbits.push_back(orbitOf_[cell]);
    const auto [first, last] = std::ranges::minmax(move.orbits);
    orbits_[first].isCoveredAlone |= first == last;
    memory_.grow(3 * sizeof(Move) + sizeof(int) * move.orbits.size());
    orbits_[first].moves.push_back(std::move(move));
    ++size_;
}

/// Returns how many it takes. The top bit of the first word stays clear, as WordTable needs.
int OrbitMoves::lendBits() {
    std::set<int> spare;
    int bits = 0;
    for (int step = 0; step < steps(); ++step) {
        const auto lend = [&](int number) {
            Orbit& orbit = orbits_[number];
            if (orbit.bit >= 0)
                return;
            bits += int{spare.empty() && bits == 63};
            orbit.bit = spare.empty() ? bits++ : spare.extract(spare.begin()).value();
            orbit.lentSince = step;
        };
        meter_.spend(100 + 20 * std::ssize(at(step)));
        lend(step);
        for (const Move& move : at(step))
            std::ranges::for_each(move.orbits, lend);
        spare.insert(bitOf(step));
    }
    return bits;
}

void OrbitMoves::layOutCounters(int firstBit) {
    int bit = firstBit;
    for (Counter& counter : counters_) {
        const auto width = static_cast<int>(std::bit_width(static_cast<unsigned>(counter.top)));
        if (width == 0)
            continue;
        if (bit % 64 + width > 63)
            bit += 64 - bit % 64;
        counter.word = bit / 64;
        counter.shift = bit % 64;
        counter.mask = (std::uint64_t{1} << width) - 1;
        bit += width;
    }
    words_ = std::max(1, (bit + 63) / 64);
}

std::vector<int> OrbitMoves::bitsOf(std::vector<int> orbits) const {
    for (int& orbit : orbits)
        orbit = bitOf(orbit);
    return orbits;
}

std::vector<int> OrbitMoves::orbitsBeside(int orbit) const {
    std::vector<int> beside;
    for (const Cell side : sides)
        if (const Cell cell = orbits_[orbit].cell + side;
            problem_.board.isFree(cell) && orbitOf_[cell] != orbit)
            beside.push_back(orbitOf_[cell]);
    return beside;
}

// Pieces are connected, so a move that covers several orbits covers a neighbour of each.
std::vector<OrbitMoves::Trap> OrbitMoves::trapsOf(int step, const Move& move) const {
    std::set<int> beside;
    for (const int orbit : move.orbits)
        for (const int neighbour : orbitsBeside(orbit))
            if (neighbour > step && !orbits_[neighbour].isCoveredAlone &&
                std::ranges::count(move.orbits, neighbour) == 0)
                beside.insert(neighbour);
    const auto hasBit = [&](int orbit) { return orbits_[orbit].lentSince <= step; };
    std::vector<Trap> traps;
    for (const int orbit : beside) {
        std::vector<int> walls = orbitsBeside(orbit);
        std::erase_if(walls, [&](int wall) { return wall < step; });
        if (!std::ranges::all_of(walls, hasBit))
            continue;
        Trap& trap = traps.emplace_back(Trap{bitsOf(walls), bitsOf(walls)});
        if (hasBit(orbit))
            trap.cellAndWalls.push_back(bitOf(orbit));
    }
    return traps;
}

bool OrbitMoves::meetsLeastCounts(const std::uint64_t* state) const {
    return std::ranges::all_of(counters_,
                               [&](const Counter& counter) { return counter.in(state) >= counter.least; });
}

} // namespace triptych::tiling
