#include "ui/tiling/draw/board_sheet.h"

#include "core/tiling/reading.h"
#include "core/tiling/writing.h"

#include <algorithm>
#include <ranges>

namespace triptych::ui {
namespace {

using tiling::PieceSet;

Sheet sheetOfBoard(const tiling::Board& board, const tiling::Pieces& pins) {
    Sheet sheet{Grid<bool>(board.size())};
    for (const Cell hole : board.holes())
        sheet.solid[hole] = true;
    for (const tiling::Piece& pin : pins)
        sheet.figures.push_back({pin.cells, true, pin.kind});
    return sheet;
}

/// It keeps its kind if that can lie so, and else takes one that can, as a mirrored L becomes a J.
std::optional<tiling::Piece> pieceOfFigure(const Figure& figure, const PieceSet& set) {
    tiling::Piece piece{0, figure.cells};
    std::ranges::sort(piece.cells, tiling::readsBefore);
    const tiling::Cells pose = tiling::normalised(piece.cells);
    for (int tried = 0; tried < set.size(); ++tried) {
        piece.kind = (figure.kind + tried) % set.size();
        if (std::ranges::binary_search(set[piece.kind].poses(), pose))
            return piece;
    }
    return std::nullopt;
}

/// Of pins that overlap, the later stays.
tiling::Puzzle puzzleOnSheet(const Sheet& sheet, const PieceSet& set) {
    const Size size = sheet.solid.size();
    tiling::Puzzle puzzle{tiling::Board(size), set};
    for (int index = 0; index < size.area(); ++index)
        puzzle.board.setHole(size.cellAt(index), sheet.solid.values()[index]);
    tiling::Board unpinned = puzzle.board;
    for (const Figure& figure : sheet.figures | std::views::reverse) {
        const auto pin = pieceOfFigure(figure, set);
        if (!pin || !unpinned.hasRoomFor(*pin))
            continue;
        puzzle.pins.push_back(*pin);
        for (const Cell cell : pin->cells)
            unpinned.setHole(cell);
    }
    std::ranges::reverse(puzzle.pins);
    return puzzle;
}

/// L trades its copies with J, and Z with S.
PieceSet withHandsSwapped(PieceSet seven) {
    for (const auto& [left, right] : {std::pair{"L", "J"}, {"Z", "S"}}) {
        const tiling::PieceKind one = seven[*seven.find(left)];
        const tiling::PieceKind other = seven[*seven.find(right)];
        seven = seven.withCopies(*seven.find(left), other.least, other.most)
                    .withCopies(*seven.find(right), one.least, one.most);
    }
    return seven;
}

} // namespace

Sheet BoardSheet::sheet() const {
    const tiling::SavedBoard& board = document_.board();
    Sheet whole = sheetOfBoard(board.puzzle.board, board.puzzle.pins);
    whole.labels = board.labels;
    return whole;
}

QString BoardSheet::draw(const QString& name, const Sheet& drawn) const {
    document_.redoStroke(name, document_.onBoard([&](tiling::SavedBoard& board) {
        tiling::Puzzle fresh = puzzleOnSheet(drawn, board.puzzle.set);
        board.puzzle.board = std::move(fresh.board);
        board.puzzle.pins = std::move(fresh.pins);
        board.labels = drawn.labels;
        if (drawn.isMirrored && board.puzzle.set.isTheSeven())
            board.puzzle.set = withHandsSwapped(board.puzzle.set);
    }));
    return {};
}

std::string BoardSheet::write(const Sheet& part) const {
    const tiling::Puzzle puzzle = puzzleOnSheet(part, document_.puzzle().set);
    return tiling::writeGrid(puzzle, puzzle.pins);
}

std::optional<Sheet> BoardSheet::read(std::string_view text) const {
    const auto boards = tiling::readBoards(text, document_.puzzle(), {"pins"}).value;
    if (boards.size() > 1)
        return std::nullopt;
    return sheetOfBoard(boards.front().puzzle.board, boards.front().puzzle.pins);
}

} // namespace triptych::ui
