#include "core/common/text_decoding.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/text/drawing.h"
#include "core/ghosts/text/lines.h"
#include "core/ghosts/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace triptych::ghosts {
namespace {

/// Builds a house from rows that are already in hand, so that no header can make it reserve memory.
class HouseRows {
public:
    /// Without a count, the letters decide how many ghosts there are.
    HouseRows(int width, std::optional<int> ghostCount) : width_(width), ghostCount_(ghostCount) {}

    int height() const { return static_cast<int>(rows_.size()); }

    void add(const Line& row) {
        const std::string_view cells = row.text.substr(0, width_);
        for (int x = 0; x < std::ssize(cells); ++x) {
            if (isLetter(cells[x]))
                addLetter(row, x);
            else if (cells[x] != '#' && cells[x] != ' ' && cells[x] != '.')
                throw row.errorAt(x, "a row holds '#', spaces, '.' and letters, not " +
                                         describeCharacter(row.text.substr(x)));
        }
        if (std::ssize(cells) < width_)
            throw row.errorAt(cells.size(),
                              fmt::format("this row has {}, but the house is {} wide; write corridors at "
                                          "the end of a row as '.'",
                                          counted(std::ssize(cells), "cell"), width_));
        if (const std::string_view extra = trimmed(row.text.substr(width_)); !extra.empty())
            throw row.errorAt(extra,
                              fmt::format("this row is longer than the house, which is {} wide", width_));
        rows_.push_back(row);
    }

    House finish(const Line& firstLine) const {
        House house{Grid<bool>({width_, height()})};
        for (int y = 0; y < height(); ++y)
            for (int x = 0; x < width_; ++x)
                house.walls[{x, y}] = rows_[y].text[x] == '#';
        for (int ghost = 0; ghost < ghostCount_.value_or(lettersUsed_); ++ghost)
            house.ghosts.push_back(ghostAt(ghost, firstLine));
        return house;
    }

private:
    void addLetter(const Line& row, int x) {
        const char letter = row.text[x];
        const int ghost = (letter | ' ') - 'a';
        if (ghost >= ghostCount_.value_or(letteredGhosts))
            throw row.errorAt(x, fmt::format("'{}' is one letter too many for a house of {}", letter,
                                             counted(*ghostCount_, "ghost")));
        std::optional<Cell>& place = (letter >= 'a' ? starts_ : goals_)[ghost];
        if (place)
            throw row.errorAt(x, fmt::format("'{}' already stands at {}", letter, cellName(*place)));
        place = Cell{x, height()};
        lettersUsed_ = std::max(lettersUsed_, ghost + 1);
    }

    Ghost ghostAt(int ghost, const Line& firstLine) const {
        const auto& start = starts_[ghost];
        const auto& goal = goals_[ghost];
        if (start && goal)
            return {*start, *goal};
        const char lower = static_cast<char>('a' + ghost);
        const char upper = static_cast<char>('A' + ghost);
        if (start)
            throw rows_[start->y].errorAt(start->x, fmt::format("ghost '{}' has no goal '{}'", lower, upper));
        if (goal)
            throw rows_[goal->y].errorAt(goal->x, fmt::format("goal '{}' has no ghost '{}'", upper, lower));
        throw firstLine.errorAt(0,
                                fmt::format("this house lacks ghost '{}' and its goal '{}'", lower, upper));
    }

