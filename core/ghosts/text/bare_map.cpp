#include "core/ghosts/text/house_forms.h"
#include "core/ghosts/text/house_rows.h"
#include "core/ghosts/text/lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace triptych::ghosts {
namespace {

bool isResultLine(const Line& line) {
    return std::ranges::any_of(std::array{"status:", "reason:", "pieces:", "m:", "score:"},
                               [&](const char* keyword) { return startsWithKeyword(line, keyword); });
}

InputError tooLargeAt(const Line& line, std::size_t offset) {
    return line.errorAt(offset, fmt::format("the house is larger than the limit of {0}x{0}", maxHouseSide));
}

void doubtOnce(std::vector<Doubt>& doubts, const Line& line, const char* taken) {
    if (std::ranges::count(doubts, std::string_view(taken), &Doubt::taken) == 0)
        doubts.push_back({line.number, taken});
}

/// The first or the last row of a house, against which the lines near it are held.
class EdgeRow {
public:
    explicit EdgeRow(const Line& row)
        : size_(row.text.size()), end_(endOfCells(row)),
          isAllWall_(end_ > 0 && consistsOf(trimmed(row.text), "#")) {}

    /// Nothing beyond such a row could change an answer.
    bool isAllWall() const { return isAllWall_; }
    /// Whether a line has its width, and only marks that people draw cells with.
    bool isLike(const Line& line) const {
        return line.text.size() >= end_ && endOfCells(line) <= size_ &&
               std::ranges::all_of(line.text, [](char c) { return isLetter(c) || isOneOf(c, "#._- "); });
    }
    /// Beyond it, spaces are cells only if there are just as many.
    bool goesOnInSpaces(const Line& line) const {
        return !isAllWall_ && line.text.size() == size_ && consistsOf(line.text, " ");
    }

private:
    std::size_t size_;
    std::size_t end_;
    bool isAllWall_;
};

void doubtTitle(const EdgeRow& edge, const Line& title, std::vector<Doubt>& doubts) {
    if (!title.isBlank() && !edge.isAllWall() && edge.isLike(title))
        doubtOnce(doubts, title,
                  "this line was passed over as a title; if it is a row, a line 'w h n' must count it");
}

std::vector<Line> rowsAbove(const Line& first, LineReader top, std::vector<Doubt>& doubts) {
    const EdgeRow edge(first);
    std::vector<Line> rows;
    Line title;
    while (top.peek().number < first.number) {
        const Line line = top.take();
        title = line.isBlank() ? title : line;
        if (!edge.goesOnInSpaces(line))
            rows.clear();
        else if (rows.size() < maxHouseSide)
            rows.push_back(line);
    }
    doubtTitle(edge, title, doubts);
    return rows;
}

/// A blank line that is too short for a row ends the map, unless one follows its very first row: then the
/// text is double-spaced.
void takeRows(LineReader& lines, std::vector<Line>& rows, std::vector<Doubt>& doubts) {
    const Line first = lines.peek();
    const EdgeRow edge(first);
    bool isDoubleSpaced = false;
    for (Line above = first; !lines.atEnd() && !isTerminator(lines.peek()) && !isResultLine(lines.peek());
         above = lines.take()) {
        const Line line = lines.peek();
        const bool fits = edge.isLike(line);
        if (line.isBlank() && !fits) {
            isDoubleSpaced = isDoubleSpaced || line.number == first.number + 1;
            if (!isDoubleSpaced || above.isBlank())
                break;
            continue;
        }
        if (above.isBlank() && !fits && isHouseTitle(lines))
            break;
        if (rows.size() == maxHouseSide)
            throw tooLargeAt(line, 0);
        if (above.isBlank() && above.number != rows.back().number && !edge.isAllWall())
            doubtOnce(doubts, above,
                      "this blank line was passed over; if it is a row of corridors, write them as '.'");
        rows.push_back(line);
    }
    const EdgeRow last(
        *std::find_if(rows.rbegin(), rows.rend(), [](const Line& row) { return !row.isBlank(); }));
    while (rows.back().isBlank() && !last.goesOnInSpaces(rows.back()))
        rows.pop_back();
}

bool hasSpacesBetweenCells(const Line& row) {
    const std::string_view cells = trimmed(row.text);
    return cells.size() > 3 && hasEverySecondBlank(cells);
}

void doubtSpaces(const std::vector<Line>& rows, std::size_t indent, std::vector<Doubt>& doubts) {
    if (const auto blank = std::ranges::find_if(rows, &Line::isBlank); blank != rows.end())
        doubtOnce(doubts, *blank,
                  "this line of spaces was read as a row of corridors; if it is none, remove it");
    // Behind a wall, it makes no difference whether the margin is a corridor.
    if (indent > 0 && !std::ranges::all_of(rows, [&](const Line& row) { return row.text[indent] == '#'; }))
        doubtOnce(
            doubts, rows.front(),
            "the spaces before every row were read as an indent; if they are corridors, write them as '.'");
    if (rows.size() > 1 && std::ranges::all_of(rows, hasSpacesBetweenCells))
        doubtOnce(doubts, rows.front(),
                  "every second column was read as a corridor; if those spaces only "
                  "set the cells apart, remove them");
}

} // namespace

void doubtTitleBelow(const Line& lastRow, LineReader lines, std::vector<Doubt>& doubts) {
    lines.skipBlankLines();
    doubtTitle(EdgeRow(lastRow), lines.peek(), doubts);
}

House readBareMap(LineReader top, LineReader& lines, std::vector<Doubt>& doubts) {
    const Line first = lines.peek();
    if (isResultLine(first))
        throw first.errorAt(0, "expected a line 'w h n' or a map");
    std::vector<Line> found = rowsAbove(first, top, doubts);
    takeRows(lines, found, doubts);

    // The first row's trailing spaces are cells as far as another row has cells there.
    std::size_t end = 0;
    for (const Line& row : found)
        end = std::clamp(endOfCells(row), end, first.text.size());
    const std::size_t indent = commonIndent(found);
    if (end - indent > maxHouseSide)
        throw tooLargeAt(first, indent + maxHouseSide);
    HouseRows rows(indent, static_cast<int>(end - indent), std::nullopt);
    for (const Line& row : found)
        rows.add(row);
    doubtSpaces(found, indent, doubts);
    doubtTitleBelow(found.back(), lines, doubts);
    skipHouseTitles(lines);
    if (!lines.atEnd() && !isTerminator(lines.peek()))
        throw lines.peek().errorAt(0,
                                   "more follows the map; to have several houses, give each a line 'w h n'");
    return rows.finish(first);
}

} // namespace triptych::ghosts
