#include "core/common/unwrapped_text.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/text/house_forms.h"
#include "core/ghosts/text/lines.h"
#include "core/ghosts/text/plan_forms.h"

#include <algorithm>

namespace triptych::ghosts {
namespace {

/// `width 8` and `height 6` could give the size of anything.
bool hasMapLine(LineReader lines) {
    return startsWith(lines, [](const Line& line) {
        return startsWithKeyword(line, "map") || startsWithKeyword(line, "type");
    });
}

/// Three numbers and then something other than numbers, which a list of coordinates would go on with.
bool startsWithHeadedHouse(LineReader lines) {
    Fields fields(lines.take());
    for (int field = 0; field < 3; ++field)
        if (!parseNumber<double>(fields.take()))
            return false;
    lines.skipBlankLines();
    return fields.atEnd() && !isHouseHeader(lines.peek());
}

/// Walls and dots alone could draw anything. A house with ghosts has an `a` or an `A`.
Confidence confidenceInBareMap(LineReader lines) {
    bool hasGhost = false;
    bool hasGhostInRow = false;
    bool hasSpaceInWalls = false;
    bool hasWallOrDot = false;
    while (!lines.atEnd() && !isHouseHeader(lines.peek())) {
        const std::string_view row = trimmed(lines.take().text);
        if (hasAnyOf(row, ":,([{"))
            break;
        if (row.empty())
            skipHouseTitles(lines);
        hasGhost = hasGhost || hasAnyOf(row, "aA");
        hasGhostInRow = hasGhostInRow || (hasAnyOf(row, "aA") && hasAnyOf(row, "#.") &&
                                          (row.starts_with('#') || !isOneOf(' ', row)));
        hasWallOrDot = hasWallOrDot || hasAnyOf(row, "#.");
        hasSpaceInWalls =
            hasSpaceInWalls || (row.starts_with('#') && hasPart(row, "  ") && consistsOf(row, "# "));
    }
    if (hasGhostInRow)
        return Confidence::Certain;
    // The letter may be in a sentence under the drawing.
    if (hasGhost && hasWallOrDot)
        return Confidence::Likely;
    return hasSpaceInWalls ? Confidence::Likely : hasWallOrDot ? Confidence::Possible : Confidence::None;
}

struct KindGuess {
    TextKind kind = TextKind::None;
    Confidence confidence = Confidence::None;
};

KindGuess guessOfLines(LineReader lines) {
    if (startsWith(lines, isMapHeader))
        return {TextKind::MovingAiMap, hasMapLine(lines) ? Confidence::Certain : Confidence::Possible};
    if (startsWith(lines, isScenarioHeader) || startsWith(lines, isAgentRow))
        return {TextKind::MovingAiScenario, Confidence::Certain};
    if (startsWith(lines, isAgentPath) || startsWith(lines, isSolutionHeader))
        return {TextKind::Plan, Confidence::Certain};
    if (LineReader steps = lines; skipTitles(steps, isPlanStep))
        return trimmed(steps.peek().text).starts_with('0') ? KindGuess{TextKind::Plan, Confidence::Certain}
                                                           : KindGuess{};
    if (startsWithStepMaps(lines))
        return {TextKind::Plan, Confidence::Certain};
    const Confidence inPaths = std::max(confidenceInCellLists(lines), confidenceInMoves(lines));
    skipHouseTitles(lines);
    const Confidence confidence = startsWithHeadedHouse(lines) || startsWithCourseHouse(lines)
                                      ? Confidence::Certain
                                      : confidenceInBareMap(lines);
    if (inPaths > confidence)
        return {TextKind::Plan, inPaths};
    return {confidence >= Confidence::Likely ? TextKind::Houses : TextKind::None, confidence};
}

KindGuess guessOf(std::string_view bytes) {
    // Enough for the largest bare map in UTF-8, whose only ghost may be in the last row.
    constexpr std::size_t enough = std::size_t{5} << 20;
    try {
        bytes = bytes.substr(0, enough);
        if (holdsYamlHouse(bytes))
            return {TextKind::Houses, Confidence::Certain};
        if (formOfPlan(bytes) != PlanForm::Lines)
            return {TextKind::Plan, Confidence::Certain};
        return UnwrappedText(bytes).read(guessOfLines);
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

TextKind kindOfText(std::string_view bytes) {
    return guessOf(bytes).kind;
}

Confidence confidenceIn(std::string_view bytes) {
    return guessOf(bytes).confidence;
}

} // namespace triptych::ghosts
