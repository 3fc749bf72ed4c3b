#include "core/tiling/wording.h"

#include "core/common/overloaded.h"
#include "core/common/text.h"
#include "core/tiling/sets/facts.h"

#include <fmt/format.h>

namespace triptych::tiling::sets {
namespace {

Reason wordsFor(const AreaMismatch& area) {
    const std::string board = counted(area.ofBoard, "cell");
    if (area.least == area.most && area.least > 0)
        return {fmt::format("The pieces cover {}, and the board has {}.", counted(area.least, "cell"),
                            area.ofBoard)};
    if (area.least > area.ofBoard)
        return {fmt::format("The pieces cover at least {}, and the board has {}.",
                            counted(area.least, "cell"), area.ofBoard)};
    if (area.most < area.ofBoard)
        return {fmt::format("The pieces cover at most {}, and the board has {}.", counted(area.most, "cell"),
                            area.ofBoard)};
    return {fmt::format("No choice of the pieces adds up to the board's {}.", board)};
}

Reason wordsFor(const ColourMismatch& colours) {
    const std::string place =
        colours.isWholeBoard ? "the board"
                             : fmt::format("the region at ({},{})", colours.cells[0].x, colours.cells[0].y);
    const std::string tally = colours.surplus == 0 ? "as many dark cells as light"
                                                   : counted(colours.surplus, "cell") + " more of one colour";
    const std::string pieces = colours.reach == 0 ? "every piece that can be used covers both colours equally"
                               : colours.reach < colours.surplus
                                   ? fmt::format("the pieces can make up only {}", colours.reach)
                                   : "the pieces' own surpluses cannot add up to that, however they lie";
    return {fmt::format("Coloured like a chessboard, {} has {}, but {}.", place, tally, pieces),
            colours.isWholeBoard ? Shape() : colours.cells};
}

} // namespace

Reason reasonFor(const SetFact& fact) {
    return std::visit(
        Overloaded{[](const FaultyPins& pins) { return Reason{"The pins break the rules. " + pins.fault}; },
                   [](const AreaMismatch& area) { return wordsFor(area); },
                   [](const ColourMismatch& colours) { return wordsFor(colours); },
                   [](const UnfillableRegion& region) {
                       return Reason{
                           fmt::format(
                               "The region at ({},{}) has {}, and no choice of the pieces adds up to that.",
                               region.cells[0].x, region.cells[0].y,
                               counted(std::ssize(region.cells), "cell")),
                           region.cells};
                   },
                   [](const HomelessKind& kind) {
                       return Reason{fmt::format("Piece {} must be used, and fits nowhere.", kind.name)};
                   },
                   [](Exhausted) { return Reason{"A complete search found no way to lay the pieces."}; },
                   [](Tiled) { return Reason{"The pieces cover the board within their counts."}; },
                   [](NoOtherTiling) { return Reason{"There is no other tiling."}; },
                   [](const auto& shared) { return tiling::reasonFor(Fact(shared)); }},
        fact);
}

} // namespace triptych::tiling::sets
