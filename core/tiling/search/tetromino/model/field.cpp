#include "core/tiling/search/tetromino/model/field.h"

#include <algorithm>

namespace triptych::tiling {

Field::Field(const Problem& problem)
    : stride_(problem.board.size().width + margin),
      coverings_(stride_ * (problem.board.size().height + 2 * margin)), colours_(coverings_.size()) {
    listShapes();
    for (int side = 0; side < 4; ++side)
        links_[side] = alsoCovering(steps()[side]);
    for (int number = 0; number < extent(); ++number)
        if (const Cell cell = cellAt(number); problem.board.isFree(cell))
            colours_[number] = (cell.x + cell.y) % 2 == 0 ? 1 : -1;

    for (int number = 0; number < extent(); ++number)
        if (isOpen(number))
            openCells_.push_back(number);
    addPlacements(kindsInPlay(problem));
}

void Field::listShapes() {
    int shape = 0;
    for (const Tetromino kind : allTetrominoes) {
        for (const Piece& turn : turnsOf(kind)) {
            shapes_[shape] = turn.movedBy(Cell{} - turn.cells[0]);
            std::ranges::transform(shapes_[shape].cells, offsets_[shape].begin(),
                                   [&](Cell cell) { return cell.y * stride_ + cell.x; });
            ++shape;
        }
    }
}

void Field::addPlacements(TetrominoSet kinds) {
    for (const int anchor : openCells_) {
        for (int shape = 0; shape < shapeCount; ++shape) {
            const auto cells = cellsOf({anchor, shape});
            if (kinds[kindOf({anchor, shape})] && isOpen(cells[1]) && isOpen(cells[2]) && isOpen(cells[3]))
                for (int nth = 0; nth < 4; ++nth)
                    coverings_[cells[nth]][nth] |= 1U << shape;
        }
    }
}

std::vector<Cell> Field::cellsAt(std::span<const int> cells) const {
    std::vector<int> sorted(cells.begin(), cells.end());
    std::ranges::sort(sorted);
    std::vector<Cell> places(sorted.size());
    std::ranges::transform(sorted, places.begin(), [&](int cell) { return cellAt(cell); });
    return places;
}

Piece Field::pieceOf(Placement placement) const {
    return shapes_[placement.shape].movedBy(cellAt(placement.anchor));
}

Placement Field::placementOf(const Piece& piece) const {
    Placement found;
    if (const int anchor = numberOf(piece.cells[0]); anchor >= 0 && anchor < extent())
        forEachWithNth(anchor, 0, [&](Placement placement) {
            const auto isAt = [this](int number, Cell cell) { return cellAt(number) == cell; };
            if (shapes_[placement.shape].kind == piece.kind &&
                std::ranges::equal(cellsOf(placement), piece.cells, isAt))
                found = placement;
        });
    return found;
}

int Field::placementsOver(int cell) const {
    int placements = 0;
    for (const std::uint32_t shapes : coverings_[cell])
        placements += std::popcount(shapes);
    return placements;
}

int Field::placementsOn(std::span<const int> cells) const {
    int placements = 0;
    for (const int anchor : cells)
        placements += std::popcount(coverings_[anchor][0]);
    return placements;
}

void Field::remove(Placement placement) {
    const auto cells = cellsOf(placement);
    for (int nth = 0; nth < 4; ++nth)
        coverings_[cells[nth]][nth] &= ~(1U << placement.shape);
}

Covering Field::alsoCovering(int offset) const {
    Covering covering{};
    for (int shape = 0; shape < shapeCount; ++shape)
        for (int nth = 0; nth < 4; ++nth)
            for (const int other : offsets_[shape])
                if (other - offsets_[shape][nth] == offset)
                    covering[nth] |= 1U << shape;
    return covering;
}

std::vector<int> Flood::around(int start, std::size_t limit) {
    visits_[start] = ++visit_;
    std::vector<int> cells{start};
    for (std::size_t next = 0; next < cells.size() && cells.size() < limit; ++next) {
        field_.forEachLinked(cells[next], [&](int neighbour) {
            if (visits_[neighbour] != visit_ && cells.size() < limit) {
                visits_[neighbour] = visit_;
                cells.push_back(neighbour);
            }
        });
    }
    return cells;
}

} // namespace triptych::tiling
