#include "app/cli/arguments.h"

#include "app/cli/failure.h"
#include "app/cli/stop_signals.h"
#include "core/common/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

namespace triptych::cli {
namespace {

Failure badValue(std::string_view option, std::string_view expected, std::string_view value) {
    return Failure::usage(fmt::format("{} takes {}, not {}", option, expected, inQuotes(value)));
}

} // namespace

std::vector<Option> withLimitOptions(std::vector<Option> options) {
    options.push_back({"--time-limit", "SECONDS", "Time for each puzzle (default 60)"});
    options.push_back({"--memory-limit", "MIB", "Memory for a solve (default 1024)"});
    options.push_back({"--threads", "N", "Threads to use (default: one a core)"});
    options.push_back({"--verbose", "", "Report what each method found and what it cost"});
    return options;
}

std::optional<bool> Arguments::flag(const std::string& name) const {
    return flags_.contains(name) ? std::optional(flags_.at(name)) : std::nullopt;
}

Arguments::Words Arguments::words(const std::string& name) const {
    return given_.contains(name) ? given_.at(name) : Words{};
}

std::optional<std::string> Arguments::text(const std::string& name) const {
    return given_.contains(name) ? std::optional(given_.at(name).back()) : std::nullopt;
}

std::optional<int> Arguments::integer(const std::string& name, int lowest, int highest) const {
    const auto word = text(name);
    if (!word)
        return std::nullopt;
    const auto value = parseNumber<int>(*word);
    if (!value || *value < lowest || *value > highest)
        throw badValue(name, fmt::format("a whole number from {} to the limit of {}", lowest, highest),
                       *word);
    return value;
}

std::optional<int> Arguments::choice(const std::string& name,
                                     std::span<const std::string_view> choices) const {
    const auto word = text(name);
    if (!word)
        return std::nullopt;
    const auto found = std::ranges::find(choices, *word);
    if (found == choices.end())
        throw badValue(name, fmt::format("{}", fmt::join(choices, " or ")), *word);
    return static_cast<int>(found - choices.begin());
}

std::optional<Size> Arguments::size(const std::string& name, int smallestSide, int largestSide) const {
    const auto word = text(name);
    if (!word)
        return std::nullopt;
    std::string_view rest = *word;
    constexpr std::string_view times = "xX×* ";
    const auto width = parseNumber<int>(takeWord(rest, times));
    const auto height = parseNumber<int>(takeWord(rest, times));
    const auto fits = [&](std::optional<int> side) {
        return side && *side >= smallestSide && *side <= largestSide;
    };
    if (!fits(width) || !fits(height) || !rest.empty())
        throw badValue(
            name, fmt::format("WxH, from {0}x{0} to the limit of {1}x{1}", smallestSide, largestSide), *word);
    return Size{*width, *height};
}

std::optional<std::uint64_t> Arguments::seed() const {
    const auto word = text("--seed");
    if (!word)
        return std::nullopt;
    if (const auto value = parseNumber<std::uint64_t>(*word))
        return value;
    throw badValue("--seed",
                   fmt::format("a whole number from 0 to {}", std::numeric_limits<std::uint64_t>::max()),
                   *word);
}

Budget Arguments::budget() const {
    Budget budget{.interrupt = wasStopSignalled};
    if (const auto mebibytes = integer("--memory-limit", 1, 1 << 20))
        budget.memoryBytes = static_cast<std::size_t>(*mebibytes) << 20;
    budget.threads = integer("--threads", 1, 1024).value_or(0);
    return budget;
}

Budget::Seconds Arguments::timeLimit() const {
    const std::string word = text("--time-limit").value_or("60");
    const auto seconds = parseNumber<double>(word);
    if (!seconds || *seconds <= 0)
        throw badValue("--time-limit", "a number of seconds above 0", word);
    return Budget::Seconds(*seconds);
}

} // namespace triptych::cli
