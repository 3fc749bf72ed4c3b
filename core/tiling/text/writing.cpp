#include "core/tiling/text/writing.h"

#include "core/tiling/score.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace triptych::tiling {
namespace {

using Json = nlohmann::ordered_json;

template <typename Items, typename Write>
std::string joined(const Items& items, std::string_view separator, Write write) {
    std::string text;
    for (const auto& item : items) {
        if (!text.empty())
            text += separator;
        text += write(item);
    }
    return text;
}

std::string writeHoles(const Board& board) {
    const std::string text =
        joined(board.holes(), ";", [](Cell hole) { return fmt::format("({},{})", hole.x, hole.y); });
    return text.empty() ? "[]" : text;
}

Json jsonOfCells(std::span<const Cell> cells) {
    Json list = Json::array();
    for (const Cell cell : cells)
        list.push_back({cell.x, cell.y});
    return list;
}

void addPieces(Json& json, const std::vector<Piece>& pieces) {
    const Counts counts = countsOf(pieces);
    for (const Kind kind : allKinds)
        json["counts"][std::string{letterOf(kind)}] = counts[kind];
    Json& list = json["pieces"] = Json::array();
    for (const Piece& piece : pieces)
        list.push_back({{"kind", std::string{letterOf(piece.kind)}}, {"cells", jsonOfCells(piece.cells)}});
}

Json jsonOfResult(const Result& result) {
    Json json{{"status", nameOf(result.status)}};
    if (hasSolution(result.status))
        addPieces(json, result.tiling);
    if (result.status != Status::Impossible)
        json["best_possible_fewest"] = result.bestPossibleFewest;
    json["reason"] = result.reason.text;
    if (!result.reason.cells.empty())
        json["reason_cells"] = jsonOfCells(result.reason.cells);
    return json;
}

} // namespace

std::string writeGrid(const Board& board, std::span<const Piece> pieces) {
    const int stride = board.size().width + 1;
    std::string text;
    for (int y = 0; y < board.size().height; ++y)
        text.append(stride - 1, '.').push_back('\n');
    for (const Cell hole : board.holes())
        text[hole.y * stride + hole.x] = 'X';
    for (const Piece& piece : pieces)
        for (const Cell cell : piece.cells)
            if (board.isFree(cell))
                text[cell.y * stride + cell.x] = letterOf(piece.kind);
    return text;
}

std::string writeGrids(std::span<const Board> boards) {
    return joined(boards, "\n", [](const Board& board) { return writeGrid(board); });
}

std::string writeCoordinates(std::span<const Board> boards) {
    return joined(boards, "\n", [](const Board& board) {
        const Size size = board.size();
        const std::string heading =
            size == defaultBoardSize ? "" : fmt::format("Size: {}x{}\n", size.width, size.height);
        return heading + writeHoles(board) + '\n';
    });
}

std::string writeDistribution(const Counts& counts) {
    return joined(allKinds, ", ",
                  [&](Kind kind) { return fmt::format("{} {}", letterOf(kind), counts[kind]); });
}

std::string writeResult(const Board& board, const Result& result, bool stats) {
    std::string text = writeGrid(board, result.tiling);
    if (!isProved(result.status))
        text += fmt::format("Status: {}\n", nameOf(result.status));
    if (stats && hasSolution(result.status))
        text += fmt::format("Pieces: {}\n", writeDistribution(result.counts()));
    else if (stats && !result.reason.text.empty())
        text += fmt::format("Reason: {}\n", result.reason.text);
    return text;
}

std::string writeCover(const Board& board, const Cover& cover, bool stats) {
    if (!cover.packing)
        return writeResult(board, cover, stats);
    const std::string text = writeResult(board, {cover.packing->status(), cover.packing->pieces}, stats);
    return stats ? fmt::format("{}Reason: {}\n", text, cover.reason.text) : text;
}

std::string writeSummary(std::span<const Result> results, std::optional<int> codeBytes) {
    const MeanFewest m = meanFewest(results);
    const std::string_view mark = m.provisional ? " (provisional)" : "";
    std::string text = fmt::format("\nM: {}{}\n", m.value, mark);
    if (codeBytes)
        text += fmt::format("Score: {}{}\n", scoreOf(m.value, *codeBytes), mark);
    return text;
}

std::string writeReport(std::span<const Board> boards, std::span<const Result> results,
                        std::optional<int> codeBytes) {
    std::string text;
    for (std::size_t index = 0; index < boards.size(); ++index)
        text += (index == 0 ? "" : "\n") + writeResult(boards[index], results[index], true);
    return text + writeSummary(results, codeBytes);
}

std::string writeCsv(std::span<const Result> results) {
    std::string text = "board,status,I,O,L,J,T,Z,S,fewest,most\n";
    int number = 0;
    for (const Result& result : results) {
        const Counts counts = result.counts();
        const auto field = [&](int value) {
            return hasSolution(result.status) ? fmt::format(",{}", value) : ",";
        };
        text += fmt::format("{},{}{}{}{}\n", ++number, nameOf(result.status),
                            joined(counts.values, "", field), field(counts.fewest()), field(counts.most()));
    }
    return text;
}

std::string writeJson(const Result& result) {
    return jsonOfResult(result).dump() + '\n';
}

std::string writeJson(const Cover& cover) {
    Json json = jsonOfResult(cover);
    if (cover.packing) {
        json["status"] = nameOf(cover.packing->status());
        addPieces(json, cover.packing->pieces);
        json["uncovered"] = jsonOfCells(cover.packing->uncovered);
        json["least_uncovered"] = cover.packing->leastUncovered;
    } else if (hasSolution(cover.status)) {
        json["uncovered"] = Json::array();
        json["least_uncovered"] = 0;
    }
    return json.dump() + '\n';
}

std::string writeJson(const TilingCount& count) {
    // The digits go as a string, since most readers of JSON would round a long number.
    const bool isKnown = isProved(count.status);
    return Json{{"status", nameOf(count.status)},
                {isKnown ? "tilings" : "reason", isKnown ? count.digits : count.message}}
               .dump() +
           '\n';
}

} // namespace triptych::tiling
