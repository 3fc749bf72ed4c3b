#include "core/tiling/saved_boards.h"

#include "core/common/saved_file.h"
#include "core/tiling/checker.h"
#include "core/tiling/reading.h"
#include "core/tiling/sets/text/saved_set.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace triptych::tiling {
namespace {

using OrderedJson = nlohmann::ordered_json;

std::string keyOf(Kind kind) {
    return {letterOf(kind)};
}

Board readSavedRows(const SavedValue& value) {
    const std::vector<SavedValue> rows = value.items(maxBoardSide);
    const std::size_t width = rows.empty() ? 0 : rows.front().text().size();
    if (width == 0 || width > maxBoardSide)
        throw value.error(fmt::format("a board has from 1x1 cells to the limit of {0}x{0}", maxBoardSide));
    Board board({static_cast<int>(width), static_cast<int>(rows.size())});
    for (int y = 0; y < board.size().height; ++y) {
        const std::string row = rows[y].text();
        if (row.size() != width || row.find_first_not_of(".X") != std::string::npos)
            throw rows[y].error(fmt::format("expected a row of {} cells, each . or X", width));
        for (int x = 0; x < board.size().width; ++x)
            board.setHole({x, y}, row[x] == 'X');
    }
    return board;
}

Kind readSavedKind(const SavedValue& value, std::string_view letter) {
    const auto kind = letter.size() == 1 ? kindOf(letter.front()) : std::nullopt;
    if (!kind)
        throw value.error("a kind of piece is one of I O L J T Z S");
    return *kind;
}

Piece readSavedPiece(const SavedValue& value, Size size) {
    Piece piece{readSavedKind(value["kind"], value["kind"].text())};
    const std::vector<SavedValue> cells = value["cells"].items(piece.cells.size());
    if (cells.size() != piece.cells.size())
        throw value["cells"].error("a piece has four cells");
    std::ranges::transform(cells, piece.cells.begin(),
                           [size](const SavedValue& cell) { return cell.cell(size); });
    std::ranges::sort(piece.cells, {}, [size](Cell cell) { return size.indexOf(cell); });
    return piece;
}

std::vector<Piece> readSavedPieces(const std::optional<SavedValue>& list, const Board& board) {
    std::vector<Piece> pieces;
    if (!list)
        return pieces;
    for (const SavedValue& piece : list->items(SavedBoards::maxPiecesOfAKind))
        pieces.push_back(readSavedPiece(piece, board.size()));
    if (const auto misfit = findMisfit(board, pieces))
        throw list->error(*misfit);
    return pieces;
}

SeededPuzzle readSavedBoard(const SavedValue& value) {
    Puzzle puzzle{readSavedRows(value["rows"])};
    puzzle.pins = readSavedPieces(value.find("pins"), puzzle.board);
    Precedent shown{readSavedPieces(value.find("shown"), puzzle.board)};
    if (const auto kinds = value.find("kinds")) {
        puzzle.kinds = {};
        for (const char letter : kinds->text())
            puzzle.kinds.set(readSavedKind(*kinds, {&letter, 1}));
    }
    if (const auto exactly = value.find("exactly")) {
        puzzle.exactly.emplace();
        for (const Kind kind : allKinds)
            (*puzzle.exactly)[kind] = (*exactly)[keyOf(kind)].integer(0, SavedBoards::maxPiecesOfAKind);
    }
    const auto seed = value.find("seed");
    SeededPuzzle board{std::move(puzzle), seed ? seed->seed() : 0, std::move(shown)};
    board.name = readPuzzleName(value);
    if (const auto set = value.find("set"))
        board.own = sets::readSavedSet(*set, board.puzzle.board);
    if (const auto labels = value.find("labels"))
        for (const SavedValue& label : labels->items(sets::anyNumber))
            board.labels[label["cell"].cell(board.puzzle.board.size())] = label["text"].text();
    return board;
}

OrderedJson savedPieceJson(const Piece& piece) {
    OrderedJson cells;
    for (const Cell cell : piece.cells)
        cells.push_back({cell.x, cell.y});
    return {{"kind", keyOf(piece.kind)}, {"cells", cells}};
}

OrderedJson savedBoardJson(const SeededPuzzle& seeded) {
    const Puzzle& puzzle = seeded.puzzle;
    std::vector<std::string> rows(puzzle.board.size().height, std::string(puzzle.board.size().width, '.'));
    for (const Cell hole : puzzle.board.holes())
        rows[hole.y][hole.x] = 'X';
    OrderedJson json{{"rows", rows}, {"seed", std::to_string(seeded.seed)}};
    if (!seeded.name.empty())
        json["name"] = seeded.name;
    std::string kinds;
    for (const Kind kind : allKinds) {
        if (puzzle.kinds.contains(kind))
            kinds += letterOf(kind);
        if (puzzle.exactly)
            json["exactly"][keyOf(kind)] = (*puzzle.exactly)[kind];
    }
    json["kinds"] = kinds;
    for (const Piece& pin : puzzle.pins)
        json["pins"].push_back(savedPieceJson(pin));
    for (const Piece& piece : seeded.precedent.pieces)
        if (std::ranges::all_of(piece.cells, [&](Cell cell) { return puzzle.board.isFree(cell); }))
            json["shown"].push_back(savedPieceJson(piece));
    if (seeded.own)
        json["set"] = sets::savedSetJson(*seeded.own, puzzle.board);
    for (const auto& [cell, text] : seeded.labels)
        if (puzzle.board.size().contains(cell))
            json["labels"].push_back({{"cell", {cell.x, cell.y}}, {"text", text}});
    return json;
}

} // namespace

SavedBoards readSavedBoards(std::string_view bytes) {
    const SavedValue root = SavedValue::parse(bytes, {SavedBoards::kind,
                                                      SavedBoards::newestFormat,
                                                      {{"boards", maxBoardsInFile},
                                                       {"rows", maxBoardSide},
                                                       {"pieces", sets::maxKinds},
                                                       {"pins", SavedBoards::maxPiecesOfAKind},
                                                       {"shown", SavedBoards::maxPiecesOfAKind}}});
    SavedBoards saved{.boards = {}};
    for (const SavedValue& board : root["boards"].items(maxBoardsInFile))
        saved.boards.push_back(readSavedBoard(board));
    if (saved.boards.empty())
        throw root["boards"].error("a document has at least one board");
    if (const auto codeBytes = root.find("code_bytes"))
        saved.codeBytes = codeBytes->integer(1, SavedBoards::maxCodeBytes);
    return saved;
}

std::string writeSavedBoards(const SavedBoards& saved) {
    std::size_t cells = 0;
    for (const SeededPuzzle& board : saved.boards)
        cells += board.puzzle.board.size().area();
    checkSavedSize(cells);

    OrderedJson body;
    if (saved.codeBytes)
        body["code_bytes"] = *saved.codeBytes;
    int format = 1;
    for (const SeededPuzzle& board : saved.boards) {
        body["boards"].push_back(savedBoardJson(board));
        const OrderedJson& added = body["boards"].back();
        format = std::max(format, added.contains("set") || added.contains("labels")   ? 3
                                  : added.contains("shown") || added.contains("name") ? 2
                                                                                      : 1);
    }
    return writeSavedFile(SavedBoards::kind, format, std::move(body));
}

} // namespace triptych::tiling
