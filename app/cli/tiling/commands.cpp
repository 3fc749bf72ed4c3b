#include "app/cli/command.h"
#include "core/common/saved_file.h"
#include "core/common/text.h"
#include "core/tiling/reading.h"
#include "core/tiling/saved_boards.h"
#include "core/tiling/text/writing.h"

#include <fmt/format.h>

#include <array>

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
    constexpr std::array<std::array<const char*, 2>, 9> conflicts{{{"--gaps", "--count"},
                                                                   {"--gaps", "--csv"},
                                                                   {"--pieces", "--kinds"},
                                                                   {"--csv", "--json"},
                                                                   {"--csv", "--count"},
                                                                   {"--code-bytes", "--count"},
                                                                   {"--code-bytes", "--csv"},
                                                                   {"--stats", "--count"},
                                                                   {"--stats", "--csv"}}};
    for (const auto& [one, other] : conflicts)
        if (arguments.has(one) && arguments.has(other))
            throw Failure::usage(fmt::format("{} and {} cannot be used together", one, other));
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

    const std::string file = arguments.text("FILE").value_or("-");
    return console.read(file, [&](std::string_view bytes) {
        if (holdsSavedFile(bytes)) {
            if (arguments.has("--pieces") || arguments.has("--kinds"))
                throw Failure::usage("a document names its own pieces; leave out --pieces and --kinds");
            return tiling::readSavedBoards(bytes);
        }
        auto [boards, doubts] = readBoardsAsAsked(bytes, size, arguments);
        console.tellDoubts(file, doubts);
        tiling::SavedBoards saved{.boards = {}};
        for (tiling::Board& board : boards) {
            saved.boards.push_back({rules});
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
        if (arguments.has("--stats") && !codeBytes_)
            codeBytes_ = saved.codeBytes;
    }

    ExitCode run() {
        for (tiling::SeededPuzzle& board : puzzles_) {
            ++number_;
            if (seed_)
                board = {std::move(board.puzzle), *seed_};
            const Status status = arguments_.has("--count")  ? countBoard(board.puzzle)
                                  : arguments_.has("--gaps") ? packBoard(board)
                                                             : solveBoard(board);
            if (!isProved(status))
                exitCode_ = ExitCode::LimitReached;
        }
        if (arguments_.has("--csv"))
            console_.print(writeCsv(results_));
        else if (wantsStats() && !arguments_.has("--json"))
            console_.print(writeSummary(results_, codeBytes_));
        return exitCode_;
    }

private:
    bool wantsStats() const { return arguments_.has("--stats") || codeBytes_; }
    std::string about(std::string_view text) const { return fmt::format("Board {}: {}", number_, text); }

    Status countBoard(const tiling::Puzzle& puzzle) {
        const tiling::CountOutcome count =
            countWithFacts(puzzle, budget_.within(timeLimit_), [&](double share) {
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
            if (!best.packing)
                return showFewest(puzzle, best);
            console_.showProgress(
                about(fmt::format("{} cells uncovered, of at least {}", best.packing->uncovered.size(),
                                  best.packing->leastUncovered)));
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
            console_.print(number_ == 1 || arguments_.has("--json") ? text : '\n' + text);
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
    ExitCode exitCode_ = ExitCode::Proved;
};

} // namespace

std::vector<Command> tilingCommands() {
    return {{"tile", "Tile boards with tetrominoes as evenly as possible",
             withLimitOptions({
                 {"FILE", "", "Hole coordinates, grids or a .triptych document (default: standard input)"},
                 {"--size", "WxH", "The size of boards given as coordinates (default 10x20)"},
                 {"--read-as", "READINGS",
                  fmt::format("Settle an ambiguous text: {}", fmt::join(tiling::readingsOfBoards(), ", "))},
                 {"--pieces", "LETTERS", "Use exactly these pieces, as in LLZZ or 2L2Z"},
                 {"--kinds", "LETTERS", "Use only these kinds, as in LJT"},
                 {"--gaps", "", "Where there is no tiling, leave the fewest cells uncovered"},
                 {"--count", "", "Print the number of tilings instead"},
                 {"--stats", "", "Add each board's distribution or reason, and M"},
                 {"--code-bytes", "B", "Add the challenge's score for a program of this size"},
                 {"--seed", "N", "Choose among equally good tilings (default 0)"},
                 {"--json", "", "Print a line of JSON for each board"},
                 {"--csv", "", "Print the table of distributions instead"},
             }),
             [](const Arguments& arguments, Console& console) { return TileRun(arguments, console).run(); }}};
}

} // namespace triptych::cli
