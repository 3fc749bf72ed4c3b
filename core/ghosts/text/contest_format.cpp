#include "core/common/text_decoding.h"
#include "core/common/unwrapped_text.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/text/drawing.h"
#include "core/ghosts/text/house_forms.h"
#include "core/ghosts/text/house_rows.h"
#include "core/ghosts/text/lines.h"
#include "core/ghosts/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace triptych::ghosts {
namespace {

/// Leading spaces are cells, unless the header has them too or the rows would be too long with them.
std::size_t indentUnder(const Line& header, std::span<const Line> rows, std::size_t width) {
    const std::size_t shared = commonIndent(rows);
    if (shared == 0)
        return 0;
    const std::size_t ofHeader = commonIndent({&header, 1});
    std::size_t overhang = 0;
    bool fitsUnderHeader = ofHeader <= shared;
    for (const Line& row : rows) {
        overhang = std::max(overhang, std::max(endOfCells(row), width) - width);
        fitsUnderHeader = fitsUnderHeader && row.text.size() >= ofHeader + width;
    }
    return std::min(shared, std::max(overhang, fitsUnderHeader ? ofHeader : 0));
}

House readHeadedHouse(LineReader& lines, std::vector<Doubt>& doubts) {
    const Line header = lines.take();
    if (!isHouseHeader(header))
        throw header.errorAt(0, "expected a line 'w h n' or '0 0 0'; has the house above too many rows?");
    Fields fields(header);
    const int width = fields.takeNumber("the width", 1, maxHouseSide);
    const int height = fields.takeNumber("the height", 1, maxHouseSide);
    const int ghosts = fields.takeNumber("the number of ghosts", 0, letteredGhosts);
    fields.expectEnd();

    std::vector<Line> found;
    while (std::ssize(found) < height && !lines.atEnd() && !isHouseHeader(lines.peek()))
        if (const Line row = lines.take(); !row.isBlank() || std::ssize(row.text) >= width)
            found.push_back(row);
    HouseRows rows(indentUnder(header, found, width), width, ghosts);
    for (const Line& row : found)
        rows.add(row);
    if (std::ssize(found) < height)
        throw lines.peek().errorAt(
            0, fmt::format("the house ends after {} of its {}", found.size(), counted(height, "row")));
    doubtTitleBelow(found.back(), lines, doubts);
    return rows.finish(header);
}

/// Its header would pass for titles, and its rows, if they have no walls, for a bare map.
void refuseMovingAiMap(LineReader lines) {
    if (skipTitles(lines, isMapHeader))
        throw lines.peek().errorAt(0, "this is a MovingAI map, not a contest file");
}

/// Counting is much quicker than building them.
void refuseTooManyHouses(LineReader lines) {
    for (int houses = 0; !lines.atEnd();)
        if (const Line line = lines.take();
            isHouseHeader(line) && !isTerminator(line) && ++houses > maxPuzzlesInFile)
            throw line.errorAt(0,
                               fmt::format("this house is past the limit of {} in a file", maxPuzzlesInFile));
}

std::vector<House> readAllHouses(LineReader lines, std::vector<Doubt>& doubts) {
    const LineReader top = lines;
    skipHouseTitles(lines);
    if (startsWithCourseHouse(lines))
        return {readCourseHouse(lines)};
    refuseTooManyHouses(top);
    std::vector<House> houses;
    for (; !lines.atEnd() && !isTerminator(lines.peek()); skipHouseTitles(lines)) {
        const bool isBare = houses.empty() && !isHouseHeader(lines.peek());
        if (isBare)
            refuseMovingAiMap(top);
        houses.push_back(isBare ? readBareMap(top, lines, doubts) : readHeadedHouse(lines, doubts));
    }
    if (houses.empty())
        throw lines.peek().errorAt(0, "there is no house; expected a line 'w h n' or a map");
    lines.take();
    skipHouseTitles(lines);
    if (!lines.atEnd())
        throw lines.peek().errorAt(0, "more follows the '0 0 0' that ends the file");
    return houses;
}

} // namespace

std::vector<House> readHouses(std::string_view bytes, std::vector<Doubt>* doubts) {
    auto read = holdsYamlHouse(bytes) ? Doubted<std::vector<House>>{{readYamlHouse(bytes)}}
                                      : UnwrappedText(bytes).readWithDoubts(readAllHouses);
    if (doubts)
        *doubts = std::move(read.doubts);
    return std::move(read.value);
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
        text += fmt::format("{} {} {}\n{}", house.size().width, house.size().height, house.ghostCount(),
                            Drawing::ofHouse(house).text());
    }
    return text + "0 0 0\n";
}

} // namespace triptych::ghosts
