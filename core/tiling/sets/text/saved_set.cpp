#include "core/tiling/sets/text/saved_set.h"

#include "core/tiling/sets/checker.h"
#include "core/tiling/sets/text/set_file.h"

#include <nlohmann/json.hpp>

namespace triptych::tiling::sets {
namespace {

Shape readSavedCells(const SavedValue& list, Size size) {
    Shape cells;
    for (const SavedValue& cell : list.items(maxPieceCells))
        cells.push_back(cell.cell(size));
    std::ranges::sort(cells, readsBefore);
    if (std::ranges::adjacent_find(cells) != cells.end())
        throw list.error("a piece has a cell twice");
    if (const auto fault = faultOfShape(cells))
        throw list.error("a piece " + *fault);
    return cells;
}

PieceKind readSavedSetKind(const SavedValue& value, const PieceSet& earlier) {
    PieceKind kind{value["name"].text(),
                   normalised(readSavedCells(value["cells"], {maxPieceCells, maxPieceCells})),
                   value["least"].integer(0, anyNumber)};
    if (const auto fault = faultOfName(kind.name))
        throw value["name"].error(*fault);
    if (std::ranges::count(earlier.kinds, kind.name, &PieceKind::name) > 0)
        throw value["name"].error("this name is used twice");
    kind.most = value["most"].integer(kind.least, anyNumber);
    if (const auto colour = value.find("colour"))
        kind.colour = colour->integer(0, 0xFFFFFF);
    return kind;
}

Tiles readSavedTiles(const std::optional<SavedValue>& list, const Board& board, const PieceSet& set) {
    Tiles tiles;
    if (!list)
        return tiles;
    for (const SavedValue& tile : list->items(anyNumber))
        tiles.push_back(
            {tile["piece"].integer(0, set.size() - 1), readSavedCells(tile["cells"], board.size())});
    if (const auto misfit = findMisfit(board, set, tiles))
        throw list->error(*misfit);
    return tiles;
}

nlohmann::ordered_json savedCellsJson(const Shape& cells) {
    nlohmann::ordered_json list;
    for (const Cell cell : cells)
        list.push_back({cell.x, cell.y});
    return list;
}

} // namespace

OwnPieces readSavedSet(const SavedValue& value, const Board& board) {
    PieceSet set{.flips = value["flips"].boolean()};
    for (const SavedValue& kind : value["pieces"].items(maxKinds))
        set.kinds.push_back(readSavedSetKind(kind, set));
    if (set.kinds.empty())
        throw value["pieces"].error("a set has at least one piece");
    return {set, readSavedTiles(value.find("pinned"), board, set),
            readSavedTiles(value.find("laid"), board, set)};
}

nlohmann::ordered_json savedSetJson(const OwnPieces& own, const Board& board) {
    nlohmann::ordered_json json{{"flips", own.set.flips}};
    for (const PieceKind& kind : own.set.kinds) {
        json["pieces"].push_back({{"name", kind.name},
                                  {"least", kind.least},
                                  {"most", kind.most},
                                  {"cells", savedCellsJson(kind.shape)}});
        if (kind.colour)
            json["pieces"].back()["colour"] = *kind.colour;
    }
    for (const Tile& pin : own.pins)
        json["pinned"].push_back({{"piece", pin.kind}, {"cells", savedCellsJson(pin.cells)}});
    for (const Tile& tile : own.familiar)
        if (!findMisfit(board, own.set, {tile}))
            json["laid"].push_back({{"piece", tile.kind}, {"cells", savedCellsJson(tile.cells)}});
    return json;
}

} // namespace triptych::tiling::sets
