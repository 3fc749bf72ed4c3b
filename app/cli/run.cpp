#include "app/cli/run.h"

#include "app/cli/check.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <sstream>

namespace triptych::cli {
namespace {

bool isRepeated(const Option& option) {
    return option.name.ends_with("...");
}

bool isFlag(const Option& option) {
    return option.name.starts_with("--") && option.valueName.empty();
}

/// Leaves what an option excludes and needs to the error, since it would crowd out the descriptions.
class PlainHelp : public CLI::Formatter {
public:
    std::string make_option_opts(const CLI::Option* option) const override {
        return option->get_type_name().empty() ? "" : " " + option->get_type_name();
    }
};

using Flags = std::map<std::string, bool>;

/// A flag may be given a value, as in `--json=false`. The last one counts.
void declareFlag(CLI::App& parser, const Option& option, Flags& flags) {
    const auto set = [&parser, &option, &flags](std::int64_t count) {
        flags[option.name] = count > 0;
        // Otherwise it would still exclude others.
        if (count <= 0)
            parser.get_option(option.name)->clear();
    };
    parser.add_flag_function(option.name, set, option.help)
        ->trigger_on_parse()
        ->check(CLI::IsMember({"true", "false", "yes", "no", "on", "off", "1", "0"}, CLI::ignore_case)
                    .description(""));
}

/// Values stay text here, since CLI11 would read `010` as 8 and `-1` as a huge number.
void declareValues(CLI::App& parser, const Option& option) {
    CLI::Option* declared =
        parser.add_option(option.name)->description(option.help)->type_name(option.valueName);
    if (option.valueName.ends_with("..."))
        declared->expected(1, -1)->allow_extra_args();
}

void declare(CLI::App& parser, const std::vector<Option>& options, Flags& flags) {
    for (const Option& option : options) {
        if (isRepeated(option))
            parser.allow_extras()->footer(option.name + "  " + option.help);
        else if (isFlag(option))
            declareFlag(parser, option, flags);
        else
            declareValues(parser, option);
    }
    for (const Option& option : options) {
        for (const std::string& other : option.excludes)
            parser.get_option(option.name)->excludes(parser.get_option(other));
        for (const std::string& other : option.needs)
            parser.get_option(option.name)->needs(parser.get_option(other));
    }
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

Arguments argumentsOf(const CLI::App& parser, const Command& command, const Arguments::Words& afterDashes,
                      Flags flags) {
    std::map<std::string, Arguments::Words> given;
    for (const Option& option : command.options) {
        auto words =
            isRepeated(option) ? extraWords(parser, afterDashes) : parser.get_option(option.name)->results();
        if (!words.empty() && !isFlag(option))
            given[option.name] = std::move(words);
    }
    return {std::move(given), std::move(flags)};
}

ExitCode parseAndRun(std::vector<std::string> words, Console& console) {
    CLI::App parser("Exact solvers for three grid puzzles.", "triptych-cli");
    parser.set_version_flag("--version", "triptych-cli " TRIPTYCH_VERSION);
    parser.formatter(std::make_shared<PlainHelp>());
    parser.require_subcommand(0, 1);
    const std::vector<Command> commands{ghostsCommand(), generateCommand(), tileCommand(), treeCommand(),
                                        checkCommand()};
    Flags flags;
    for (const Command& command : commands)
        declare(*parser.add_subcommand(command.name, command.summary), command.options, flags);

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
            return command.run(argumentsOf(*subcommand, command, afterDashes, flags), console);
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
