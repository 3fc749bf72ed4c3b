#include "core/common/text_decoding.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/text/lines.h"

#include <algorithm>

namespace triptych::ghosts {
namespace {

bool startsWith(LineReader lines, bool (*isData)(const Line&)) {
    skipTitles(lines, isData);
    return isData(lines.peek());
}

/// Three numbers and then something other than numbers, which a list of coordinates would go on with.
bool startsWithHeadedHouse(LineReader lines) {
    std::string_view rest = lines.take().text;
    for (int field = 0; field < 3; ++field)
        if (!parseNumber<long long>(takeWord(rest)))
            return false;
    lines.skipBlankLines();
    return trimmed(rest).empty() && !isHouseHeader(lines.peek());
}

/// A board has no `a` and no space between its cells; a house with ghosts has an `a` or an `A`.
bool startsWithBareMap(LineReader lines) {
    bool hasGhost = false;
    bool hasSpaceInWalls = false;
    bool hasWallOrDot = false;
    while (!lines.atEnd() && !isHouseHeader(lines.peek())) {
        const std::string_view row = trimmed(lines.take().text);
        if (row.find_first_of(":,([{") != std::string_view::npos)
            break;
        if (row.empty())
            skipHouseTitles(lines);
        hasGhost = hasGhost || row.find_first_of("aA") != std::string_view::npos;
        hasWallOrDot = hasWallOrDot || row.find_first_of("#.") != std::string_view::npos;
        hasSpaceInWalls =
            hasSpaceInWalls || (row.starts_with('#') && row.find("  ") != std::string_view::npos &&
                                row.find_first_not_of("# ") == std::string_view::npos);
    }
    return (hasGhost && hasWallOrDot) || hasSpaceInWalls;
}

TextKind kindOfLines(LineReader lines) {
    if (startsWith(lines, isMapHeader))
        return TextKind::MovingAiMap;
    if (startsWith(lines, isScenarioHeader))
        return TextKind::MovingAiScenario;
    if (startsWith(lines, isPlanStep)) {
        skipTitles(lines, isPlanStep);
        return trimmed(lines.peek().text).starts_with('0') ? TextKind::Plan : TextKind::None;
    }
    skipHouseTitles(lines);
    return startsWithHeadedHouse(lines) || startsWithBareMap(lines) ? TextKind::Houses : TextKind::None;
}

} // namespace

TextKind kindOfText(std::string_view bytes) {
    // Enough for the largest bare map in UTF-8, whose only ghost may be in the last row.
    constexpr std::size_t enough = std::size_t{5} << 20;
    try {
        const std::string text = decodeText(bytes.substr(0, enough));
        return kindOfLines(LineReader(text));
    } catch (const InputError&) {
        return TextKind::None;
    }
}

} // namespace triptych::ghosts
