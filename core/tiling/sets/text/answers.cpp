#include "core/tiling/sets/text/answers.h"

#include "core/common/unwrapped_text.h"
#include "core/tiling/text/writing.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace triptych::tiling::sets {
namespace {

Status statusShownOf(const Answer& answer) {
    return answer.packing ? answer.packing->status() : answer.status;
}

nlohmann::ordered_json pairsOf(const Shape& cells) {
    auto list = nlohmann::ordered_json::array();
    for (const Cell cell : cells)
        list.push_back({cell.x, cell.y});
    return list;
}

/// Whether each letter covers whole pieces, which tells a grid from a title that happens to be spelt with
/// them.
bool holdsWholePieces(const std::vector<std::string_view>& rows, const PieceSet& set,
                      const std::string& letters) {
    std::array<std::size_t, 128> cells{};
    for (const std::string_view row : rows)
        for (const char mark : row)
            ++cells[mark];
    for (int kind = 0; kind < set.size(); ++kind)
        if (cells[letters[kind]] % set.kinds[kind].shape.size() != 0 &&
            std::ranges::count(letters, letters[kind]) == 1)
            return false;
    return true;
}

} // namespace

std::string lettersOf(const PieceSet& set) {
    constexpr std::string_view all = "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnopqrstuvwyz";
    std::string spare(all);
    std::string letters(set.kinds.size(), ' ');
    for (const bool isWholeName : {true, false})
        for (int kind = 0; kind < set.size(); ++kind)
            if (const std::string& name = set.kinds[kind].name;
                (name.size() == 1) == isWholeName && std::erase(spare, name.front()) > 0)
                letters[kind] = name.front();
    for (char& letter : letters) {
        if (letter != ' ')
            continue;
        if (spare.empty())
            spare = all;
        letter = spare.front();
        spare.erase(0, 1);
    }
    return letters;
}

std::string writeGrid(const SetPuzzle& puzzle, const Tiles& tiles) {
    const std::string letters = lettersOf(puzzle.set);
    std::string text = tiling::writeGrid(puzzle.board);
    for (const Tile& tile : tiles)
        for (const Cell cell : tile.cells)
            text[cell.y * (puzzle.board.size().width + 1) + cell.x] = letters[tile.kind];
    return text;
}

std::string withoutPieces(std::string_view bytes, const PieceSet& set) {
    const std::string letters = lettersOf(set);
    const std::string marks = letters + "X.";
    const UnwrappedText unwrapped(bytes);
    std::string text = unwrapped.text();
    for (LineReader lines = unwrapped.lines(); !lines.atEnd();) {
        std::vector<std::string_view> rows{trimmed(lines.take().text)};
        if (rows.front().empty() || !consistsOf(rows.front(), marks))
            continue;
        for (std::string_view row;
             (row = trimmed(lines.peek().text)).size() == rows.front().size() && consistsOf(row, marks);
             lines.take())
            rows.push_back(row);
        if (!holdsWholePieces(rows, set, letters))
            continue;
        for (const std::string_view row : rows)
            std::ranges::replace_copy_if(
                row, text.begin() + (row.data() - unwrapped.text().data()),
                [](char mark) { return mark != 'X'; }, '.');
    }
    return text == unwrapped.text() ? std::string(bytes) : text;
}

std::string writeAnswer(const SetPuzzle& puzzle, const Answer& answer, bool stats) {
    const Status status = statusShownOf(answer);
    std::string text = writeGrid(puzzle, answer.tiles);
    if (!isProved(status))
        text += fmt::format("Status: {}\n", nameOf(status));
    if (stats && hasSolution(status)) {
        const std::string letters = lettersOf(puzzle.set);
        const std::vector<int> counts = countsOf(answer.tiles, puzzle.set);
        for (int kind = 0; kind < puzzle.set.size(); ++kind) {
            const std::string& name = puzzle.set.kinds[kind].name;
            text += fmt::format("{} {} {}", kind == 0 ? "Pieces:" : ",", name, counts[kind]);
            if (name != std::string{letters[kind]})
                text += fmt::format(" (as {})", letters[kind]);
        }
        text += '\n';
    }
    if (stats && !hasSolution(answer.status))
        text += fmt::format("Reason: {}\n", answer.reason.text);
    return text;
}

std::string writeJson(const PieceSet& set, const Answer& answer, bool gaps) {
    const Status status = statusShownOf(answer);
    nlohmann::ordered_json json{{"status", nameOf(status)}};
    if (hasSolution(status)) {
        const std::vector<int> counts = countsOf(answer.tiles, set);
        for (int kind = 0; kind < set.size(); ++kind)
            json["counts"][set.kinds[kind].name] = counts[kind];
        auto& pieces = json["pieces"] = nlohmann::ordered_json::array();
        for (const Tile& tile : answer.tiles)
            pieces.push_back({{"kind", set.kinds[tile.kind].name}, {"cells", pairsOf(tile.cells)}});
    }
    if (!answer.reason.text.empty())
        json["reason"] = answer.reason.text;
    if (!answer.reason.cells.empty())
        json["reason_cells"] = pairsOf(answer.reason.cells);
    if (gaps && hasSolution(status)) {
        json["uncovered"] = pairsOf(answer.packing ? answer.packing->uncovered : Shape());
        json["least_uncovered"] = answer.packing ? answer.packing->leastUncovered : 0;
    }
    return json.dump() + '\n';
}

} // namespace triptych::tiling::sets