    int width_;
    std::optional<int> ghostCount_;
    int lettersUsed_ = 0;
    std::vector<Line> rows_;
    std::array<std::optional<Cell>, letteredGhosts> starts_;
    std::array<std::optional<Cell>, letteredGhosts> goals_;
};

bool isTerminator(const Line& line) {
    std::string_view rest = line.text;
    return takeWord(rest) == "0" && takeWord(rest) == "0" && takeWord(rest) == "0" && trimmed(rest).empty();
}

bool isResultLine(const Line& line) {
    return std::ranges::any_of(std::array{"status:", "reason:", "pieces:", "m:", "score:"},
                               [&](const char* keyword) { return startsWithKeyword(line, keyword); });
}

House readHeadedHouse(LineReader& lines) {
    const Line header = lines.take();
    if (!isHouseHeader(header))
        throw header.errorAt(0, "expected a line 'w h n' or '0 0 0'; has the house above too many rows?");
    std::string_view rest = header.text;
    const int width = readNumber(header, takeWord(rest), "the width", 1, maxHouseSide);
    const int height = readNumber(header, takeWord(rest), "the height", 1, maxHouseSide);
    HouseRows rows(width, readNumber(header, takeWord(rest), "the number of ghosts", 0, letteredGhosts));
    expectLineEnd(header, rest);
    while (rows.height() < height) {
        if (lines.atEnd() || isHouseHeader(lines.peek()))
            throw lines.peek().errorAt(
                0, fmt::format("the house ends after {} of its {}", rows.height(), counted(height, "row")));
        if (const Line row = lines.take(); !row.isBlank() || std::ssize(row.text) >= width)
            rows.add(row);
    }
    return rows.finish(header);
}

/// Its header would pass for titles, and its rows, if they have no walls, for a bare map.
void refuseMovingAiMap(LineReader lines) {
    skipTitles(lines, isMapHeader);
    if (isMapHeader(lines.peek()))
        throw lines.peek().errorAt(0, "this is a MovingAI map, not a contest file");
}

House readBareMap(LineReader& lines) {
    const Line first = lines.peek();
    const std::size_t width = first.text.find_last_not_of(" \t") + 1;
    const std::string tooLarge = fmt::format("the house is larger than the limit of {0}x{0}", maxHouseSide);
    if (width > maxHouseSide)
        throw first.errorAt(maxHouseSide, tooLarge);
    HouseRows rows(static_cast<int>(width), std::nullopt);
    bool isIndented = true;
    // A blank line ends the map, unless one follows its very first row: then the text is double-spaced.
    for (bool isDoubleSpaced = false;
         !lines.peek().isBlank() && !isTerminator(lines.peek()) && !isResultLine(lines.peek());) {
        if (rows.height() == maxHouseSide)
            throw lines.peek().errorAt(0, tooLarge);
        isIndented = isIndented && lines.peek().text.starts_with(' ');
        rows.add(lines.take());
        isDoubleSpaced = isDoubleSpaced || (rows.height() == 1 && lines.peek().isBlank());
        if (isDoubleSpaced && lines.peek().isBlank())
            lines.take();
    }
    if (isIndented)
        throw first.errorAt(0, "every row starts with a space; remove the indentation, or write it as '.'");
    skipHouseTitles(lines);
    if (!lines.atEnd() && !isTerminator(lines.peek()))
        throw lines.peek().errorAt(0,
                                   "more follows the map; to have several houses, give each a line 'w h n'");
    return rows.finish(first);
}

} // namespace

std::vector<House> readHouses(std::string_view bytes) {
    const std::string text = decodeText(bytes);
    LineReader lines(text);
    std::vector<House> houses;
    for (skipHouseTitles(lines); !lines.atEnd() && !isTerminator(lines.peek()); skipHouseTitles(lines)) {
        const bool isBare = houses.empty() && !isHouseHeader(lines.peek());
        if (isBare)
            refuseMovingAiMap(LineReader(text));
        houses.push_back(isBare ? readBareMap(lines) : readHeadedHouse(lines));
    }
    if (houses.empty())
        throw lines.peek().errorAt(0, "there is no house; expected a line 'w h n' or a map");
    lines.take();
    skipHouseTitles(lines);
    if (!lines.atEnd())
        throw lines.peek().errorAt(0, "more follows the '0 0 0' that ends the file");
    return houses;
}

std::optional<std::string> whyNotInContestFormat(const House& house) {
    if (auto fault = whyMalformed(house))
        return fault;
    if (house.ghostCount() > letteredGhosts)
        return fmt::format("The contest format has letters for {} ghosts, and this house has {}.",
                           letteredGhosts, house.ghostCount());
    for (int ghost = 0; ghost < house.ghostCount(); ++ghost) {
        const Cell start = house.ghosts[ghost].start;
        if (std::ranges::find(house.ghosts, start, &Ghost::goal) != house.ghosts.end())
            return fmt::format("The contest format has one letter a cell, and {} starts on a goal at {}.",
                               ghostName(ghost), cellName(start));
    }
    return std::nullopt;
}

std::string writeHouses(const std::vector<House>& houses) {
    std::string text;
    for (const House& house : houses) {
        if (const auto fault = whyNotInContestFormat(house))
            throw std::invalid_argument(*fault);
        Drawing drawing = Drawing::ofWallsAndGoals(house);
        for (int ghost = 0; ghost < house.ghostCount(); ++ghost)
            drawing.putGhost(house.ghosts[ghost].start, ghost);
        text += fmt::format("{} {} {}\n{}", house.size().width, house.size().height, house.ghostCount(),
                            drawing.text());
    }
    return text + "0 0 0\n";
}

} // namespace triptych::ghosts
