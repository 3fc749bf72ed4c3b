#include "core/tree/season_list.h"

#include "core/common/text.h"
#include "core/common/unwrapped_text.h"
#include "core/tree/recipe.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace triptych::tree {
namespace {

constexpr std::string_view listSeparators = " \t,;[](){}\"'";

int readSeason(const Line& line, std::string_view word) {
    const auto season = parseWhole(word, maxSeason);
    if (!season && !std::ranges::all_of(word, isDigit))
        throw line.errorAt(
            word, fmt::format("{} is not a season; seasons are whole numbers from 0", inQuotes(word)));
    if (!season)
        throw line.errorAt(word, fmt::format("season {} is past the limit of {}", inQuotes(word), maxSeason));
    const auto offset = static_cast<std::size_t>(word.data() - line.text.data());
    const bool followsComma = offset >= 2 && line.text[offset - 1] == ',' && isDigit(line.text[offset - 2]);
    if (followsComma && word.size() == 3 && word.front() == '0')
        throw line.errorAt(word, "a comma separates seasons; write a thousand as 1000");
    return *season;
}

/// What follows a label, as in `seasons = [10, 20]`. Nothing of a title, unless it is all there is.
std::string_view withoutLabel(std::string_view line, bool moreFollows) {
    const std::size_t sign = line.find_first_of(":=");
    const std::string_view label = line.substr(0, sign);
    if (!hasWord(label) || hasDigit(label))
        return line;
    return sign != std::string_view::npos ? line.substr(sign + 1) : moreFollows ? std::string_view() : line;
}

std::vector<int> readSeasons(LineReader lines) {
    std::vector<int> seasons;
    while (!lines.atEnd()) {
        const Line line = lines.take();
        lines.skipBlankLines();
        std::string_view rest = seasons.empty() ? withoutLabel(line.text, !lines.atEnd()) : line.text;
        for (auto word = takeWord(rest, listSeparators); !word.empty();
             word = takeWord(rest, listSeparators)) {
            if (seasons.size() == maxListedSeasons)
                throw line.errorAt(word, fmt::format("the limit is {} seasons in a list", maxListedSeasons));
            seasons.push_back(readSeason(line, word));
        }
    }
    return seasons;
}

} // namespace

std::vector<int> readSeasonList(std::string_view bytes) {
    return UnwrappedText(bytes).read(readSeasons);
}

std::string writeSeasonList(std::span<const int> seasons) {
    return fmt::format("[{}]", fmt::join(seasons, ","));
}

} // namespace triptych::tree
