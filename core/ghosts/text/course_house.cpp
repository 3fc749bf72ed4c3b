#include "core/ghosts/text/house_forms.h"
#include "core/ghosts/text/lines.h"

#include <fmt/format.h>

#include <set>

namespace triptych::ghosts {
namespace {

bool holdsNumbers(const Line& line, int count) {
    Fields fields(line);
    for (; count > 0; --count)
        if (!parseNumber<int>(fields.take()))
            return false;
    return fields.atEnd();
}

Line takeFilledLine(LineReader& lines) {
    lines.skipBlankLines();
    return lines.take();
}

Grid<bool> readCourseWalls(LineReader& lines) {
    Fields header(takeFilledLine(lines));
    const int height = header.takeNumber("the number of rows", 1, maxHouseSide);
    const int width = header.takeNumber("the number of columns", 1, maxHouseSide);
    Grid<bool> walls({width, height});
    for (int y = 0; y < height; ++y) {
        const Line row = takeFilledLine(lines);
        if (row.isBlank() || isHouseHeader(row))
            throw row.errorAt(0, fmt::format("the house ends after {} of its {}", y, counted(height, "row")));
        int x = 0;
        for (std::size_t at = 0; at < row.text.size(); ++at) {
            if (isOneOf(row.text[at], fieldSeparators))
                continue;
            if (!isOneOf(row.text[at], "@#."))
                throw row.errorAt(at,
                                  "a row holds '@' and '.', not " + describeCharacter(row.text.substr(at)));
            if (x == width)
                throw row.errorAt(at,
                                  fmt::format("this row is longer than the house, which is {} wide", width));
            walls[{x++, y}] = row.text[at] != '.';
        }
        if (x < width)
            throw row.errorAt(row.text.size(), fmt::format("this row has {}, but the house is {} wide",
                                                           counted(x, "cell"), width));
    }
    return walls;
}

Cell takeCourseEnd(const Line& line, Fields& fields, std::string_view noun, const House& house,
                   std::set<Cell>& taken) {
    const std::string_view first = fields.take();
    const int row = readNumber(line, first, fmt::format("the {}'s row", noun), 0, house.size().height - 1);
    const int column = fields.takeNumber(fmt::format("the {}'s column", noun), 0, house.size().width - 1);
    if (!house.isCorridor({column, row}))
        throw line.errorAt(first, fmt::format("the {} in row {}, column {} is a wall", noun, row, column));
    if (!taken.insert({column, row}).second)
        throw line.errorAt(
            first, fmt::format("row {}, column {} is already the {} of an agent above", row, column, noun));
    return {column, row};
}

} // namespace

bool startsWithCourseHouse(LineReader lines) {
    if (!holdsNumbers(lines.take(), 2))
        return false;
    bool hasRow = false;
    bool hasWall = false;
    Line line = takeFilledLine(lines);
    for (; hasAnyOf(line.text, "@.") && !hasDigit(line.text); line = takeFilledLine(lines)) {
        hasRow = true;
        hasWall = hasWall || isOneOf('@', line.text);
    }
    // Dots under a size could be a board.
    return hasRow && (hasWall || holdsNumbers(line, 1));
}

House readCourseHouse(LineReader lines) {
    House house{readCourseWalls(lines)};
    Fields count(takeFilledLine(lines));
    const int agents = count.takeNumber("the number of agents", 0, maxGhosts);
    count.expectEnd();
    std::set<Cell> starts;
    std::set<Cell> goals;
    while (house.ghostCount() < agents) {
        const Line line = takeFilledLine(lines);
        if (line.isBlank())
            throw line.errorAt(0, fmt::format("the file ends after {} of its {}", house.ghostCount(),
                                              counted(agents, "agent")));
        Fields fields(line);
        house.ghosts.push_back({takeCourseEnd(line, fields, "start", house, starts),
                                takeCourseEnd(line, fields, "goal", house, goals)});
        fields.expectEnd();
    }
    skipHouseTitles(lines);
    if (!lines.atEnd())
        throw lines.peek().errorAt(0, "more follows the file's " + counted(agents, "agent"));
    return house;
}

} // namespace triptych::ghosts
