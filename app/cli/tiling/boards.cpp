#include "app/cli/tiling/boards.h"

#include "core/common/saved_file.h"
#include "core/common/text.h"
#include "core/tiling/named_sets.h"
#include "core/tiling/reading.h"
#include "core/tiling/set_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>

namespace triptych::cli {
namespace {

std::string namesOfSets() {
    return fmt::format("{}", fmt::join(tiling::setNames(), ", "));
}

class BoardsOptions {
public:
    BoardsOptions(const Arguments& arguments, Console& console) : arguments_(arguments), console_(console) {}

    BoardsRead read(const std::string& file) && {
        const tiling::Puzzle model = readModel(file);
        console_.read(file, [&](std::string_view bytes) {
            if (holdsSavedFile(bytes))
                return readDocument(bytes);
            auto [boards, doubts] = readText(bytes, model);
            tell(file, doubts);
            read_.saved.boards = std::move(boards);
        });
        return std::move(read_);
    }

    BoardsRead readOptionsAlone(const std::string& file) && {
        read_.saved.boards.front().puzzle = readModel(file);
        return std::move(read_);
    }

private:
    void tell(const std::string& source, const std::vector<Doubt>& doubts) {
        std::ranges::move(console_.tellDoubts(source, doubts), std::back_inserter(read_.notes));
    }

    tiling::PieceSet readSet(const std::string& name, const std::string& boardsFile) {
        const tiling::SetRules rules{arguments_.flag("--flips"), arguments_.flag("--turns")};
        if (const auto named = tiling::setNamed(name))
            return rules.appliedTo(*named);
        if (name == "-" && boardsFile == "-")
            throw Failure::usage("the set and the boards cannot both come from standard input");
        if (std::error_code ignored;
            name != "-" && !hasAnyOf(name, "./") && !std::filesystem::exists(name, ignored))
            throw Failure::usage(
                fmt::format("--set: {} is neither a file nor one of {}", inQuotes(name), namesOfSets()));
        const auto [set, doubts] =
            console_.read(name, [&](std::string_view bytes) { return tiling::readSet(bytes, rules); });
        tell(name, doubts);
        return set;
    }

    std::optional<tiling::Counts> readList(const std::string& option, const tiling::PieceSet& set) {
        const auto text = arguments_.text(option);
        if (!text)
            return std::nullopt;
        try {
            const auto [counts, doubts] = tiling::readPieceList(*text, set);
            tell(option, doubts);
            return counts;
        } catch (const InputError& error) {
            throw Failure::usage(fmt::format("{}: {}", option, error.what()));
        }
    }

    tiling::Puzzle readModel(const std::string& boardsFile) {
        const Size size =
            arguments_.size("--size", 1, tiling::maxBoardSide).value_or(tiling::defaultBoardSize);
        tiling::PieceSet set = readSet(arguments_.text("--set").value_or("tetrominoes"), boardsFile);
        if (const auto counts = readList("--pieces", set))
            set = set.withExactly(*counts);
        if (const auto named = readList("--kinds", set))
            for (int kind = 0; kind < set.size(); ++kind)
                set = (*named)[kind] > 0 ? set : set.withCopies(kind, 0, 0);
        if (arguments_.has("--optional"))
            set = set.allOptional();
        return {tiling::Board(size),
                set,
                {},
                arguments_.has("--fit") ? tiling::Objective::Fit : tiling::Objective::MostEven};
    }

    Doubted<std::vector<tiling::SavedBoard>> readText(std::string_view bytes,
                                                      const tiling::Puzzle& model) const {
        std::vector<std::string> readings;
        for (const std::string& list : arguments_.words("--read-as"))
            for (std::string_view rest = list; !rest.empty();)
                if (const std::string_view word = takeWord(rest, ", "); !word.empty())
                    readings.emplace_back(word);
        try {
            return tiling::readBoards(bytes, model, readings);
        } catch (const std::invalid_argument& error) {
            throw Failure::usage(fmt::format("--read-as: {}", error.what()));
        }
    }

    void readDocument(std::string_view bytes) {
        for (const char* option : {"--set", "--pieces", "--kinds", "--optional", "--flips", "--turns"})
            if (arguments_.has(option) || arguments_.flag(option))
                throw Failure::usage(fmt::format("a document names its own pieces; leave out {}", option));
        read_.saved = tiling::readSavedBoards(bytes);
        if (arguments_.has("--fit"))
            for (tiling::SavedBoard& board : read_.saved.boards)
                board.puzzle.objective = tiling::Objective::Fit;
    }

    const Arguments& arguments_;
    Console& console_;
    BoardsRead read_;
};

} // namespace

std::vector<Option> withBoardOptions(std::vector<Option> options) {
    options.insert(
        options.end(),
        {
            {"--size", "WxH", "The size of boards given as coordinates (default 10x20)"},
            {"--set", "NAME|FILE", "Use a set file, or one of " + namesOfSets()},
            {"--pieces", "NAMES", "Use exactly these pieces, as in LLZZ, 2L2Z or L2Z2", {"--kinds"}},
            {"--kinds", "NAMES", "Use only these kinds, as in LJT"},
            {"--optional", "", "Let any piece be left out"},
            {"--flips", "", "Let the pieces flip, or with =false forbid it"},
            {"--turns", "", "With =false, keep the pieces as they are drawn"},
            {"--fit", "", "Lay all the pieces, and leave any cells empty"},
        });
    return options;
}

BoardsRead modelFrom(const std::string& file, const Arguments& arguments, Console& console) {
    return BoardsOptions(arguments, console).readOptionsAlone(file);
}

BoardsRead boardsFrom(const std::string& file, const Arguments& arguments, Console& console) {
    return BoardsOptions(arguments, console).read(file);
}

} // namespace triptych::cli
