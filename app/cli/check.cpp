#include "app/cli/check.h"

#include "core/common/saved_file.h"
#include "core/common/text.h"
#include "core/common/text_decoding.h"

#include <fmt/format.h>

#include <algorithm>
#include <compare>

namespace triptych::cli {
namespace {

std::vector<Checker> allCheckers() {
    return {ghostsChecker(), tilingChecker(), treeChecker()};
}

std::vector<Option> optionsOfEveryCheck() {
    return withLimitOptions({
        {"ANSWER", "", "A program's output: numbers, a plan, grids of letters or pictures of a tree"},
        {"FILE", "", "The houses, boards or species that it is for, or a .triptych document"},
        {"--read-as", "READINGS", "Settle an ambiguous text, as a note suggests"},
        {"--json", "", "Print a line of JSON for each house, board or picture"},
    });
}

bool hasOption(const std::vector<Option>& options, const std::string& name) {
    return std::ranges::count(options, name, &Option::name) > 0;
}

/// One of `other`'s that was given, and that `checker` does not take.
std::optional<std::string> foreignOption(const Checker& checker, const Checker& other,
                                         const Arguments& arguments) {
    for (const Option& option : other.options)
        if (arguments.has(option.name) && !hasOption(checker.options, option.name) &&
            !hasOption(optionsOfEveryCheck(), option.name))
            return option.name;
    return std::nullopt;
}

Confidence confidenceInPuzzleFile(const Checker& checker, const std::vector<Checker>& all,
                                  std::string_view bytes) {
    if (!holdsSavedFile(bytes))
        return checker.confidenceInPuzzle(bytes);
    std::vector<std::string> kinds(all.size());
    std::ranges::transform(all, kinds.begin(), &Checker::kind);
    return kindOfSavedFile(bytes, kinds) == checker.kind ? Confidence::Certain : Confidence::None;
}

/// How well the arguments suit a checker, the weightiest first.
struct CheckerFit {
    Confidence inPuzzle = Confidence::None;
    bool takesAllOptions = false;
    Confidence inAnswer = Confidence::None;

    friend auto operator<=>(const CheckerFit&, const CheckerFit&) = default;
};

Checker chooseChecker(const Arguments& arguments, Console& console) {
    const std::vector<Checker> all = allCheckers();
    std::vector<CheckerFit> fits;
    for (const Checker& each : all) {
        CheckerFit& fit = fits.emplace_back();
        fit.inAnswer = console.peek(arguments.words("ANSWER").front(), each.confidenceInAnswer);
        fit.takesAllOptions = std::ranges::none_of(
            all, [&](const Checker& other) { return foreignOption(each, other, arguments).has_value(); });
        if (const auto file = arguments.text("FILE"))
            fit.inPuzzle = console.peek(
                *file, [&](std::string_view bytes) { return confidenceInPuzzleFile(each, all, bytes); });
    }
    const auto best = std::ranges::max_element(fits);
    const Checker& chosen = all[best - fits.begin()];
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Checker& other = all[index];
        if (best->inAnswer == Confidence::None && fits[index].inAnswer >= Confidence::Likely)
            throw Failure::usage(fmt::format("the answer holds {}, for {} and not for {}", other.answers,
                                             other.puzzles, chosen.puzzles));
        if (const auto option = foreignOption(chosen, other, arguments))
            throw Failure::usage(
                fmt::format("{} is for {}, not for {}", *option, other.puzzles, chosen.puzzles));
    }
    return chosen;
}

ExitCode checkAnswer(const Arguments& arguments, Console& console) {
    if (!arguments.has("ANSWER"))
        throw Failure::usage("check needs an ANSWER; see --help");
    if (arguments.text("ANSWER") == "-" && arguments.text("FILE") == "-")
        throw Failure::usage("the answer and the puzzle cannot both come from standard input");
    console.peek(arguments.words("ANSWER").front(), [](std::string_view bytes) {
        if (trimmed(decodeText(bytes)).empty())
            throw InputError(1, 1, "the answer is empty");
    });
    return chooseChecker(arguments, console).run(arguments, console);
}

} // namespace

Command checkCommand() {
    std::vector<Option> options = optionsOfEveryCheck();
    for (const Checker& checker : allCheckers())
        for (const Option& option : checker.options)
            if (!hasOption(options, option.name))
                options.push_back(option);
    return {"check", "Mark somebody's answer: list its faults, or compare it with the best", options,
            checkAnswer};
}

} // namespace triptych::cli
