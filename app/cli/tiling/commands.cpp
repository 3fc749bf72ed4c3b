#include "app/cli/command.h"
#include "core/common/saved_file.h"
#include "core/common/text.h"
#include "core/tiling/any_pieces.h"
#include "core/tiling/reading.h"
#include "core/tiling/saved_boards.h"
#include "core/tiling/sets/named_sets.h"
#include "core/tiling/sets/text/answers.h"
#include "core/tiling/sets/text/set_file.h"
#include "core/tiling/text/writing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

namespace triptych::cli {
namespace {

std::optional<tiling::Counts> piecesIn(const Arguments& arguments, const std::string& option) {
    const auto text = arguments.text(option);
    try {
        return text ? std::optional(tiling::readPieces(*text)) : std::nullopt;
    } catch (const InputError& error) {
        throw Failure::usage(fmt::format("{}: {}", option, error.what()));
    }
}

void refuseTileConflicts(const Arguments& arguments) {
    constexpr std::array<std::array<const char*, 2>, 20> conflicts{
        {{"--set", "--pieces"},     {"--set", "--kinds"},        {"--set", "--csv"},
         {"--set", "--code-bytes"}, {"--flips", "--csv"},        {"--flips", "--code-bytes"},
         {"--all", "--count"},      {"--all", "--gaps"},         {"--all", "--csv"},
         {"--all", "--stats"},      {"--all", "--code-bytes"},   {"--gaps", "--count"},
         {"--gaps", "--csv"},       {"--pieces", "--kinds"},     {"--csv", "--json"},
         {"--csv", "--count"},      {"--code-bytes", "--count"}, {"--code-bytes", "--csv"},
         {"--stats", "--count"},    {"--stats", "--csv"}}};
    for (const auto& [one, other] : conflicts)
        if (arguments.has(one) && arguments.has(other))
            throw Failure::usage(fmt::format("{} and {} cannot be used together", one, other));
    if (arguments.has("--distinct") && !arguments.has("--count") && !arguments.has("--all"))
        throw Failure::usage("--distinct needs --count or --all");
}

std::string namesOfSets() {
    return fmt::format("{}", fmt::join(tiling::sets::setNames(), ", "));
}

tiling::sets::PieceSet setCalled(const std::string& name, const Arguments& arguments, Console& console) {
    if (auto named = tiling::sets::setNamed(name))
        return *named;
    if (name == "-" && arguments.text("FILE").value_or("-") == "-")
        throw Failure::usage("the set and the boards cannot both come from standard input");
    if (std::error_code ignored;
        name != "-" && !hasAnyOf(name, "./") && !std::filesystem::exists(name, ignored))
        throw Failure::usage(
            fmt::format("--set: {} is neither a file nor one of {}", inQuotes(name), namesOfSets()));
    auto [set, doubts] = console.read(name, tiling::sets::readSet);
    console.tellDoubts(name, doubts);
    return std::move(set);
}

/// Tetrominoes that flip are a set like any other.
std::optional<tiling::OwnPieces> ownPiecesIn(const Arguments& arguments, const tiling::Puzzle& rules,
                                             Console& console) {
    const auto name = arguments.text("--set");
    if (!name && !arguments.has("--flips"))
        return std::nullopt;
    tiling::OwnPieces own{name ? setCalled(*name, arguments, console) : tiling::sets::asSetPuzzle(rules).set};
    own.set.flips = own.set.flips || arguments.has("--flips");
    return own;
}

Doubted<std::vector<tiling::Board>> readBoardsAsAsked(std::string_view bytes, Size size,
                                                      const Arguments& arguments) {
    std::vector<std::string> readings;
    for (const std::string& list : arguments.words("--read-as"))
        for (std::string_view rest = list; !rest.empty();)
            readings.emplace_back(takeWord(rest, ", "));
    try {
        return tiling::readBoardsWithDoubts(bytes, size, readings);
    } catch (const std::invalid_argument& error) {
        throw Failure::usage(fmt::format("--read-as: {}", error.what()));
    }
}

/// The boards of a text under the options, or a document with its own pieces, pins, seeds and code size.
tiling::SavedBoards boardsFrom(const Arguments& arguments, Console& console) {
    tiling::Puzzle rules{.exactly = piecesIn(arguments, "--pieces")};
    if (const auto named = piecesIn(arguments, "--kinds"))
        for (const tiling::Kind kind : tiling::allKinds)
            rules.kinds.set(kind, (*named)[kind] > 0);
    const Size size = arguments.size("--size", 1, tiling::maxBoardSide).value_or(tiling::defaultBoardSize);

    const auto own = ownPiecesIn(arguments, rules, console);
    const std::string file = arguments.text("FILE").value_or("-");
    return console.read(file, [&](std::string_view bytes) {
        if (holdsSavedFile(bytes)) {
            if (arguments.has("--pieces") || arguments.has("--kinds"))
                throw Failure::usage("a document names its own pieces; leave out --pieces and --kinds");
            if (own)
                throw Failure::usage("a document names its own pieces; leave out --set and --flips");
            return tiling::readSavedBoards(bytes);
        }
        auto [boards, doubts] =
            own ? readBoardsAsAsked(tiling::sets::withoutPieces(bytes, own->set), size, arguments)
                : readBoardsAsAsked(bytes, size, arguments);
        console.tellDoubts(file, doubts);
        tiling::SavedBoards saved{.boards = {}};
        for (tiling::Board& board : boards) {
            saved.boards.push_back({.puzzle = rules, .own = own});
            saved.boards.back().puzzle.board = std::move(board);
        }
        return saved;
    });
}

/// Reads all options and boards first, so that nothing is solved if any is bad.
class TileRun {
public:
    TileRun(const Arguments& arguments, Console& console)
        : arguments_(arguments), console_(console), budget_(arguments.budget()),
          timeLimit_(arguments.timeLimit()), seed_(arguments.seed()),
          codeBytes_(arguments.integer("--code-bytes", 0, 1'000'000'000)) {
        refuseTileConflicts(arguments);
        tiling::SavedBoards saved = boardsFrom(arguments, console);
        puzzles_ = std::move(saved.boards);
        if ((arguments.has("--csv") || codeBytes_) &&
            std::ranges::any_of(puzzles_, [](const auto& board) { return board.own.has_value(); }))
            throw Failure::usage(
                "--csv and --code-bytes are for the seven tetrominoes, and this document has a piece set");
        if (arguments.has("--stats") && !codeBytes_)
            codeBytes_ = saved.codeBytes;
    }

    ExitCode run() {
        for (tiling::SeededPuzzle& board : puzzles_) {
            ++number_;
            if (seed_) {
                board.seed = *seed_;
                setFamiliar(board, {});
            }
            const Status status = arguments_.has("--count")  ? countBoard(board)
                                  : arguments_.has("--all")  ? listBoard(board)
                                  : board.own                ? solveWithSet(board)
                                  : arguments_.has("--gaps") ? packBoard(board)
                                                             : solveBoard(board);
            if (!isProved(status))
                exitCode_ = ExitCode::LimitReached;
        }
        if (arguments_.has("--csv"))
            console_.print(writeCsv(results_));
        else if (wantsStats() && !arguments_.has("--json") && !results_.empty())
            console_.print(writeSummary(results_, codeBytes_));
        return exitCode_;
    }

private:
    bool wantsStats() const { return arguments_.has("--stats") || codeBytes_; }
    std::string about(std::string_view text) const { return fmt::format("Board {}: {}", number_, text); }

    tiling::sets::Which which() const {
        return arguments_.has("--distinct") ? tiling::sets::Which::Distinct : tiling::sets::Which::All;
    }

    void printAnswer(const std::string& text) {
        console_.print(std::exchange(hasPrinted_, true) && !arguments_.has("--json") ? '\n' + text : text);
    }

    Status listBoard(const tiling::SeededPuzzle& board) {
        const tiling::sets::SetPuzzle rules = rulesOf(board);
        tiling::Answer answer;
        const auto limit =
            listTilings(rules, which(), budget_.within(timeLimit_), [&](const tiling::Tiles& tiles) {
                answer.status = Status::Optimal;
                answer.tiles = tiles;
                printAnswer(arguments_.has("--json") ? writeJson(rules.set, answer)
                                                     : writeGrid(rules, tiles));
                return true;
            });
        if (limit)
            console_.tell(about("The list is not complete. " + endingOf(*limit)));
        else if (answer.status != Status::Optimal)
            console_.tell(about("There is no tiling."));
        return limit ? Status::Unknown : Status::Optimal;
    }

    Status solveWithSet(const tiling::SeededPuzzle& board) {
        const tiling::sets::SetPuzzle rules = rulesOf(board);
        const bool packs = arguments_.has("--gaps");
        const tiling::Answer answer =
            solve(rules, budget_.within(timeLimit_), {board.seed, packs, board.own->familiar},
                  [&](const tiling::Answer& best) { showGaps(*best.packing); });
        printAnswer(arguments_.has("--json") ? writeJson(rules.set, answer, packs)
                                             : writeAnswer(rules, answer, wantsStats()));
        if (const auto limit = answer.packing ? answer.packing->limit : answer.limit())
            console_.tell(about(endingOf(*limit)));
        return answer.packing ? answer.packing->status() : answer.status;
    }

    void showGaps(const tiling::Packing& best) {
        console_.showProgress(about(
            fmt::format("{} cells uncovered, of at least {}", best.uncovered.size(), best.leastUncovered)));
    }

    Status countBoard(const tiling::SeededPuzzle& board) {
        const tiling::CountOutcome count =
            countTilings(board, which(), budget_.within(timeLimit_), [&](double share) {
                console_.showProgress(about(fmt::format("{:.0f}% counted", share * 100)));
            });
        const bool isKnown = isProved(count.status);
        console_.print(arguments_.has("--json") ? writeJson(count)
                                                : (isKnown ? count.digits : "unknown") + '\n');
        if (count.limit)
            console_.tell(about(fmt::format("{} {}", count.message, adviceFor(*count.limit))));
        return count.status;
    }

    void showFewest(const tiling::Puzzle& puzzle, const tiling::Result& best) {
        console_.showProgress(about(fmt::format(
            "fewest {} of at most {}", best.counts().fewest(puzzle.kindsInPlay()), best.bestPossibleFewest)));
    }

    Status solveBoard(const tiling::SeededPuzzle& board) {
        const tiling::Puzzle& puzzle = board.puzzle;
        const auto showProgress = [&](const tiling::Result& best) { showFewest(puzzle, best); };
        const tiling::Outcome outcome =
            solveNear(board.precedent, puzzle, budget_.within(timeLimit_), showProgress, board.seed);
        record(outcome, outcome.limit(),
               arguments_.has("--json") ? writeJson(outcome)
                                        : writeResult(puzzle.board, outcome, wantsStats()));
        return outcome.status;
    }

    Status packBoard(const tiling::SeededPuzzle& board) {
        const tiling::Puzzle& puzzle = board.puzzle;
        const auto showProgress = [&](const tiling::Cover& best) {
            best.packing ? showGaps(*best.packing) : showFewest(puzzle, best);
        };
        const tiling::Cover found =
            cover(puzzle, budget_.within(timeLimit_), showProgress, board.seed, board.precedent);
        record(found, found.packing ? found.packing->limit : found.limit(),
               arguments_.has("--json") ? writeJson(found) : writeCover(puzzle.board, found, wantsStats()));
        return found.packing ? found.packing->status() : found.status;
    }

    void record(const tiling::Result& result, std::optional<Limit> limit, const std::string& text) {
        results_.push_back(result);
        if (!arguments_.has("--csv"))
            printAnswer(text);
        if (limit)
            console_.tell(about(endingOf(*limit)));
    }

    const Arguments& arguments_;
    Console& console_;
    Budget budget_;
    Budget::Seconds timeLimit_;
    std::optional<std::uint64_t> seed_;
    std::optional<int> codeBytes_;
    std::vector<tiling::SeededPuzzle> puzzles_;
    std::vector<tiling::Result> results_;
    int number_ = 0;
    bool hasPrinted_ = false;
    ExitCode exitCode_ = ExitCode::Proved;
};

} // namespace

std::vector<Command> tilingCommands() {
    return {{"tile", "Tile boards with tetrominoes as evenly as possible, or with any set of pieces",
             withLimitOptions({
                 {"FILE", "", "Hole coordinates, grids or a .triptych document (default: standard input)"},
                 {"--size", "WxH", "The size of boards given as coordinates (default 10x20)"},
                 {"--read-as", "READINGS",
                  fmt::format("Settle an ambiguous text: {}", fmt::join(tiling::readingsOfBoards(), ", "))},
                 {"--pieces", "LETTERS", "Use exactly these pieces, as in LLZZ, 2L2Z or L2Z2"},
                 {"--kinds", "LETTERS", "Use only these kinds, as in LJT"},
                 {"--set", "NAME|FILE", "Use a set file, or one of " + namesOfSets()},
                 {"--flips", "", "Let the pieces flip as well as turn"},
                 {"--gaps", "", "Where there is no tiling, leave the fewest cells uncovered"},
                 {"--count", "", "Print the number of tilings instead"},
                 {"--all", "", "Print every tiling as it is found"},
                 {"--distinct", "", "Count or print one of each class of turned or mirrored tilings"},
                 {"--stats", "", "Add each board's distribution or reason, and M"},
                 {"--code-bytes", "B", "Add the challenge's score for a program of this size"},
                 {"--seed", "N", "Choose among equally good tilings (default 0)"},
                 {"--json", "", "Print a line of JSON for each board"},
                 {"--csv", "", "Print the table of distributions instead"},
             }),
             [](const Arguments& arguments, Console& console) { return TileRun(arguments, console).run(); }}};
}

} // namespace triptych::cli
