#include "core/common/saved_file.h"
#include "core/tiling/saved_boards.h"
#include "core/tiling/set_file.h"
#include "core/tiling/text/json_parts.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::tiling {
namespace {

/// Spelt out, this many cells of pieces would come near the limit on a document's values.
constexpr long long mostSpeltCells = 200'000;

long long cellsToSpell(const SavedBoard& board) {
    long long cells = 0;
    for (const PieceKind& kind : board.puzzle.set.kinds())
        cells += board.puzzle.set.isTheSeven() ? 0 : 4 + std::ssize(kind.shape);
    for (const Pieces* pieces : {&board.puzzle.pins, &board.precedent.pieces})
        for (const Piece& piece : *pieces)
            cells += std::ssize(piece.cells);
    return cells;
}

/// Writes each board in the lowest format that holds it, and notes the highest.
class BoardsWriter {
public:
    explicit BoardsWriter(bool isCompact) : isCompact_(isCompact), format_(isCompact ? 4 : 1) {}

    int format() const { return format_; }

    Json write(const SavedBoard& board) {
        const Puzzle& puzzle = board.puzzle;
        std::vector<std::string> rows(puzzle.board.size().height,
                                      std::string(puzzle.board.size().width, '.'));
        for (const Cell hole : puzzle.board.holes())
            rows[hole.y][hole.x] = 'X';
        Json json{{"rows", rows}, {"seed", std::to_string(board.seed)}};
        if (!board.name.empty())
            field(json, "name", 2) = board.name;
        if (board.answer)
            field(json, "answer", 4) = board.answer->rows;
        if (puzzle.isFitting())
            field(json, "fit", 4) = true;

        Pieces shown = board.precedent.pieces;
        std::erase_if(shown, [&](const Piece& piece) { return !puzzle.board.hasRoomFor(piece); });
        const bool isSpelt = !addTheSeven(json, puzzle);
        Json& holder = isSpelt ? field(json, "set", 3) = setJson(puzzle.set) : json;
        if (!puzzle.pins.empty())
            holder[isSpelt ? "pinned" : "pins"] = piecesJson(puzzle.pins, puzzle, isSpelt);
        if (!shown.empty())
            field(holder, isSpelt ? "laid" : "shown", 2) = piecesJson(shown, puzzle, isSpelt);

        for (const auto& [cell, text] : board.labels)
            if (puzzle.board.size().contains(cell))
                field(json, "labels", 3).push_back({{"cell", {cell.x, cell.y}}, {"text", text}});
        ++written_;
        return json;
    }

private:
    Json& field(Json& json, const char* name, int sinceFormat) {
        format_ = std::max(format_, sinceFormat);
        return json[name];
    }

    /// False for any other set, and for counts that these two fields cannot tell.
    static bool addTheSeven(Json& json, const Puzzle& puzzle) {
        const PieceSet& set = puzzle.set;
        const bool isExact = set.isExact() && !puzzle.isBalanced();
        if (!set.isTheSeven() || !(isExact || set.isUnlimited()))
            return false;
        std::string kinds;
        for (const PieceKind& kind : set.kinds()) {
            if (isExact)
                json["exactly"][kind.name] = kind.most;
            else if (kind.isInPlay())
                kinds += kind.name;
        }
        if (!isExact)
            json["kinds"] = kinds;
        return true;
    }

    Json setJson(const PieceSet& set) {
        if (isCompact_) {
            if (const auto known = std::ranges::find(sets_, set, &std::pair<PieceSet, int>::first);
                known != sets_.end())
                return {{"of_board", known->second}};
            sets_.emplace_back(set, written_);
        }
        const bool flips = set.hasMotion(Motion::Free);
        Json json{{"flips", flips}};
        for (const PieceKind& kind : set.kinds()) {
            Json piece{{"name", kind.name},
                       {"least", kind.least},
                       {"most", kind.most},
                       {"cells", jsonOf(kind.shape)}};
            if (kind.motion != (flips ? Motion::Free : Motion::OneSided))
                field(piece, "motion", 4) = wordFor(kind.motion);
            if (kind.colour)
                piece["colour"] = *kind.colour;
            json["pieces"].push_back(std::move(piece));
        }
        return json;
    }

    Json piecesJson(const Pieces& pieces, const Puzzle& puzzle, bool byIndex) const {
        if (isCompact_) {
            std::string text;
            for (const Piece& piece : pieces) {
                fmt::format_to(std::back_inserter(text), "{}{}", text.empty() ? "" : ",", piece.kind);
                for (const Cell cell : piece.cells)
                    fmt::format_to(std::back_inserter(text), " {}", puzzle.board.size().indexOf(cell));
            }
            return text;
        }
        Json list;
        for (const Piece& piece : pieces)
            list.push_back({byIndex ? Json{"piece", piece.kind} : Json{"kind", puzzle.set[piece.kind].name},
                            {"cells", jsonOf(piece.cells)}});
        return list;
    }

    bool isCompact_;
    int format_;
    int written_ = 0;
    /// Each with the first board that has it.
    std::vector<std::pair<PieceSet, int>> sets_;
};

} // namespace

std::string writeSavedBoards(const SavedBoards& saved) {
    std::size_t area = 0;
    long long spelt = 0;
    for (const SavedBoard& board : saved.boards) {
        area += board.puzzle.board.size().area();
        spelt += cellsToSpell(board);
    }
    checkSavedSize(area);
    Json body;
    if (saved.codeBytes)
        body["code_bytes"] = *saved.codeBytes;
    BoardsWriter writer(spelt > mostSpeltCells);
    for (const SavedBoard& board : saved.boards)
        body["boards"].push_back(writer.write(board));
    return writeSavedFile(SavedBoards::kind, writer.format(), std::move(body));
}

} // namespace triptych::tiling
