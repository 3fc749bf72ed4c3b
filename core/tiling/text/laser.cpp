#include "core/tiling/laser.h"

#include "core/common/grid_walks.h"
#include "core/common/text.h"
#include "core/tiling/outline.h"

#include <fmt/format.h>

#include <utility>

namespace triptych::tiling {
namespace {

std::string asXmlText(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text))
        escaped += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : std::string{c};
    return escaped;
}

/// Parts are placed on a grid of cells, at least one apart.
class CuttingSheet {
public:
    explicit CuttingSheet(LaserSettings settings) : settings_(settings) {}

    /// `side` is 1 to keep the cells, and -1 to keep what is round them.
    void cut(std::string_view id, const Cells& cells, const auto& covers, Cell origin, int side) {
        const double reach = (settings_.cell + side * settings_.kerf) / 2;
        std::string path;
        for (const std::vector<OutlineCorner>& outline : outlinesOf(cells, covers)) {
            for (char command = 'M'; const auto& [cell, toward] : outline)
                path += fmt::format("{}{:.3f} {:.3f} ", std::exchange(command, 'L'),
                                    middleOf(origin.x + cell.x) + toward.x * reach,
                                    middleOf(origin.y + cell.y) + toward.y * reach);
            path += 'Z';
        }
        cuts_ += fmt::format("    <path id=\"{}\" d=\"{}\"/>\n", id, path);
        for (const Cell cell : cells)
            size_ = {std::max(size_.width, origin.x + cell.x + 2),
                     std::max(size_.height, origin.y + cell.y + 2)};
    }

    void engrave(std::string_view text, Cell place) {
        words_ += fmt::format("    <text x=\"{:.3f}\" y=\"{:.3f}\">{}</text>\n", middleOf(place.x),
                              middleOf(place.y) + 0.11 * settings_.cell, asXmlText(text));
    }

    std::string svg() const {
        return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{0:.3f}mm" height="{1:.3f}mm" viewBox="0 0 {0:.3f} {1:.3f}">
  <g id="engrave" font-family="sans-serif" font-size="{2:.3f}" text-anchor="middle">
{3}  </g>
  <g id="cut" fill="none" stroke="#ff0000" stroke-width="0.1">
{4}  </g>
</svg>
)",
                           size_.width * settings_.cell, size_.height * settings_.cell, 0.32 * settings_.cell,
                           words_, cuts_);
    }

private:
    double middleOf(int cell) const { return (cell + 0.5) * settings_.cell; }

    LaserSettings settings_;
    Size size_;
    std::string cuts_;
    std::string words_;
};

} // namespace

std::string writeLaserSvg(const SavedBoard& board, const Pieces& pieces, LaserSettings settings) {
    CuttingSheet sheet(settings);
    Board opening = board.puzzle.board;
    const Size size = opening.size();
    const Cell tray{2, 2};
    const Cell base{size.width + 5, 2};
    for (const auto& [cell, text] : board.labels) {
        if (size.contains(cell)) {
            opening.setHole(cell, false);
            sheet.engrave(text, base + cell);
        }
    }
    sheet.cut("opening", opening.freeCells(), [&](Cell cell) { return opening.isFree(cell); }, tray, -1);
    const Size plate{size.width + 2, size.height + 2};
    const auto isOnPlate = [&](Cell cell) { return plate.contains(cell); };
    for (const auto& [id, origin] : {std::pair{"tray", tray}, {"base", base}})
        sheet.cut(id, cellsWhere(plate, isOnPlate), isOnPlate, origin - Cell{1, 1}, 1);

    Cell next{1, plate.height + 2};
    int shelfHeight = 0;
    for (int number = 1; const Piece& laid : pieces) {
        const Piece piece{laid.kind, normalised(laid.cells)};
        const Size extent = extentOf(piece.cells);
        if (next.x + extent.width > 2 * plate.width + 2)
            next = {1, next.y + std::exchange(shelfHeight, 0) + 1};
        sheet.cut(
            fmt::format("piece-{}", number++), piece.cells, [&](Cell cell) { return piece.covers(cell); },
            next, 1);
        next.x += extent.width + 1;
        shelfHeight = std::max(shelfHeight, extent.height);
    }
    return sheet.svg();
}

} // namespace triptych::tiling
