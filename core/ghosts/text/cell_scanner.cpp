#include "core/ghosts/text/cell_scanner.h"

#include "core/ghosts/text/lines.h"
#include "core/ghosts/text/plan_forms.h"

#include <fmt/format.h>

#include <limits>

namespace triptych::ghosts {

CellScanner::CellScanner(const Line& line, std::string_view rest, const Terms& terms)
    : line_(line), rest_(rest), terms_(terms) {
    skipSeparators();
}

int CellScanner::takeLabel(std::string_view what) {
    const int number = takeNumber(what, 0, std::numeric_limits<int>::max());
    expect(':');
    skipSeparators();
    return number;
}

Cell CellScanner::takeCell() {
    expect('(');
    const int first = takeNumber(terms_.first, lowestCoordinate, maxHouseSide - 1);
    skipSeparators();
    const int second = takeNumber(terms_.second, lowestCoordinate, maxHouseSide - 1);
    thirdField_ = {};
    if (const std::string_view tail = rest_.substr(0, rest_.find(')')); !consistsOf(tail, fieldSeparators) &&
                                                                        isOneOf(tail[0], fieldSeparators) &&
                                                                        !hasAnyOf(tail.substr(1), ",(")) {
        thirdField_ = trimmed(tail.substr(1));
        rest_.remove_prefix(tail.size());
    }
    if (isFraction(thirdField_))
        throw line_.errorAt(thirdField_, continuousRefusal);
    expect(')');
    skipSeparators();
    return {first, second};
}

bool CellScanner::takeArrow() {
    for (const std::string_view arrow : {"->", "→"})
        if (rest_.starts_with(arrow)) {
            rest_.remove_prefix(arrow.size());
            skipSeparators();
            return true;
        }
    return false;
}

int CellScanner::takeNumber(std::string_view what, int lowest, int highest) {
    const std::string_view word = takeUntil(rest_, ":,;() \t\"");
    takeWhile(rest_, " ");
    if (!parseWhole(word, highest) && isFraction(word))
        throw line_.errorAt(word, continuousRefusal);
    return readNumber(line_, word, what, lowest, highest);
}

/// A spreadsheet splits a line at its commas, and puts its own marks in their place.
void CellScanner::skipSeparators() {
    takeWhile(rest_, fieldSeparators);
}

void CellScanner::expect(char mark) {
    takeWhile(rest_, " \t");
    if (!rest_.starts_with(mark))
        throw line_.errorAt(
            rest_, fmt::format("expected '{}', not {}; {}", mark, describeCharacter(rest_), terms_.example));
    rest_ = trimmed(rest_.substr(1));
}

} // namespace triptych::ghosts
