#include "core/tiling/text/letter_areas.h"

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
        for (std::size_t next = 0; next < cells.size(); ++next) {
            for (const Cell side : sides) {
                if (const Cell cell = cells[next] + side;
                    size.contains(cell) && !isTaken[cell] && rows[cell.y][cell.x] == mark) {
                    isTaken[cell] = true;
                    cells.push_back(cell);
                }
            }
        }
        std::ranges::sort(cells, readsBefore);
        areas.push_back({mark, std::move(cells)});
    }
    return areas;
}

Split splitInto(const Cells& area, const PieceSet& set, const std::vector<int>& kinds, const Budget& budget) {
    const Cells shape = normalised(area);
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
                          withinWork(budget, tuning::workOnLetters), {.triesFlips = false});
    if (!hasSolution(result.status))
        return {std::nullopt, isProved(result.status)};
    for (Piece& piece : result.pieces)
        piece = piece.movedBy(area.front() - shape.front());
    return {std::move(result.pieces)};
}

} // namespace triptych::tiling
