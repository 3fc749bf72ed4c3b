#include "core/tiling/sets/named_sets.h"

#include "core/common/text.h"

#include <algorithm>
#include <set>

namespace triptych::tiling::sets {
namespace {

/// From words that are in turn a name and a drawing, with `/` between its rows.
PieceSet freeSetOf(std::string_view words, int least, int most) {
    PieceSet set{.flips = true};
    while (!words.empty()) {
        PieceKind kind{std::string(takeWord(words)), {}, least, most};
        Cell cell;
        for (const char mark : takeWord(words)) {
            if (mark == '#')
                kind.shape.push_back(cell);
            cell = mark == '/' ? Cell{0, cell.y + 1} : cell + Cell{1, 0};
        }
        set.kinds.push_back(std::move(kind));
    }
    return set;
}

PieceSet oneSided(const PieceSet& free) {
    PieceSet set;
    for (const PieceKind& kind : free.kinds) {
        set.kinds.push_back(kind);
        if (posesOf(kind.shape, false) != posesOf(kind.shape, true))
            set.kinds.push_back({lowerCase(kind.name), mirrorOf(kind.shape)});
    }
    return set;
}

/// One of each free shape that has a cell more than one of these.
PieceSet grownByACell(const PieceSet& smaller) {
    std::set<Shape> shapes;
    for (const PieceKind& kind : smaller.kinds) {
        for (const Cell cell : kind.shape) {
            for (const Cell side : sides) {
                Tile grown{0, kind.shape};
                if (grown.covers(cell + side))
                    continue;
                grown.cells.push_back(cell + side);
                shapes.insert(posesOf(grown.cells, true).front());
            }
        }
    }
    PieceSet set{.flips = true};
    for (const Shape& shape : shapes)
        set.kinds.push_back({std::to_string(set.size() + 1), shape});
    return set;
}

} // namespace

const std::vector<NamedSet>& namedSets() {
    static const std::vector<NamedSet> all = [] {
        const PieceSet pentominoes = freeSetOf("F .##/##./.#. I ##### L ####/#... N ##../.### P ##/##/#. "
                                               "T ###/.#./.#. U #.#/### V #../#../### W #../##./.## "
                                               "X .#./###/.#. Y .#../#### Z ##./.#./.##",
                                               1, 1);
        return std::vector<NamedSet>{
            {"free-tetrominoes", freeSetOf("I #### O ##/## L #./#./## T ###/.#. S .##/##.", 0, anyNumber)},
            {"dominoes", freeSetOf("D ##", 0, anyNumber)},
            {"trominoes", freeSetOf("I ### L #./##", 0, anyNumber)},
            {"pentominoes", pentominoes},
            {"one-sided-pentominoes", oneSided(pentominoes)},
            {"hexominoes", grownByACell(pentominoes)},
            {"calendar", freeSetOf("L ####/#... N ###./..## O ###/### P ###/##. U #.#/### V #../#../### "
                                   "Y .#../#### Z ##./.#./.##",
                                   1, 1)}};
    }();
    return all;
}

std::optional<PieceSet> setNamed(std::string_view name) {
    const auto found = std::ranges::find(namedSets(), name, &NamedSet::name);
    return found == namedSets().end() ? std::nullopt : std::optional(found->set);
}

} // namespace triptych::tiling::sets
