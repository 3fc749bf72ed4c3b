#include "core/common/unwrapped_text.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/text/drawing.h"
#include "core/ghosts/text/lines.h"

#include <fmt/format.h>

namespace triptych::ghosts {
namespace {

Size readMapHeader(LineReader& lines) {
    Size size;
    for (skipTitles(lines, isMapHeader); !startsWithKeyword(lines.peek(), "map"); lines.skipBlankLines()) {
        const Line line = lines.take();
        if (startsWithKeyword(line, "type"))
            continue;
        const bool isHeight = startsWithKeyword(line, "height");
        int& side = isHeight ? size.height : size.width;
        if (side != 0 || (!isHeight && !startsWithKeyword(line, "width")))
            throw line.errorAt(
                0, "a MovingAI map begins with one line each of 'type', 'height', 'width' and 'map'");
        Fields fields(line);
        fields.take();
        side = fields.takeNumber(isHeight ? "the height" : "the width", 1, maxHouseSide);
        fields.expectEnd();
    }
    const Line line = lines.take();
    if (size.area() == 0)
        throw line.errorAt(0, "the lines 'height' and 'width' must come before 'map'");
    return size;
}

std::string_view readMapRow(const Line& line, int width) {
    const std::string_view row = trimmed(line.text);
    if (const std::size_t x = row.find_first_not_of(".GSE@OTW#"); x != std::string_view::npos)
        throw line.errorAt(row.substr(x), "a row holds '.', 'G', 'S', 'E', '@', '#', 'O', 'T' and 'W', not " +
                                              describeCharacter(row.substr(x)));
    if (std::ssize(row) != width)
        throw line.errorAt(
            row.substr(std::min<std::size_t>(row.size(), width)),
            fmt::format("this row has {}, but the map is {} wide", counted(std::ssize(row), "cell"), width));
    return row;
}

House readWholeMap(LineReader lines) {
    const Size size = readMapHeader(lines);
    std::vector<std::string_view> rows;
    for (lines.skipBlankLines(); !lines.atEnd(); lines.skipBlankLines()) {
        if (std::ssize(rows) == size.height)
            throw lines.peek().errorAt(0, "the map goes on past its " + counted(size.height, "row"));
        rows.push_back(readMapRow(lines.take(), size.width));
    }
    if (std::ssize(rows) < size.height)
        throw lines.peek().errorAt(
            0, fmt::format("the map ends after {} of its {}", rows.size(), counted(size.height, "row")));

    House house{Grid<bool>(size)};
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            house.walls[{x, y}] = rows[y][x] != '.' && !isOneOf(rows[y][x], "GSE");
    return house;
}

} // namespace

House readMap(std::string_view bytes) {
    return UnwrappedText(bytes).read(readWholeMap);
}

std::string writeMap(const House& house) {
    return fmt::format("type octile\nheight {}\nwidth {}\nmap\n{}", house.size().height, house.size().width,
                       Drawing(house, '@', '.').text());
}

} // namespace triptych::ghosts
