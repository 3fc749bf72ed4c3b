#include "app/cli/run.h"

#include "app/cli/command.h"
#include "core/common/text.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <sstream>

namespace triptych::cli {
namespace {

std::vector<Command> allCommands() {
    std::vector<Command> commands;
    for (const auto& group : {ghostsCommands(), tilingCommands(), treeCommands()})
        commands.insert(commands.end(), group.begin(), group.end());
    return commands;
}

bool isRepeated(const Option& option) {
    return option.name.ends_with("...");
}

bool isFlag(const Option& option) {
    return option.name.starts_with("--") && option.valueName.empty();
}

/// Values stay text here, since CLI11 would read `010` as 8 and `-1` as a huge number.
void declare(CLI::App& parser, const Option& option) {
    if (isRepeated(option))
        parser.allow_extras()->footer(option.name + "  " + option.help);
    else if (isFlag(option))
        parser.add_flag(option.name)->description(option.help);
    else
        parser.add_option(option.name)->description(option.help)->type_name(option.valueName);
}

/// Repeated words are taken as extras, since CLI11 would split one in brackets by rules of its own.
Arguments::Words extraWords(const CLI::App& parser, const Arguments::Words& afterDashes) {
    Arguments::Words words = parser.remaining();
    for (const std::string& word : words)
        if (word.starts_with("--"))
            throw Failure::usage("there is no option " + word + "; see --help");
    words.insert(words.end(), afterDashes.begin(), afterDashes.end());
    return words;
}

/// Removes `--` and what follows from the line of a command that takes extras, which CLI11 would refuse.
Arguments::Words takeAfterDashes(Arguments::Words& words, const std::vector<Command>& commands) {
    const auto command = std::ranges::find(commands, words.empty() ? "" : words.front(), &Command::name);
    const auto dashes = std::ranges::find(words, "--");
    if (command == commands.end() || dashes == words.end() ||
        std::ranges::none_of(command->options, isRepeated))
        return {};
    Arguments::Words after(dashes + 1, words.end());
    words.erase(dashes, words.end());
    return after;
}

/// A flag may be given a value, as in `--json=false`. The last one counts.
bool isSwitchedOn(const Option& flag, const std::string& value) {
    bool isOn = false;
    if (!CLI::detail::lexical_cast(value, isOn))
        throw Failure::usage(flag.name + " takes true, false or no value, not " + inQuotes(value));
    return isOn;
}

Arguments argumentsOf(const CLI::App& parser, const Command& command, const Arguments::Words& afterDashes) {
    std::map<std::string, Arguments::Words> given;
    for (const Option& option : command.options) {
        auto words =
            isRepeated(option) ? extraWords(parser, afterDashes) : parser.get_option(option.name)->results();
        if (!words.empty() && (!isFlag(option) || isSwitchedOn(option, words.back())))
            given[option.name] = std::move(words);
    }
    return Arguments(std::move(given));
}

ExitCode parseAndRun(std::vector<std::string> words, Console& console) {
    CLI::App parser("Exact solvers for three grid puzzles.", "triptych-cli");
    parser.set_version_flag("--version", "triptych-cli " TRIPTYCH_VERSION);
    parser.require_subcommand(0, 1);
    const std::vector<Command> commands = allCommands();
    for (const Command& command : commands) {
        CLI::App* subcommand = parser.add_subcommand(command.name, command.summary);
        for (const Option& option : command.options)
            declare(*subcommand, option);
    }

    const Arguments::Words afterDashes = takeAfterDashes(words, commands);
    try {
        std::ranges::reverse(words);
        parser.parse(words);
    } catch (const CLI::Success& request) {
        std::ostringstream helpOrVersion;
        parser.exit(request, helpOrVersion);
        console.print(helpOrVersion.str());
        return ExitCode::Proved;
    } catch (const CLI::ParseError& error) {
        throw Failure::usage(std::string(error.what()) + "; see --help");
    }

    for (const Command& command : commands)
        if (const CLI::App* subcommand = parser.get_subcommand(command.name); subcommand->parsed())
            return command.run(argumentsOf(*subcommand, command, afterDashes), console);
    throw Failure(ExitCode::BadInput, parser.help());
}

} // namespace

ExitCode run(std::vector<std::string> words, Console& console) {
    try {
        return parseAndRun(std::move(words), console);
    } catch (const Failure& failure) {
        console.tell(failure.what());
        return failure.code();
    } catch (const std::bad_alloc&) {
        console.tell("triptych-cli: the machine ran out of memory; try a lower --memory-limit");
        return ExitCode::LimitReached;
    } catch (const std::exception& error) {
        console.tell(std::string("triptych-cli: internal error: ") + error.what());
        return ExitCode::InternalError;
    }
}

} // namespace triptych::cli
