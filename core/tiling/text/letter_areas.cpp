#include "core/tiling/text/letter_areas.h"

#include "core/common/grid_walks.h"
#include "core/tiling/search/problem.h"
#include "core/tiling/search/tuning.h"
#include "core/tiling/solve.h"

namespace triptych::tiling {

std::vector<LetterArea> areasOfMarks(const std::vector<std::string>& rows,
                                     const std::function<bool(char)>& isWanted) {
    const Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    Grid<bool> isTaken(size);
    std::vector<LetterArea> areas;
    for (int index = 0; index < size.area(); ++index) {
        const Cell start = size.cellAt(index);
        const char mark = rows[start.y][start.x];
        if (isTaken[start] || !isWanted(mark))
            continue;
        Cells cells{start};
        isTaken[start] = true;
        floodFrom(start, [&](Cell cell) {
            if (!size.contains(cell) || isTaken[cell] || rows[cell.y][cell.x] != mark)
                return false;
            isTaken[cell] = true;
            cells.push_back(cell);
            return true;
        });
        std::ranges::sort(cells, readsBefore);
        areas.push_back({mark, std::move(cells)});
    }
    return areas;
}

Split splitInto(const Cells& area, const PieceSet& set, const std::vector<int>& kinds, const Budget& budget,
                Splitting splitting) {
    const Cells shape = normalised(area);
    if (std::ranges::all_of(kinds, [&](int kind) { return set[kind].shape.size() > area.size(); }))
        return {{}, area};
    for (const int kind : kinds)
        if (set[kind].shape.size() == shape.size() && std::ranges::binary_search(set[kind].poses(), shape))
            return {Pieces{{kind, area}}};

    Board board(extentOf(shape), Board(extentOf(shape)).freeCells());
    for (const Cell cell : shape)
        board.setHole(cell, false);
    Counts wanted{std::vector<int>(set.size())};
    for (const int kind : kinds)
        wanted.values[kind] = 1;
    Result result = solve({board, set.withAnyNumberOf(wanted), {}, Objective::AnyTiling},
                          withinWork(budget, tuning::workOnLetters),
                          {.packs = splitting == Splitting::AsFarAsItGoes, .explains = false});
    Split split{.limit = result.status == Status::Unknown ? result.limit() : std::nullopt};
    const Cell offset = area.front() - shape.front();
    for (const Piece& piece : result.pieces)
        split.pieces.push_back(piece.movedBy(offset));
    split.leftOver = Piece{0, board.without(result.pieces).freeCells()}.movedBy(offset).cells;
    return split;
}

} // namespace triptych::tiling
