#include "ui/tiling/draw/board_sheet.h"

#include "core/tiling/reading.h"
#include "core/tiling/sets/text/answers.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace triptych::ui {
namespace {

using tiling::sets::PieceSet;

Sheet sheetOfBoard(const tiling::Board& board, const tiling::Tiles& pins) {
    Sheet sheet{Grid<bool>(board.size())};
    for (const Cell hole : board.holes())
        sheet.solid[hole] = true;
    for (const tiling::Tile& pin : pins)
        sheet.figures.push_back({pin.cells, true, pin.kind});
    return sheet;
}

/// It keeps its kind if that can lie so, and else takes one that can, as a mirrored L becomes a J.
std::optional<tiling::Tile> tileOfFigure(const Figure& figure, const PieceSet& set) {
    tiling::Tile tile{0, figure.cells};
    std::ranges::sort(tile.cells, tiling::readsBefore);
    const tiling::sets::Shape pose = tiling::sets::normalised(tile.cells);
    for (int tried = 0; tried < set.size(); ++tried) {
        tile.kind = (figure.kind + tried) % set.size();
        if (std::ranges::binary_search(tiling::sets::posesOf(set.kinds[tile.kind].shape, set.flips), pose))
            return tile;
    }
    return std::nullopt;
}

/// Of pins that overlap, the later stays.
tiling::sets::SetPuzzle puzzleOnSheet(const Sheet& sheet, const PieceSet& set) {
    const Size size = sheet.solid.size();
    tiling::sets::SetPuzzle puzzle{tiling::Board(size), set};
    for (int index = 0; index < size.area(); ++index)
        puzzle.board.setHole(size.cellAt(index), sheet.solid.values()[index]);
    tiling::Board unpinned = puzzle.board;
    for (const Figure& figure : sheet.figures | std::views::reverse) {
        const auto pin = tileOfFigure(figure, set);
        if (!pin || !std::ranges::all_of(pin->cells, [&](Cell cell) { return unpinned.isFree(cell); }))
            continue;
        puzzle.pins.push_back(*pin);
        for (const Cell cell : pin->cells)
            unpinned.setHole(cell);
    }
    std::ranges::reverse(puzzle.pins);
    return puzzle;
}

void swapHands(tiling::Puzzle& puzzle) {
    using enum tiling::Kind;
    for (const auto& [left, right] : {std::pair{L, J}, {S, Z}}) {
        const bool hadLeft = puzzle.kinds.contains(left);
        puzzle.kinds.set(left, puzzle.kinds.contains(right));
        puzzle.kinds.set(right, hadLeft);
        if (puzzle.exactly)
            std::swap((*puzzle.exactly)[left], (*puzzle.exactly)[right]);
    }
}

/// The pins that a grid's letters spell. Where one letter runs over several pieces, the solver finds their
/// borders.
tiling::Tiles pinsSpelledBy(std::string_view text, Size size, const PieceSet& set) {
    const QString cells = QString::fromStdString(std::string(text)).remove(QRegularExpression(R"(\s)"));
    const std::string letters = tiling::sets::lettersOf(set);
    // It runs on the GUI thread. Letters that take longer are left as free cells.
    const Budget budget = Budget().within(Budget::Seconds(0.5));
    tiling::Tiles pins;
    for (int kind = 0; kind < set.size() && cells.size() == size.area(); ++kind) {
        if (!cells.contains(letters[kind]))
            continue;
        tiling::sets::SetPuzzle ofKind{tiling::Board(size), {{set.kinds[kind]}, set.flips}};
        ofKind.set.kinds.front().least = 0;
        ofKind.set.kinds.front().most = tiling::sets::anyNumber;
        for (int index = 0; index < size.area(); ++index)
            ofKind.board.setHole(size.cellAt(index), cells[index] != letters[kind]);
        for (const tiling::Tile& tile : tiling::sets::solve(ofKind, budget).tiles)
            pins.push_back({kind, tile.cells});
    }
    return pins;
}

} // namespace

Sheet BoardSheet::sheet() const {
    const tiling::SeededPuzzle& board = document_.currentPuzzle();
    Sheet whole = sheetOfBoard(board.puzzle.board, pinsOf(board));
    whole.labels = board.labels;
    return whole;
}

QString BoardSheet::draw(const QString& name, const Sheet& drawn) const {
    document_.redoStroke(name, document_.onBoard([&](tiling::SeededPuzzle& board) {
        tiling::sets::SetPuzzle fresh = puzzleOnSheet(drawn, rulesOf(board).set);
        board.puzzle.board = std::move(fresh.board);
        setPins(board, std::move(fresh.pins));
        board.labels = drawn.labels;
        if (drawn.isMirrored)
            swapHands(board.puzzle);
    }));
    return {};
}

std::string BoardSheet::write(const Sheet& part) const {
    const tiling::sets::SetPuzzle puzzle = puzzleOnSheet(part, rulesOf(document_.currentPuzzle()).set);
    return tiling::sets::writeGrid(puzzle, puzzle.pins);
}

std::optional<Sheet> BoardSheet::read(std::string_view text) const {
    const PieceSet set = rulesOf(document_.currentPuzzle()).set;
    const std::vector<tiling::Board> boards =
        tiling::readBoards(tiling::sets::withoutPieces(text, set), size());
    if (boards.size() > 1)
        return std::nullopt;
    return sheetOfBoard(boards.front(), pinsSpelledBy(text, boards.front().size(), set));
}

} // namespace triptych::ui
