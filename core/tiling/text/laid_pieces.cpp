#include "core/tiling/text/board_drawings.h"
#include "core/tiling/text/letter_areas.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::tiling {
namespace {

bool piecesHaveAreaOf(const Puzzle& puzzle) {
    const int area = puzzle.board.freeArea();
    return puzzle.set.leastArea() <= area && area <= puzzle.set.mostArea().value_or(area);
}

/// Other programs write the X pentomino as X, which is our mark for a hole. Its area decides.
void settleCrosses(Puzzle& puzzle, const std::vector<std::string>& rows, int line, Choices& choices) {
    const auto kind = puzzle.set.find("X");
    if (!kind || choices.asksFor(Reading::XHoles))
        return;
    const char letter = choices.alphabet().letterOf(*kind);
    if (std::ranges::any_of(rows, [&](const std::string& row) { return isOneOf(letter, row); }))
        return;
    Puzzle withCrosses = puzzle;
    for (const LetterArea& area : areasOfMarks(rows, [](char mark) { return mark == 'X' || mark == 'x'; })) {
        if (std::ssize(withCrosses.pins) == puzzle.set[*kind].most ||
            area.cells.size() != puzzle.set[*kind].shape.size() ||
            !splitInto(area.cells, puzzle.set, {*kind}).isWhole())
            continue;
        withCrosses.pins.push_back({*kind, area.cells});
        for (const Cell cell : area.cells)
            withCrosses.board.setHole(cell, false);
    }
    if (withCrosses.pins.empty())
        return;
    line += withCrosses.pins.front().cells.front().y;
    if (choices.asksFor(Reading::XPiece) || (piecesHaveAreaOf(withCrosses) && !piecesHaveAreaOf(puzzle))) {
        choices.doubt(line, "the cross of X was read as the piece X, which the area calls for",
                      Reading::XHoles);
        puzzle = std::move(withCrosses);
    } else {
        choices.doubt(line, "the cross of X was read as holes", Reading::XPiece);
    }
}

Pieces pinsOfArea(const LetterArea& area, const Drawing& drawing, const Choices& choices) {
    const std::vector<int> kinds = choices.alphabet().kindsOf(area.mark);
    Split split = splitInto(area.cells, choices.model().set, kinds);
    if (split.isWhole())
        return std::move(split.pieces);
    const Cell first = area.cells.front();
    const auto& [line, marks] = drawing.rows[first.y];
    const std::size_t stride = (trimmed(line.text).size() + 1) / marks.size();
    const std::string fault =
        kinds.empty()  ? fmt::format("the set has no piece {}", area.mark)
        : !split.limit ? fmt::format("the cells marked {} here are not made of whole pieces {}", area.mark,
                                     choices.model().set[kinds.front()].name)
                       : fmt::format("the cells marked {} here are too many to cut into pieces", area.mark);
    throw line.errorAt(commonIndent({&line, 1}) + first.x * stride,
                       fault + "; mend them, or write . for a free cell");
}

} // namespace

Puzzle puzzleOf(const Drawing& drawing, Choices& choices) {
    Puzzle puzzle{drawing.board, choices.model().set, {}, choices.model().objective};
    if (drawing.rows.empty())
        return puzzle;
    std::vector<std::string> rows(drawing.rows.size());
    std::ranges::transform(drawing.rows, rows.begin(), &DrawnRow::marks);
    settleCrosses(puzzle, rows, drawing.line, choices);

    const std::vector<LetterArea> areas =
        areasOfMarks(rows, [&](char mark) { return choices.alphabet().areaOf(mark) > 0; });
    if (areas.empty() && puzzle.pins.empty())
        return puzzle;
    const bool isFinished = std::ranges::none_of(
        rows, [](const std::string& row) { return std::ranges::any_of(row, isFreeMark); });
    if (choices.asksFor(Reading::Bare) || (isFinished && !choices.asksFor(Reading::Pins))) {
        choices.doubt(drawing.line,
                      "this grid is finished, so its letters were set aside and its board is solved afresh",
                      Reading::Pins);
        puzzle.pins.clear();
        return puzzle;
    }
    for (const LetterArea& area : areas)
        puzzle.pins = joined(std::move(puzzle.pins), pinsOfArea(area, drawing, choices));
    choices.doubt(drawing.line, "the letters were read as pieces already laid", Reading::Bare);
    return puzzle;
}

} // namespace triptych::tiling
