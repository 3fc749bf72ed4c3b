#include "app/cli/run.h"

#include "app/cli/command.h"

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

/// Values stay text here, since CLI11 would read `010` as 8 and `-1` as a huge number.
void declare(CLI::App& parser, const Option& option) {
    if (isRepeated(option))
        parser.allow_extras()->footer(option.name + "  " + option.help);
    else if (option.name.starts_with("--") && option.valueName.empty())
        parser.add_flag(option.name)->description(option.help);
    else
        parser.add_option(option.name)->description(option.help)->type_name(option.valueName);
}

/// Repeated words are taken as extras, since CLI11 would split one in brackets by rules of its own.
Arguments::Words extraWords(const CLI::App& parser) {
    Arguments::Words words = parser.remaining();
    for (const std::string& word : words)
        if (word.starts_with("--"))
            throw Failure::usage("there is no option " + word + "; see --help");
    return words;
}

Arguments argumentsOf(const CLI::App& parser, const Command& command) {
    std::map<std::string, Arguments::Words> given;
    for (const Option& option : command.options) {
        auto words = isRepeated(option) ? extraWords(parser) : parser.get_option(option.name)->results();
        if (!words.empty())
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
            return command.run(argumentsOf(*subcommand, command), console);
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
