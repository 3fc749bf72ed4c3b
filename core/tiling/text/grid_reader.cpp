#include "core/tiling/text/grid_reader.h"

#include <fmt/core.h>

#include <algorithm>

namespace triptych::tiling {
namespace {

constexpr std::string_view cellSeparators = " \t,;";

bool isHoleMark(char c) {
    return c == 'X' || c == 'x' || c == '#';
}

bool isCellMark(char c) {
    return c == '.' || c == '-' || isHoleMark(c) || kindOf(c);
}

/// Whether each run of one letter that touches the top row is made of whole pieces.
bool topRowIsTiled(std::vector<std::string> rows) {
    const Size size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    for (int x = 0; x < size.width; ++x) {
        const char letter = rows[0][x];
        std::vector<Cell> run;
        const auto take = [&](Cell cell) {
            if (size.contains(cell) && cell.x < std::ssize(rows[cell.y]) && rows[cell.y][cell.x] == letter) {
                rows[cell.y][cell.x] = '.';
                run.push_back(cell);
            }
        };
        if (kindOf(letter))
            take({x, 0});
        for (std::size_t next = 0; next < run.size();) {
            const Cell cell = run[next++];
            for (const Cell side : sides)
                take(cell + side);
        }
        if (run.size() % 4 != 0)
            return false;
    }
    return true;
}

std::vector<std::string> takeRows(LineReader& lines) {
    std::vector<std::string> rows;
    // One more than the limit may be a title.
    while (std::ssize(rows) <= maxBoardSide + 1) {
        auto row = gridRowOf(lines.peek().text);
        if (!row)
            break;
        if (std::ssize(*row) > maxBoardSide)
            throw lines.peek().errorAt(
                maxBoardSide, fmt::format("this row is wider than the limit of {} cells", maxBoardSide));
        rows.push_back(std::move(*row));
        lines.take();
    }
    return rows;
}

Board boardOf(const std::vector<std::string>& rows, int firstLine) {
    if (std::ssize(rows) > maxBoardSide)
        throw InputError(firstLine + maxBoardSide, 1,
                         fmt::format("this board is higher than the limit of {} rows", maxBoardSide));
    const int width = static_cast<int>(rows[0].size());
    Board board({width, static_cast<int>(rows.size())});
    for (int y = 0; y < std::ssize(rows); ++y) {
        if (const int length = static_cast<int>(rows[y].size()); length != width)
            throw InputError(
                firstLine + y, std::min(length, width) + 1,
                fmt::format("this row has {}, but the first has {}", counted(length, "cell"), width));
        for (int x = 0; x < width; ++x)
            board.setHole({x, y}, isHoleMark(rows[y][x]));
    }
    return board;
}

} // namespace

std::optional<std::string> gridRowOf(std::string_view text) {
    std::string_view rest = trimmed(text);
    const bool isSpaced = rest.size() > 1 && cellSeparators.find(rest[1]) != std::string_view::npos;
    std::string row;
    for (; !rest.empty(); rest.remove_prefix(1)) {
        if (!isCellMark(rest[0]))
            return std::nullopt;
        row += rest[0];
        if (isSpaced && rest.size() > 1) {
            rest.remove_prefix(1);
            if (cellSeparators.find(rest[0]) == std::string_view::npos)
                return std::nullopt;
        }
    }
    return row.empty() ? std::nullopt : std::optional(row);
}

bool resemblesGridRow(std::string_view text) {
    text = trimmed(text);
    const auto marks =
        std::ranges::count_if(text, [](char c) { return c == '.' || c == '-' || isHoleMark(c); });
    const bool isDecorated = text.find(' ') != std::string_view::npos &&
                             std::ranges::any_of(text, [](char c) { return isLetter(c) && !isHoleMark(c); });
    return marks > 0 && marks * 2 >= std::ssize(text) && !isDecorated;
}

std::optional<Board> readGrid(LineReader& lines) {
    const Line first = lines.peek();
    LineReader ahead = lines;
    const std::vector<std::string> rows = takeRows(ahead);
    if (std::ranges::all_of(rows[0], isLetter) && !topRowIsTiled(rows)) {
        if (rows.size() > 1 && rows[1].size() == rows[0].size())
            throw first.errorAt(
                0, "this could be a title or a row, but its letters make no pieces; put an empty line "
                   "under a title");
        lines.take();
        return std::nullopt;
    }
    lines = ahead;
    return boardOf(rows, first.number);
}

InputError badGridRow(const Line& line) {
    const std::string_view text = trimmed(line.text);
    const std::string_view rest(std::ranges::find_if_not(text, isCellMark), text.end());
    return line.errorAt(rest, "a grid has X or # for a hole and . or - for a free cell, not " +
                                  describeCharacter(rest));
}

} // namespace triptych::tiling
