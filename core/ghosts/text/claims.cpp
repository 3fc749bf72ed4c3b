#include "core/ghosts/claims.h"

#include "core/common/unwrapped_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace triptych::ghosts {
namespace {

struct ClaimLine {
    /// That of its label.
    std::optional<int> house;
    std::vector<Claim> claims;
};

std::optional<Claim> claimIn(std::string_view word) {
    if (isAmong(lowerCase(word), {"-1", "impossible", "no plan", "no solution", "none", "inf"}))
        return Claim{};
    const auto steps = parseWhole(word, Claim::mostSteps);
    return steps ? std::optional(Claim{steps}) : std::nullopt;
}

/// Takes `Case #2:` or `Answer =` off the front.
std::optional<int> takeLabel(std::string_view& text) {
    const std::size_t end = text.find_first_of(":=");
    if (end == std::string_view::npos)
        return std::nullopt;
    std::string_view label = text.substr(0, end);
    const std::string word = lowerCase(trimmed(takeUntil(label, "#0123456789")));
    const std::string_view number = takeWord(label, "# ");
    if (!isAmong(word, {"", "case", "house", "test", "test case", "dataset", "answer", "result", "steps"}) ||
        !trimmed(label).empty() || !consistsOf(number, "0123456789"))
        return std::nullopt;
    text = trimmed(text.substr(end + 1));
    return parseNumber<int>(number);
}

std::optional<ClaimLine> claimLineOf(std::string_view text) {
    text = trimmed(text);
    ClaimLine line{takeLabel(text)};
    for (const std::string_view ending : {".", " steps", " step"})
        if (text.ends_with(ending))
            text.remove_suffix(ending.size());
    if (const auto claim = claimIn(text))
        return ClaimLine{line.house, {*claim}};
    for (std::string_view word; !line.house && !(word = takeWord(text, " \t,[]")).empty();) {
        const auto claim = claimIn(word);
        if (!claim)
            return std::nullopt;
        line.claims.push_back(*claim);
    }
    return line.claims.empty() ? std::nullopt : std::optional(line);
}

bool isOurRemark(std::string_view text) {
    return trimmed(text).starts_with("Reason:") || trimmed(text).starts_with("Catches:");
}

std::vector<Claim> readClaimLines(LineReader lines, int houses, std::vector<Doubt>& doubts) {
    std::vector<Claim> claims;
    std::optional<int> firstNumber;
    for (lines.skipBlankLines(); !lines.atEnd(); lines.skipBlankLines()) {
        const Line line = lines.take();
        const auto read = claimLineOf(line.text);
        if (!read && !hasWord(line.text))
            throw line.errorAt(trimmed(line.text), "expected a number of steps or 'impossible', not " +
                                                       inQuotes(trimmed(line.text)));
        if (!read && doubts.empty() && !isOurRemark(line.text))
            doubts.push_back(
                {line.number, inQuotes(trimmed(line.text)) +
                                  " is no answer, and was passed over, like any other such line"});
        if (!read)
            continue;
        if (read->house && !firstNumber)
            firstNumber = std::min(*read->house, 1);
        const auto index = read->house ? *read->house - firstNumber.value_or(1) : std::ssize(claims);
        if (index < std::ssize(claims))
            throw line.errorAt(0, "this house has an answer further up");
        if (index + std::ssize(read->claims) > houses)
            throw line.errorAt(0, fmt::format("this answer has no house, since there {} only {}",
                                              houses == 1 ? "is" : "are", houses));
        claims.resize(index, {.isMissing = true});
        claims.insert(claims.end(), read->claims.begin(), read->claims.end());
    }
    if (claims.empty())
        throw InputError(1, 1, "there is no answer here; expected a number for each house");
    claims.resize(houses, {.isMissing = true});
    return claims;
}

} // namespace

Doubted<std::vector<Claim>> readClaims(std::string_view bytes, int houses) {
    return UnwrappedText(bytes).readWithDoubts([houses](LineReader lines, std::vector<Doubt>& doubts) {
        return readClaimLines(lines, houses, doubts);
    });
}

Confidence confidenceInClaims(std::string_view bytes) {
    constexpr std::size_t sampleBytes = 1 << 16;
    const auto judge = [](LineReader lines) {
        int answers = 0;
        int others = 0;
        bool couldBeMatrix = true;
        bool couldBePairs = false;
        for (lines.skipBlankLines(); !lines.atEnd(); lines.skipBlankLines()) {
            const std::string_view text = trimmed(lines.take().text);
            const auto read = claimLineOf(text);
            if (!read && !hasWord(text) && !lines.atEnd())
                return Confidence::None;
            ++(read ? answers : others);
            others -= int{isOurRemark(text)};
            couldBeMatrix = couldBeMatrix && (!read || (text.size() > 1 && consistsOf(text, "01")));
            couldBePairs = couldBePairs || (read && read->claims.size() > 1);
        }
        return answers == 0                    ? Confidence::None
               : couldBePairs || couldBeMatrix ? Confidence::Possible
               : others > answers              ? Confidence::Likely
                                               : Confidence::Certain;
    };
    try {
        return UnwrappedText(bytes.substr(0, sampleBytes)).read(judge);
    } catch (const InputError&) {
        return Confidence::None;
    }
}

} // namespace triptych::ghosts
