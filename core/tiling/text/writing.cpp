#include "core/tiling/writing.h"

#include "core/common/text.h"
#include "core/tiling/text/alphabet.h"
#include "core/tiling/text/json_parts.h"
#include "core/tiling/wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace triptych::tiling {
namespace {

Json jsonOfPieces(const Pieces& pieces, const PieceSet& set) {
    Json list = Json::array();
    for (const Piece& piece : pieces)
        list.push_back({{"kind", set[piece.kind].name}, {"cells", jsonOf(piece.cells)}});
    return list;
}

Json jsonOfSolution(Status status, const Pieces& pieces, const PieceSet& set) {
    Json json{{"status", nameOf(status)}};
    if (hasSolution(status)) {
        json["counts"] = jsonOf(set.countsOf(pieces), set);
        json["pieces"] = jsonOfPieces(pieces, set);
    }
    return json;
}

} // namespace

std::string writeGrid(const Puzzle& puzzle, const Pieces& pieces) {
    const Alphabet alphabet(puzzle.set);
    const int stride = puzzle.board.size().width + 1;
    std::string text;
    for (int y = 0; y < puzzle.board.size().height; ++y)
        text.append(stride - 1, '.').push_back('\n');
    for (const Cell hole : puzzle.board.holes())
        text[hole.y * stride + hole.x] = 'X';
    for (const Piece& piece : pieces)
        for (const Cell cell : piece.cells)
            if (puzzle.board.isFree(cell))
                text[cell.y * stride + cell.x] = alphabet.letterOf(piece.kind);
    return text;
}

std::string writeGrids(std::span<const Puzzle> puzzles) {
    return listOf(puzzles, "\n", [](const Puzzle& puzzle) { return writeGrid(puzzle, puzzle.pins); });
}

std::string writeCoordinates(std::span<const Puzzle> puzzles) {
    return listOf(puzzles, "\n", [](const Puzzle& puzzle) {
        const Size size = puzzle.board.size();
        const std::string holes = listOf(puzzle.board.holes(), ";", placeOf);
        return fmt::format(
            "{}{}\n", size == defaultBoardSize ? "" : fmt::format("Size: {}x{}\n", size.width, size.height),
            holes.empty() ? "[]" : holes);
    });
}

std::string writeDistribution(const Counts& counts, const PieceSet& set) {
    const Alphabet alphabet(set);
    return listOf(set.kinds(), ", ", [&, index = 0](const PieceKind& kind) mutable {
        const std::string letter{alphabet.letterOf(index)};
        return fmt::format("{} {}{}", kind.name, counts[index++],
                           kind.name == letter ? "" : " (as " + letter + ")");
    });
}

Result withoutPacking(Result result) {
    if (std::exchange(result.packing, std::nullopt)) {
        result.pieces.clear();
        result.uncovered.clear();
    }
    return result;
}

std::string writeResult(const Puzzle& puzzle, const Result& result, bool stats, bool outlines) {
    const Status status = result.statusOfPieces();
    std::string text = outlines ? writeOutlinedGrid(puzzle, result.pieces) : writeGrid(puzzle, result.pieces);
    if (!isProved(status))
        text += fmt::format("Status: {}\n", nameOf(status));
    if (stats && hasSolution(status))
        text += fmt::format("Pieces: {}\n", writeDistribution(result.counts(), puzzle.set));
    if (stats && !hasSolution(result.status) && !result.reason.text.empty())
        text += fmt::format("Reason: {}\n", trimmed(result.reason.text + ' ' + wordsForLeftOut(result)));
    return text;
}

std::string writeSummary(std::span<const Result> results, std::optional<int> codeBytes) {
    if (std::ranges::none_of(results, &PieceSet::isTheSeven, &Result::set))
        return {};
    MeanFewest m;
    for (const Result& result : results)
        m.add(result);
    return '\n' + writeScore(m, codeBytes);
}

std::string writeScore(const MeanFewest& m, std::optional<int> codeBytes) {
    const std::string_view mark = m.isProvisional() ? " (provisional)" : "";
    std::string text = fmt::format("M: {}{}\n", m.value(), mark);
    if (codeBytes)
        text += fmt::format("Score: {}{}\n", scoreOf(m.value(), *codeBytes), mark);
    return text;
}

std::string writeReport(std::span<const Puzzle> puzzles, std::span<const Result> results,
                        std::optional<int> codeBytes) {
    std::string text;
    for (std::size_t index = 0; index < puzzles.size(); ++index)
        text += (index == 0 ? "" : "\n") + writeResult(puzzles[index], results[index], true);
    return text + writeSummary(results, codeBytes);
}

std::string writeCsv(std::span<const Result> results) {
    std::string text = "board,status,I,O,L,J,T,Z,S,fewest,most\n";
    for (int number = 1; const Result& result : results) {
        const Counts counts = result.counts();
        text +=
            fmt::format("{},{},{}\n", number++, nameOf(result.status),
                        hasSolution(result.status) ? fmt::format("{},{},{}", fmt::join(counts.values, ","),
                                                                 counts.fewest(), counts.most())
                                                   : ",,,,,,,,");
    }
    return text;
}

Json jsonOf(const Cells& cells) {
    Json list = Json::array();
    for (const Cell cell : cells)
        list.push_back({cell.x, cell.y});
    return list;
}

Json jsonOf(const Counts& counts, const PieceSet& set) {
    Json json;
    for (int kind = 0; kind < set.size(); ++kind)
        json[set[kind].name] = counts[kind];
    return json;
}

Json jsonOf(const Result& result, const JsonExtras& extras) {
    const Status status = result.statusOfPieces();
    Json json = jsonOfSolution(status, result.pieces, result.set);
    if (result.set.isTheSeven() && result.status != Status::Impossible &&
        !std::holds_alternative<Pending>(result.fact))
        json["best_possible_fewest"] = result.bestPossibleFewest;
    if (!result.reason.text.empty())
        json["reason"] = result.reason.text;
    if (!result.reason.cells.empty())
        json["reason_cells"] = jsonOf(result.reason.cells);
    if (hasSolution(status) && (extras.listsGaps || result.packing))
        json["uncovered"] = jsonOf(result.uncovered);
    if (result.packing || (hasSolution(status) && extras.listsGaps && result.uncovered.empty()))
        json["least_uncovered"] = result.packing ? result.packing->leastUncovered : 0;
    const Counts leftOut = result.leftOut();
    for (int kind = 0; kind < result.set.size(); ++kind)
        if (leftOut[kind] > 0)
            json["left_out"][result.set[kind].name] = leftOut[kind];
    if (!extras.notes.empty())
        json["notes"] = extras.notes;
    return json;
}

std::string writeJson(const Result& result, const JsonExtras& extras) {
    return lineOf(jsonOf(result, extras));
}

std::string writeJson(const Challenge& challenge, const PieceSet& set, const JsonExtras& extras) {
    Json json = jsonOfSolution(Status::Optimal, challenge.solution, set);
    json["pins"] = jsonOfPieces(challenge.pins, set);
    json["difficulty"] = challenge.difficulty;
    return lineOf(std::move(json), extras.notes);
}

std::string writeJson(const TilingCount& count, const JsonExtras& extras) {
    // The digits go as a string, since most readers of JSON would round a long number.
    const bool isKnown = isProved(count.status);
    return lineOf({{"status", nameOf(count.status)},
                   {isKnown ? "tilings" : "reason", isKnown ? count.digits : count.message}},
                  extras.notes);
}

} // namespace triptych::tiling
