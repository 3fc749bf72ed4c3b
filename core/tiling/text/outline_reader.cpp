#include "core/tiling/text/board_drawings.h"

#include <algorithm>

namespace triptych::tiling {
namespace {

/// None if they are only the top of a drawing with other marks.
std::vector<Line> takeOutlineLines(LineReader& lines, char mark, const Alphabet& alphabet) {
    const std::string characters{mark, ' '};
    std::vector<Line> found;
    while (std::ssize(found) <= maxBoardSide && !lines.peek().isBlank() &&
           consistsOf(trimmed(lines.peek().text), characters))
        found.push_back(lines.take());
    const std::string_view next = trimmed(lines.peek().text);
    const bool goesOn = gridRowOf(next, alphabet) || resemblesGridRow(next) ||
                        (next.starts_with(mark) && next.ends_with(mark));
    return goesOn && std::ssize(found) <= maxBoardSide ? std::vector<Line>() : found;
}

/// With `#` for the mark and `.` for the rest of the rectangle round it.
std::vector<DrawnRow> rowsOfOutline(const std::vector<Line>& lines, char mark) {
    const std::size_t indent = commonIndent(lines);
    std::size_t width = 0;
    for (const Line& line : lines)
        width = std::max(width, line.text.rfind(mark) + 1 - indent);
    const bool isSpaced = std::ranges::all_of(
        lines, [indent](const Line& line) { return hasEverySecondBlank(line.text.substr(indent)); });
    const std::size_t stride = isSpaced ? 2 : 1;
    std::vector<DrawnRow> rows;
    for (const Line& line : lines) {
        std::string marks(std::min<std::size_t>((width + stride - 1) / stride, maxBoardSide + 1), '.');
        for (std::size_t x = 0; x < marks.size() && indent + x * stride < line.text.size(); ++x)
            marks[x] = line.text[indent + x * stride] == mark ? '#' : '.';
        rows.push_back({line, std::move(marks)});
    }
    return rows;
}

} // namespace

std::optional<Board> readOutline(LineReader& lines, Choices& choices) {
    const std::string mark(trimmed(lines.peek().text).substr(0, 1));
    if (mark != "#" && mark != "X")
        return std::nullopt;
    LineReader ahead = lines;
    const std::vector<DrawnRow> rows =
        rowsOfOutline(takeOutlineLines(ahead, mark[0], choices.alphabet()), mark[0]);
    // A full rectangle of X is how we write a board that is all holes.
    const auto isFull = [](const DrawnRow& row) { return !isOneOf('.', row.marks); };
    if (rows.empty() || (mark == "X" && std::ranges::all_of(rows, isFull)))
        return std::nullopt;
    lines = ahead;
    if (choices.asksFor(Reading::Holes))
        return boardOf(rows, [](char cell) { return cell == '#'; });
    choices.doubt(rows[0].line.number, mark + " was read as a cell to cover, since nothing else is drawn",
                  Reading::Holes);
    return boardOf(rows, [](char cell) { return cell == '.'; });
}

} // namespace triptych::tiling
