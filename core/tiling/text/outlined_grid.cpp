#include "core/tiling/text/outlined_grid.h"

#include "core/common/text.h"
#include "core/common/text_decoding.h"
#include "core/tiling/writing.h"

namespace triptych::tiling {
namespace {

/// From one corner to the next.
constexpr std::size_t cellPitch = 4;

/// The rows of the grid whose top edge is the next line, which it takes; nothing if there is none.
std::optional<std::string> takeOutlinedGrid(LineReader& lines) {
    const std::string_view top = trimmed(lines.take().text);
    if (top.size() <= cellPitch || top.size() % cellPitch != 1 || !top.starts_with("+---") ||
        !consistsOf(top, "+-"))
        return std::nullopt;
    std::string rows;
    while (trimmed(lines.peek().text).starts_with('|')) {
        const std::string_view row = trimmed(lines.take().text);
        const std::string_view edge = trimmed(lines.take().text);
        if (row.size() != top.size() || edge.size() != top.size() || !consistsOf(edge, "+-| "))
            return std::nullopt;
        for (std::size_t at = 0; at + 1 < row.size(); at += cellPitch) {
            if (!isOneOf(row[at], "| ") || row[at + 1] != ' ' || row[at + 3] != ' ' || isDigit(row[at + 2]) ||
                row[at + 2] == ' ')
                return std::nullopt;
            rows += row[at + 2];
        }
        rows += '\n';
    }
    return rows.empty() ? std::nullopt : std::optional(rows);
}

} // namespace

std::string withoutOutlines(std::string_view bytes) {
    std::string text = decodeText(bytes);
    if (!hasPart(text, "+---"))
        return text;
    std::string plain;
    for (LineReader lines(text); !lines.atEnd();) {
        LineReader below = lines;
        const auto rows = takeOutlinedGrid(below);
        // What was no grid up to here has no top edge of one either.
        const int count = below.peek().number - lines.peek().number;
        if (rows)
            plain.append(*rows).append((count + 1) / 2, '\n');
        for (int line = 0; line < count; ++line)
            if (const std::string_view taken = lines.take().text; !rows)
                plain.append(taken).push_back('\n');
    }
    return plain;
}

std::string writeOutlinedGrid(const Puzzle& puzzle, const Pieces& pieces) {
    const Size size = puzzle.board.size();
    const std::string letters = writeGrid(puzzle, pieces);
    constexpr int outside = -1;
    constexpr int hole = -2;
    constexpr int bare = -3;
    Grid<int> owners(size, bare);
    for (const Cell cell : puzzle.board.holes())
        owners[cell] = hole;
    for (int index = 0; const Piece& piece : pieces) {
        for (const Cell cell : piece.cells)
            owners[cell] = index;
        ++index;
    }
    const auto ownerOf = [&](int x, int y) { return size.contains({x, y}) ? owners[{x, y}] : outside; };
    const auto hasEdgeAbove = [&](int x, int y) { return ownerOf(x, y) != ownerOf(x, y - 1); };
    const auto hasEdgeLeft = [&](int x, int y) { return ownerOf(x, y) != ownerOf(x - 1, y); };
    std::string text;
    for (int y = 0; y <= size.height; ++y) {
        std::string row;
        for (int x = 0; x <= size.width; ++x) {
            const bool isCrossed = hasEdgeAbove(x, y) || hasEdgeAbove(x - 1, y);
            const bool isPassed = hasEdgeLeft(x, y) || hasEdgeLeft(x, y - 1);
            text += isCrossed && isPassed ? '+' : isCrossed ? '-' : isPassed ? '|' : ' ';
            row += hasEdgeLeft(x, y) ? '|' : ' ';
            if (x < size.width)
                text += hasEdgeAbove(x, y) ? "---" : "   ";
            if (size.contains({x, y}))
                row += {' ', letters[y * (size.width + 1) + x], ' '};
        }
        text += y < size.height ? '\n' + row + '\n' : "\n";
    }
    return text;
}

} // namespace triptych::tiling
