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

PieceSet pentominoes() {
    return freeSetOf("F .##/##./.#. I ##### L ####/#... N ##../.### P ##/##/#. T ###/.#./.#. U #.#/### "
                     "V #../#../### W #../##./.## X .#./###/.#. Y .#../#### Z ##./.#./.##",
                     1, 1);
}

PieceSet calendarPieces() {
    return freeSetOf("L ####/#... N ###./..## O ###/### P ###/##. U #.#/### V #../#../### Y .#../#### "
                     "Z ##./.#./.##",
                     1, 1);
}

struct SetMaker {
    std::string_view name;
    PieceSet (*make)();
};

constexpr std::array<SetMaker, 7> setMakers{{
    {"free-tetrominoes",
     [] { return freeSetOf("I #### O ##/## L #./#./## T ###/.#. S .##/##.", 0, anyNumber); }},
    {"dominoes", [] { return freeSetOf("D ##", 0, anyNumber); }},
    {"trominoes", [] { return freeSetOf("I ### L #./##", 0, anyNumber); }},
    {"pentominoes", pentominoes},
    {"one-sided-pentominoes", [] { return oneSided(pentominoes()); }},
    {"hexominoes", [] { return grownByACell(pentominoes()); }},
    {"calendar", calendarPieces},
}};

} // namespace

std::vector<std::string_view> setNames() {
    std::vector<std::string_view> names(setMakers.size());
    std::ranges::transform(setMakers, names.begin(), &SetMaker::name);
    return names;
}

const std::vector<NamedSet>& namedSets() {
    static const std::vector<NamedSet> all = [] {
        std::vector<NamedSet> made;
        made.reserve(setMakers.size());
        for (const auto& [name, make] : setMakers)
            made.push_back({name, make()});
        return made;
    }();
    return all;
}

std::optional<PieceSet> setNamed(std::string_view name) {
    const auto found = std::ranges::find(setMakers, name, &SetMaker::name);
    return found == setMakers.end() ? std::nullopt : std::optional(found->make());
}

} // namespace triptych::tiling::sets
