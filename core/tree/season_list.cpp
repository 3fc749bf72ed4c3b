#include "core/tree/season_list.h"

#include "core/common/text.h"
#include "core/common/text_decoding.h"
#include "core/tree/recipe.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::tree {
namespace {

constexpr std::string_view listSeparators = " \t,;[](){}";

int readSeason(const Line& line, std::string_view word) {
    if (!std::ranges::all_of(word, isDigit))
        throw line.errorAt(
            word, fmt::format("{} is not a season; seasons are whole numbers from 0", inQuotes(word)));
    const auto season = parseNumber<int>(word);
    if (!season || *season > maxSeason)
        throw line.errorAt(word, fmt::format("season {} is past the limit of {}", inQuotes(word), maxSeason));
    const auto offset = static_cast<std::size_t>(word.data() - line.text.data());
    const bool followsComma = offset >= 2 && line.text[offset - 1] == ',' && isDigit(line.text[offset - 2]);
    if (followsComma && word.size() == 3 && word.front() == '0')
        throw line.errorAt(word, "a comma separates seasons; write a thousand as 1000");
    return *season;
}

} // namespace

std::vector<int> readSeasonList(std::string_view bytes) {
    const std::string text = decodeText(bytes);
    std::vector<int> seasons;
    for (LineReader lines(text); !lines.atEnd();) {
        const Line line = lines.take();
        std::string_view rest = line.text;
        for (auto word = takeWord(rest, listSeparators); !word.empty();
             word = takeWord(rest, listSeparators)) {
            if (seasons.size() == maxListedSeasons)
                throw line.errorAt(word, fmt::format("the limit is {} seasons in a list", maxListedSeasons));
            seasons.push_back(readSeason(line, word));
        }
    }
    return seasons;
}

std::string writeSeasonList(std::span<const int> seasons) {
    return fmt::format("[{}]", fmt::join(seasons, ","));
}

} // namespace triptych::tree
