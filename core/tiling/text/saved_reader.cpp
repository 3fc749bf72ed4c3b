#include "core/common/saved_file.h"
#include "core/common/text.h"
#include "core/tiling/checker.h"
#include "core/tiling/saved_boards.h"
#include "core/tiling/set_file.h"
#include "core/tiling/text/alphabet.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::tiling {
namespace {

Board readSavedRows(const SavedValue& value) {
    const std::vector<SavedValue> rows = value.items(maxBoardSide);
    const std::size_t width = rows.empty() ? 0 : rows.front().text().size();
    if (width == 0 || width > maxBoardSide)
        throw value.error(fmt::format("a board has from 1x1 cells to the limit of {0}x{0}", maxBoardSide));
    Board board({static_cast<int>(width), static_cast<int>(rows.size())});
    for (int y = 0; y < board.size().height; ++y) {
        const std::string row = rows[y].text();
        if (row.size() != width || !consistsOf(row, ".X"))
            throw rows[y].error(fmt::format("expected a row of {} cells, each . or X", width));
        for (int x = 0; x < board.size().width; ++x)
            board.setHole({x, y}, row[x] == 'X');
    }
    return board;
}

Cells readSavedCells(const SavedValue& list, Size size) {
    Cells cells;
    for (const SavedValue& cell : list.items(maxPieceCells))
        cells.push_back(cell.cell(size));
    std::ranges::sort(cells, readsBefore);
    if (std::ranges::adjacent_find(cells) != cells.end())
        throw list.error("a piece has a cell twice");
    if (const auto fault = faultOfShape(cells))
        throw list.error("a piece " + *fault);
    return cells;
}

int readTetromino(const SavedValue& value, std::string_view letter) {
    const std::size_t kind =
        letter.size() == 1 ? std::string_view("ioljtzs").find(lowerCase(letter)) : std::string_view::npos;
    if (kind == std::string_view::npos)
        throw value.error("a kind of piece is one of I O L J T Z S");
    return static_cast<int>(kind);
}

/// Each is a kind's index and then the indices of its cells, with spaces between those and commas between
/// pieces.
Pieces readPackedPieces(const SavedValue& value, Size size) {
    const std::string text = value.text();
    Pieces pieces;
    for (std::string_view rest = text, numbers; !(numbers = takeWord(rest, ",")).empty();) {
        Piece& piece = pieces.emplace_back(Piece{parseNumber<int>(takeWord(numbers)).value_or(-1)});
        for (std::string_view word;
             !(word = takeWord(numbers)).empty() && piece.cells.size() <= maxPieceCells;)
            piece.cells.push_back(size.cellAt(parseNumber<int>(word).value_or(size.area())));
        std::ranges::sort(piece.cells, readsBefore);
        if (std::ssize(pieces) > size.area())
            throw value.error("there are more pieces than cells");
    }
    return pieces;
}

Pieces readSavedPieces(const std::optional<SavedValue>& list, const Puzzle& puzzle) {
    if (!list)
        return {};
    const Size size = puzzle.board.size();
    Pieces pieces = list->isList() ? Pieces() : readPackedPieces(*list, size);
    for (const SavedValue& piece : list->isList() ? list->items(anyNumber) : std::vector<SavedValue>())
        pieces.push_back({puzzle.set.isTheSeven() ? readTetromino(piece["kind"], piece["kind"].text())
                                                  : piece["piece"].integer(0, puzzle.set.size() - 1),
                          readSavedCells(piece["cells"], size)});
    if (const auto misfit = findMisfit(puzzle.board, puzzle.set, pieces))
        throw list->error(misfit->text);
    return pieces;
}

PieceKind readSavedKind(const SavedValue& value, Motion motion) {
    PieceKind kind{value["name"].text(),
                   normalised(readSavedCells(value["cells"], {maxPieceCells, maxPieceCells})),
                   value["least"].integer(0, anyNumber), 0, motion};
    if (const auto fault = faultOfName(kind.name))
        throw value["name"].error(*fault);
    kind.most = value["most"].integer(kind.least, anyNumber);
    if (const auto own = value.find("motion")) {
        const auto named = motionNamed(own->text());
        if (!named)
            throw own->error("a motion is free, one-sided or fixed");
        kind.motion = *named;
    }
    if (const auto colour = value.find("colour"))
        kind.colour = colour->integer(0, 0xFFFFFF);
    return kind;
}

PieceSet readSavedSet(const SavedValue& value, const std::vector<SavedBoard>& earlier) {
    if (const auto source = value.find("of_board")) {
        const auto count = static_cast<int>(earlier.size());
        const int index = source->integer(0, count);
        if (index == count || earlier[index].puzzle.set.isTheSeven())
            throw source->error("expected the index of an earlier board with a set");
        return earlier[index].puzzle.set;
    }
    const Motion motion = value["flips"].boolean() ? Motion::Free : Motion::OneSided;
    std::vector<PieceKind> kinds;
    for (const SavedValue& kind : value["pieces"].items(maxKinds)) {
        kinds.push_back(readSavedKind(kind, motion));
        if (std::ranges::count(kinds, kinds.back().name, &PieceKind::name) > 1)
            throw kind["name"].error("this name is used twice");
    }
    if (kinds.empty())
        throw value["pieces"].error("a set has at least one piece");
    const PieceSet set(std::move(kinds));
    return !earlier.empty() && earlier.back().puzzle.set == set ? earlier.back().puzzle.set : set;
}

void readSavedSeven(const SavedValue& value, Puzzle& puzzle) {
    Counts counts = puzzle.set.countsOf({});
    if (const auto exactly = value.find("exactly")) {
        for (int kind = 0; kind < puzzle.set.size(); ++kind)
            counts.values[kind] = (*exactly)[puzzle.set[kind].name].integer(0, SavedBoards::maxTetrominoes);
        puzzle.set = puzzle.set.withExactly(counts);
        puzzle.objective = Objective::AnyTiling;
    } else if (const auto kinds = value.find("kinds")) {
        for (const char letter : kinds->text())
            counts.values[readTetromino(*kinds, {&letter, 1})] = 1;
        if (counts.fewest() == 0)
            puzzle.set = puzzle.set.withAnyNumberOf(counts);
    }
}

Answer readSavedAnswer(const SavedValue& value) {
    Answer answer;
    for (const SavedValue& item : value.items(maxBoardSide)) {
        const std::string& row = answer.rows.emplace_back(item.text());
        if (row.empty() || std::ssize(row) > maxBoardSide || !std::ranges::all_of(row, isAnswerMark))
            throw item.error(
                fmt::format("expected a row of 1 to {} letters, holes and free cells", maxBoardSide));
    }
    return answer;
}

SavedBoard readSavedBoard(const SavedValue& value, const std::vector<SavedBoard>& earlier) {
    SavedBoard board{.puzzle = {readSavedRows(value["rows"])}, .name = readPuzzleName(value)};
    Puzzle& puzzle = board.puzzle;
    const auto set = value.find("set");
    if (set) {
        puzzle.set = readSavedSet(*set, earlier);
        puzzle.objective = Objective::AnyTiling;
    } else {
        readSavedSeven(value, puzzle);
    }
    if (value.isSet("fit"))
        puzzle.objective = Objective::Fit;
    puzzle.pins = readSavedPieces(set ? set->find("pinned") : value.find("pins"), puzzle);
    board.precedent.pieces = readSavedPieces(set ? set->find("laid") : value.find("shown"), puzzle);
    if (const auto answer = value.find("answer"))
        board.answer = readSavedAnswer(*answer);
    if (const auto seed = value.find("seed"))
        board.seed = seed->seed();
    for (const SavedValue& label : value.itemsUnder("labels", anyNumber))
        board.labels[label["cell"].cell(puzzle.board.size())] = label["text"].text();
    return board;
}

} // namespace

SavedBoards readSavedBoards(std::string_view bytes) {
    const SavedValue root = SavedValue::parse(bytes, {SavedBoards::kind,
                                                      SavedBoards::newestFormat,
                                                      {{"boards", maxBoardsInFile},
                                                       {"rows", maxBoardSide},
                                                       {"pieces", maxKinds},
                                                       {"pins", SavedBoards::maxTetrominoes},
                                                       {"shown", SavedBoards::maxTetrominoes}}});
    SavedBoards saved{.boards = {}};
    for (const SavedValue& board : root["boards"].items(maxBoardsInFile))
        saved.boards.push_back(readSavedBoard(board, saved.boards));
    if (saved.boards.empty())
        throw root["boards"].error("a document has at least one board");
    if (const auto codeBytes = root.find("code_bytes"))
        saved.codeBytes = codeBytes->integer(1, SavedBoards::maxCodeBytes);
    return saved;
}

} // namespace triptych::tiling
