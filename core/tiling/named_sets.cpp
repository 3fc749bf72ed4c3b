#include "core/tiling/named_sets.h"

#include "core/common/text.h"

#include <algorithm>
#include <set>

namespace triptych::tiling {
namespace {

/// From words that are in turn a name and a drawing, with `/` between its rows.
PieceSet freeSetOf(std::string_view words, int least, int most) {
    std::vector<PieceKind> kinds;
    while (!words.empty()) {
        PieceKind& kind = kinds.emplace_back(PieceKind{std::string(takeWord(words)), {}, least, most});
        Cell cell;
        for (const char mark : takeWord(words)) {
            if (mark == '#')
                kind.shape.push_back(cell);
            cell = mark == '/' ? Cell{0, cell.y + 1} : cell + Cell{1, 0};
        }
    }
    return PieceSet(std::move(kinds));
}

PieceSet oneSided(const PieceSet& free) {
    std::vector<PieceKind> kinds;
    for (const PieceKind& kind : free.kinds()) {
        kinds.push_back(kind);
        if (posesOf(kind.shape, Motion::OneSided) != kind.poses())
            kinds.push_back({lowerCase(kind.name), mirrorOf(kind.shape)});
    }
    return PieceSet(std::move(kinds)).withMotion(Motion::Free, Motion::OneSided);
}

/// One of each free shape that has a cell more than one of these.
PieceSet grownByACell(const PieceSet& smaller) {
    std::set<Cells> shapes;
    for (const PieceKind& kind : smaller.kinds()) {
        for (const Cell cell : kind.shape) {
            for (const Cell side : sides) {
                Piece grown{0, kind.shape};
                if (grown.covers(cell + side))
                    continue;
                grown.cells.push_back(cell + side);
                shapes.insert(posesOf(grown.cells, Motion::Free).front());
            }
        }
    }
    std::vector<PieceKind> kinds;
    kinds.reserve(shapes.size());
    for (const Cells& shape : shapes)
        kinds.push_back({std::to_string(kinds.size() + 1), shape});
    return PieceSet(std::move(kinds));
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

constexpr std::array<SetMaker, 8> setMakers{{
    {"tetrominoes", [] { return PieceSet(); }},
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

} // namespace triptych::tiling
