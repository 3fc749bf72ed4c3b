#include "core/common/grid_walks.h"
#include "core/tiling/text/board_drawings.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace triptych::tiling {
namespace {

constexpr std::string_view cellSeparators = " \t,;";

/// Counts the cells that hang together with `start` and have its mark, and overwrites them.
int eraseRun(std::vector<DrawnRow>& rows, Cell start) {
    const char mark = std::exchange(rows[start.y].marks[start.x], '.');
    return floodFrom(start, [&](Cell cell) {
        if (cell.y < 0 || cell.y >= std::ssize(rows) || cell.x < 0 ||
            cell.x >= std::ssize(rows[cell.y].marks) || rows[cell.y].marks[cell.x] != mark)
            return false;
        rows[cell.y].marks[cell.x] = '.';
        return true;
    });
}

/// Whether each run of one letter that touches the top row is made of whole pieces.
bool topRowIsTiled(std::vector<DrawnRow> rows, const Alphabet& alphabet) {
    for (int x = 0; x < std::ssize(rows[0].marks); ++x)
        if (const int unit = alphabet.areaOf(rows[0].marks[x]);
            unit > 0 && eraseRun(rows, {x, 0}) % unit != 0)
            return false;
    return true;
}

std::vector<DrawnRow> takeRows(LineReader& lines, const Choices& choices) {
    std::vector<DrawnRow> rows;
    // One more than the limit may be a title.
    for (LineReader ahead = lines; std::ssize(rows) <= maxBoardSide + 1; lines = ahead) {
        if (choices.asksFor(Reading::OneBoard))
            ahead.skipBlankLines();
        const Line line = ahead.take();
        auto marks = gridRowOf(line.text, choices.alphabet());
        if (!marks)
            break;
        rows.push_back({line, std::move(*marks)});
    }
    return rows;
}

/// Holes are few and scattered. Many `#` in one piece may be the thing to cover.
bool couldBeShape(std::vector<DrawnRow> rows, const Board& board) {
    const std::vector<Cell> holes = board.holes();
    if (board.freeArea() == 0)
        return true;
    if (holes.size() < 4 || rows[holes[0].y].marks[holes[0].x] != '#')
        return false;
    return 2 * std::ssize(holes) >= board.size().area() || eraseRun(rows, holes[0]) == std::ssize(holes);
}

} // namespace

std::optional<std::string> gridRowOf(std::string_view text, const Alphabet& alphabet) {
    return gridRowOf(text, [&](char mark) { return alphabet.isCellMark(mark); });
}

std::optional<std::string> gridRowOf(std::string_view text, const std::function<bool(char)>& isCellMark) {
    std::string_view rest = trimmed(text);
    const bool isSpaced = rest.size() > 1 && isOneOf(rest[1], cellSeparators);
    std::string row;
    for (; !rest.empty(); rest.remove_prefix(1)) {
        if (!isCellMark(rest[0]))
            return std::nullopt;
        row += rest[0];
        if (isSpaced && rest.size() > 1) {
            rest.remove_prefix(1);
            if (!isOneOf(rest[0], cellSeparators))
                return std::nullopt;
        }
    }
    return row.empty() ? std::nullopt : std::optional(row);
}

bool resemblesGridRow(std::string_view text) {
    text = trimmed(text);
    const auto marks = std::ranges::count_if(text, [](char c) { return isFreeMark(c) || isHoleMark(c); });
    const bool isDecorated =
        isOneOf(' ', text) && std::ranges::any_of(text, [](char c) { return isLetter(c) && !isHoleMark(c); });
    return marks > 0 && marks * 2 >= std::ssize(text) && !isDecorated;
}

std::optional<Drawing> readGrid(LineReader& lines, Choices& choices) {
    const Line first = lines.peek();
    LineReader ahead = lines;
    std::vector<DrawnRow> rows = takeRows(ahead, choices);
    const std::string& top = rows[0].marks;
    if (std::ssize(top) <= maxBoardSide && std::ranges::all_of(top, isLetter) &&
        !topRowIsTiled(rows, choices.alphabet())) {
        if (rows.size() > 1 && rows[1].marks.size() == top.size())
            throw first.errorAt(
                0, "this could be a title or a row, but its letters make no pieces; put an empty line "
                   "under a title");
        lines.take();
        return std::nullopt;
    }
    lines = ahead;
    if (choices.asksFor(Reading::Shape))
        return Drawing{boardOf(rows, [](char mark) { return !isHoleMark(mark); })};
    Board board = boardOf(rows, isHoleMark);
    if (couldBeShape(rows, board))
        choices.doubt(first.number,
                      board.freeArea() > 0 ? "# was read as a hole" : "every cell was read as a hole",
                      Reading::Shape);
    return Drawing{std::move(board), std::move(rows)};
}

Board boardOf(const std::vector<DrawnRow>& rows, bool (*isHole)(char mark)) {
    if (std::ssize(rows) > maxBoardSide)
        throw rows[maxBoardSide].line.errorAt(
            0, fmt::format("this board is higher than the limit of {} rows", maxBoardSide));
    const std::size_t width = rows[0].marks.size();
    for (const auto& [line, marks] : rows) {
        const std::size_t indent = commonIndent({&line, 1});
        const std::size_t stride = std::max<std::size_t>(1, (trimmed(line.text).size() + 1) / marks.size());
        if (std::ssize(marks) > maxBoardSide)
            throw line.errorAt(indent + maxBoardSide,
                               fmt::format("this row is wider than the limit of {} cells", maxBoardSide));
        if (marks.size() != width)
            throw line.errorAt(indent + std::min(marks.size(), width) * (marks.size() > 1 ? stride : 1),
                               fmt::format("this row has {}, but the first has {}",
                                           counted(std::ssize(marks), "cell"), width));
    }
    const Size size{static_cast<int>(width), static_cast<int>(rows.size())};
    return Board(size, cellsWhere(size, [&](Cell cell) { return isHole(rows[cell.y].marks[cell.x]); }));
}

InputError badGridRow(const Line& line, const Alphabet& alphabet) {
    const std::string_view text = trimmed(line.text);
    const std::string_view rest(
        std::ranges::find_if_not(text, std::bind_front(&Alphabet::isCellMark, &alphabet)), text.end());
    return line.errorAt(rest, "a grid has X or # for a hole and ., - or _ for a free cell, not " +
                                  describeCharacter(rest));
}

} // namespace triptych::tiling
