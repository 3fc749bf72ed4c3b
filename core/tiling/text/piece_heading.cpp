#include "core/tiling/text/piece_heading.h"

#include "core/common/unwrapped_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace triptych::tiling {
namespace {

constexpr std::array<std::string_view, 3> motionWords{"free", "one-sided", "fixed"};

int readCopyCount(const Line& line, std::string_view digits) {
    if (digits.empty() || !consistsOf(digits, "0123456789"))
        throw line.errorAt(digits, "expected the copies, as 2, 0..3 or *, after a name of one word");
    const auto count = parseNumber<int>(digits);
    if (!count || *count > anyNumber)
        throw line.errorAt(digits, fmt::format("there are more copies than the limit of {}", anyNumber));
    return *count;
}

void readCopies(const Line& line, std::string_view word, PieceKind& kind) {
    const std::size_t dots = word.find("..");
    const std::string_view upper = dots == std::string_view::npos ? word : word.substr(dots + 2);
    kind.least = word == "*" ? 0 : readCopyCount(line, word.substr(0, dots));
    kind.most = upper.empty() || upper == "*" ? anyNumber : readCopyCount(line, upper);
    if (kind.least > kind.most)
        throw line.errorAt(word,
                           fmt::format("the least copies come first: write {}..{}", kind.most, kind.least));
}

bool looksLikeCopies(std::string_view word) {
    return word == "*" || (!word.empty() && isDigit(word[0]) && consistsOf(word, "0123456789.*"));
}

/// `×3`, `x3`, `3x`, `=3` and `(3)` are 3, and a sign alone is nothing.
std::string_view withoutSigns(std::string_view word) {
    for (const std::string_view sign : {"(", ")", ",", "×", "x", "=", ":"}) {
        if (word.starts_with(sign) && (word == sign || !isLetter(word[sign.size()]) || sign == "("))
            word.remove_prefix(sign.size());
        if (word.ends_with(sign) && (sign != "x" || hasDigit(word)))
            word.remove_suffix(sign.size());
    }
    return word;
}

/// The name and the copies in `I×3`, `L=3`, `L(3)`, `Lx3` or `3×I`. In `2×3` and `box3` all is name.
std::pair<std::string_view, std::string_view> splitOffCopies(std::string_view word) {
    for (const std::string_view sign : {"×", "=", ":", ",", ";", "(", "*", "x"}) {
        const std::size_t at = word.rfind(sign);
        if (at == std::string_view::npos || at == 0)
            continue;
        const std::string_view before = word.substr(0, at);
        const std::string_view after = withoutSigns(word.substr(at + sign.size()));
        const bool isTimes = isOneOf(sign[0], "×*x");
        const auto isName = [&](std::string_view name) {
            return !isTimes || (sign == "x" ? name.size() == 1 && name != lowerCase(name) : hasLetter(name));
        };
        if (looksLikeCopies(after) && isName(before))
            return {before, after};
        if (isTimes && looksLikeCopies(before) && isName(after))
            return {after, before};
    }
    return {word, {}};
}

bool isColour(std::string_view word) {
    return word.size() == 7 && word.front() == '#' && consistsOf(word.substr(1), "0123456789abcdefABCDEF");
}

/// Whether a name comes back from a set file as it was written.
bool survivesUnwrapping(std::string_view name) {
    try {
        return std::ranges::all_of(std::array{"1", "*"}, [&](const char* copies) {
            const std::string text = fmt::format("{} {}\n#\n", name, copies);
            return UnwrappedText(text).text() == text;
        });
    } catch (const InputError&) {
        return false;
    }
}

std::optional<bool> yesOrNo(std::string_view word) {
    if (isAmong(lowerCase(word), {"yes", "true", "on"}))
        return true;
    return isAmong(lowerCase(word), {"no", "false", "off"}) ? std::optional(false) : std::nullopt;
}

} // namespace

PieceHeading readPieceHeading(const Line& line) {
    std::string_view rest = line.text;
    std::string_view name = takeWord(rest);
    PieceHeading heading;
    bool hasCopies = false;
    for (std::string_view typed; !(typed = takeWord(rest)).empty();) {
        const std::string_view word = withoutSigns(typed);
        if (const auto motion = motionNamed(lowerCase(word));
            motion && !std::exchange(heading.hasMotion, true))
            heading.kind.motion = *motion;
        else if (isColour(word) && !heading.kind.colour)
            std::from_chars(word.data() + 1, word.data() + word.size(), heading.kind.colour.emplace(), 16);
        else if (!word.empty() && word[0] != '#' && !std::exchange(hasCopies, true))
            readCopies(line, word, heading.kind);
        else if (!word.empty())
            throw line.errorAt(
                typed, "only one-sided, fixed or a colour such as #4fd2e8 may follow the copies, not " +
                           inQuotes(typed));
    }
    if (const auto [bare, copies] = splitOffCopies(name); !hasCopies && !copies.empty()) {
        readCopies(line, copies, heading.kind);
        name = bare;
    }
    name = name.substr(0, std::max<std::size_t>(name.find_last_not_of(":,") + 1, 1));
    if (const auto fault = faultOfName(name))
        throw line.errorAt(name, *fault);
    heading.kind.name = name;
    return heading;
}

bool isPieceHeading(const Line& line) {
    try {
        return !line.isBlank() && !readPieceHeading(line).kind.name.empty();
    } catch (const InputError&) {
        return false;
    }
}

bool readSetRule(const Line& line, SetRules& rules) {
    const std::size_t colon = line.text.find_first_of(":=");
    if (colon == std::string_view::npos)
        return false;
    const std::string key = lowerCase(trimmed(line.text.substr(0, colon)));
    const std::string_view value = trimmed(line.text.substr(colon + 1));
    const bool isKnown = key == "flips" || key == "turns";
    if (isKnown && !yesOrNo(value))
        throw line.errorAt(colon + 1, "expected yes or no");
    if (!isKnown && yesOrNo(value))
        throw line.errorAt(trimmed(line.text), "a set has no such setting; there are Flips and Turns");
    if (isKnown)
        (key == "flips" ? rules.flips : rules.turns) = yesOrNo(value);
    return isKnown;
}

std::optional<std::string> faultOfName(std::string_view name) {
    if (name.empty() || std::ranges::any_of(name, [](unsigned char c) { return c <= ' ' || c == 0x7F; }))
        return "a name is one word";
    // These would be taken for a drawing, or for what a text was copied out of.
    if (isOneOf(name.front(), "#.>|`\"'[") || (!hasLetter(name) && !isDigit(name.back())))
        return "a name has a letter or a number, and does not begin with any of # . > | ` \" ' [";
    if (std::ssize(name) > maxNameBytes)
        return fmt::format("a name is longer than the limit of {} bytes", maxNameBytes);
    if (!survivesUnwrapping(name))
        return "a name must not look like the markup round a text, such as <br> or **bold**";
    return std::nullopt;
}

std::string_view wordFor(Motion motion) {
    return motionWords[static_cast<std::size_t>(motion)];
}

std::optional<Motion> motionNamed(std::string_view word) {
    const auto index = std::ranges::find(motionWords, word) - motionWords.begin();
    return index == std::ssize(motionWords) ? std::nullopt : std::optional(static_cast<Motion>(index));
}

} // namespace triptych::tiling
