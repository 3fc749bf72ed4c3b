#include "core/tiling/text/choices.h"

#include "core/common/text.h"
#include "core/tiling/reading.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace triptych::tiling {
namespace {

enum class Question { WhereBoardsEnd, WhatMarksMean, WhatTwoColumnsAre, WhatLettersAre, WhatACrossIs };

struct NamedReading {
    std::string_view name;
    std::string_view effect;
    Question answers;
};

/// In the order of Reading.
constexpr auto namedReadings = std::to_array<NamedReading>({
    {"one-board", "read it as one board", Question::WhereBoardsEnd},
    {"board-a-line", "read each line as a board", Question::WhereBoardsEnd},
    {"board-a-block", "start a board after each empty row", Question::WhereBoardsEnd},
    {"holes", "read the marks as holes", Question::WhatMarksMean},
    {"shape", "read the marks as the shape to cover", Question::WhatMarksMean},
    {"coordinates", "read it as coordinates", Question::WhatTwoColumnsAre},
    {"matrix", "read it as a drawing", Question::WhatTwoColumnsAre},
    {"pins", "keep the letters as pieces", Question::WhatLettersAre},
    {"bare", "read the bare board", Question::WhatLettersAre},
    {"x-holes", "read the cross as holes", Question::WhatACrossIs},
    {"x-piece", "read the cross as the piece X", Question::WhatACrossIs},
});

const NamedReading& entryOf(Reading reading) {
    return namedReadings[static_cast<std::size_t>(reading)];
}

std::optional<Reading> answerTo(Question question, const std::set<Reading>& asked) {
    const auto found = std::ranges::find(asked, question, [](Reading each) { return entryOf(each).answers; });
    return found == asked.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::vector<std::string> readingsOfBoards() {
    std::vector<std::string> names;
    names.reserve(namedReadings.size());
    for (const NamedReading& reading : namedReadings)
        names.emplace_back(reading.name);
    return names;
}

Choices::Choices(const Puzzle& model, const std::vector<std::string>& names, std::vector<Doubt>& doubts)
    : model_(model), alphabet_(model.set), doubts_(doubts) {
    for (const std::string& name : names) {
        const auto index =
            std::ranges::find(namedReadings, name, &NamedReading::name) - namedReadings.begin();
        if (index == std::ssize(namedReadings))
            throw std::invalid_argument(fmt::format("there is no reading {}; there are {}", inQuotes(name),
                                                    fmt::join(readingsOfBoards(), ", ")));
        const auto reading = static_cast<Reading>(index);
        if (const auto earlier = answerTo(entryOf(reading).answers, asked_); earlier && earlier != reading)
            throw std::invalid_argument(
                fmt::format("{} and {} rule each other out", entryOf(*earlier).name, name));
        asked_.insert(reading);
    }
}

void Choices::doubt(int line, const std::string& taken, Reading other) {
    const NamedReading& entry = entryOf(other);
    if (!answerTo(entry.answers, asked_) &&
        std::ranges::find(doubts_, entry.name, &Doubt::otherReading) == doubts_.end())
        doubts_.push_back({line, taken, std::string(entry.name), std::string(entry.effect)});
}

void Choices::doubt(int line, const std::string& taken) {
    constexpr int mostWorthTelling = 3;
    if (std::ranges::count(doubts_, "", &Doubt::otherReading) < mostWorthTelling &&
        std::ranges::find(doubts_, taken, &Doubt::taken) == doubts_.end())
        doubts_.push_back({line, taken});
}

} // namespace triptych::tiling
