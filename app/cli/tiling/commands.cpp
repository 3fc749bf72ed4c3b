#include "app/cli/command.h"
#include "app/cli/tiling/boards.h"
#include "app/cli/verbose_log.h"
#include "core/tiling/family.h"
#include "core/tiling/merit.h"
#include "core/tiling/reading.h"
#include "core/tiling/text/why_report.h"
#include "core/tiling/wording.h"
#include "core/tiling/writing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace triptych::cli {
namespace {

/// Reads all options and boards first, so that nothing is solved if any is bad.
class TileRun {
public:
    TileRun(const Arguments& arguments, Console& console)
        : arguments_(arguments), console_(console), budget_(arguments.budget()),
          timeLimit_(arguments.timeLimit()), seed_(arguments.seed()),
          codeBytes_(arguments.integer("--code-bytes", 0, 1'000'000'000)),
          challenges_(arguments.integer("--challenges", 1, tiling::maxChallenges)) {
        if (arguments.has("--distinct") && !arguments.has("--count") && !arguments.has("--all"))
            throw Failure::usage("--distinct needs --count or --all");
        auto [saved, notes] = boardsFrom(arguments.text("FILE").value_or("-"), arguments, console);
        boards_ = std::move(saved.boards);
        notes_ = std::move(notes);
        hasOtherPieces_ =
            !std::ranges::all_of(boards_, [](const auto& board) { return board.puzzle.set.isTheSeven(); });
        if (codeBytes_ && hasOtherPieces_)
            throw Failure::usage("--code-bytes is for the seven tetrominoes");
        if (arguments.has("--stats") && !codeBytes_)
            codeBytes_ = saved.codeBytes;
    }

    ExitCode run() {
        const bool tallies = arguments_.has("--csv") && hasOtherPieces_;
        if (tallies)
            console_.print(tiling::tallyCsvHeader);
        for (tiling::SavedBoard& board : boards_) {
            ++number_;
            if (seed_) {
                board.seed = *seed_;
                board.precedent = {};
            }
            Budget budget = budget_.within(timeLimit_);
            const VerboseLog log(arguments_, console_, budget);
            const bool isProved = tallies                     ? tally(board, budget)
                                  : challenges_               ? makeChallenges(board, *challenges_, budget)
                                  : arguments_.has("--count") ? count(board.puzzle, budget)
                                  : arguments_.has("--all")   ? list(board.puzzle, budget)
                                                              : solve(board, budget);
            log.tellCosts();
            if (!isProved)
                exitCode_ = ExitCode::LimitReached;
        }
        if (arguments_.has("--csv") && !tallies)
            console_.print(writeCsv(results_));
        else if (wantsStats() && !wantsJson())
            console_.print(writeSummary(results_, codeBytes_));
        return exitCode_;
    }

private:
    bool wantsStats() const { return arguments_.has("--stats") || codeBytes_; }
    bool wantsJson() const { return arguments_.has("--json"); }
    std::string about(std::string_view text) const { return fmt::format("Board {}: {}", number_, text); }
    tiling::Which which() const {
        return arguments_.has("--distinct") ? tiling::Which::Distinct : tiling::Which::All;
    }

    void print(const tiling::Puzzle& puzzle, const tiling::Result& result, const tiling::Why& why = {}) {
        if (wantsJson())
            return console_.print(
                writeJson(result, why, {arguments_.has("--gaps") || puzzle.isFitting(), notes_}));
        const bool addsReason = arguments_.has("--why") && !result.reason.text.empty() &&
                                (!wantsStats() || hasSolution(result.status));
        console_.print((std::exchange(hasPrinted_, true) ? "\n" : "") +
                       writeResult(puzzle, result, wantsStats(), arguments_.has("--outlines")) +
                       (addsReason ? "Reason: " + result.reason.text + '\n' : "") + writeWhy(why, result));
    }

    // Each of these says whether it has a proved answer.

    bool tally(const tiling::SavedBoard& board, const Budget& budget) {
        const tiling::Tally found = tallySolutions(board.puzzle, budget);
        console_.print(writeTallyCsv(number_, board.name, found));
        return found.isExact;
    }

    bool makeChallenges(const tiling::SavedBoard& board, int wanted, const Budget& budget) {
        const auto [all, limit] = tiling::makeChallenges(board.puzzle, wanted, board.seed, budget);
        for (int number = 1; const tiling::Challenge& challenge : all)
            console_.print(wantsJson()
                               ? writeJson(challenge, board.puzzle.set, {.notes = notes_})
                               : fmt::format("{}Challenge {} (difficulty {}):\n{}",
                                             std::exchange(hasPrinted_, true) ? "\n" : "", number++,
                                             challenge.difficulty,
                                             writeResult(board.puzzle,
                                                         {Status::Optimal, board.puzzle.set, challenge.pins},
                                                         false, arguments_.has("--outlines"))));
        if (limit || std::ssize(all) < wanted)
            console_.tell(about(fmt::format("{} of {} challenges were made. {}", all.size(), wanted,
                                            limit ? endingOf(*limit) : "No more turned up.")));
        return !limit && std::ssize(all) == wanted;
    }

    bool list(const tiling::Puzzle& puzzle, const Budget& budget) {
        bool hasFound = false;
        const auto limit = listTilings(puzzle, which(), budget, [&](const tiling::Pieces& pieces) {
            print(puzzle, {Status::Optimal, puzzle.set, pieces, puzzle.board.without(pieces).freeCells()});
            return hasFound = true;
        });
        if (limit)
            console_.tell(about("The list is not complete. " + endingOf(*limit)));
        else if (!hasFound)
            console_.tell(about(puzzle.isFitting() ? "The pieces do not fit." : "There is no tiling."));
        return !limit;
    }

    bool count(const tiling::Puzzle& puzzle, const Budget& budget) {
        const tiling::TilingCount total = countTilings(puzzle, which(), budget, [&](double share) {
            console_.showProgress(about(fmt::format("{:.0f}% counted", share * 100)));
        });
        console_.print(wantsJson() ? writeJson(total, {.notes = notes_})
                                   : (total.limit ? "unknown" : total.digits) + '\n');
        if (total.limit)
            console_.tell(about(fmt::format("{} {}", total.message, adviceFor(*total.limit))));
        else if (total.status == Status::Impossible && !wantsJson())
            tellOfFlips(tiling::needsFlips(puzzle, budget));
        return !total.limit;
    }

    bool solve(const tiling::SavedBoard& board, const Budget& budget) {
        const tiling::Result result = tiling::solve(board.puzzle, budget,
                                                    {board.seed, arguments_.has("--gaps"), board.precedent,
                                                     std::bind_front(&TileRun::showProgress, this)});
        if (arguments_.has("--why")) {
            const tiling::Why why = explain(board.puzzle, result, budget);
            print(board.puzzle, withProof(result, why), why);
        } else if (!arguments_.has("--csv")) {
            print(board.puzzle, result);
        }
        if (const auto limit = result.limit())
            console_.tell(about(endingOf(*limit)));
        if (!wantsJson() && !wantsStats()) {
            tellOfFlips(result.needsFlips);
            if (const std::string leftOut = wordsForLeftOut(result); !leftOut.empty())
                console_.tell(about(leftOut));
        }
        if (result.set.isTheSeven() && (wantsStats() || arguments_.has("--csv")))
            results_.push_back(result);
        return isProved(result.statusOfPieces());
    }

    void tellOfFlips(bool areMissing) {
        if (areMissing)
            console_.tell(about(tiling::onlyFlipsAreMissing));
    }

    void showProgress(const tiling::Result& best) {
        console_.showProgress(about(
            best.packing ? fmt::format("{} cells uncovered, of at least {}", best.uncovered.size(),
                                       best.packing->leastUncovered)
                         : fmt::format("fewest {} of at most {}", evennessOf(best.counts(), best.set).fewest,
                                       best.bestPossibleFewest)));
    }

    const Arguments& arguments_;
    Console& console_;
    Budget budget_;
    Budget::Seconds timeLimit_;
    std::optional<std::uint64_t> seed_;
    std::optional<int> codeBytes_;
    std::optional<int> challenges_;
    std::vector<tiling::SavedBoard> boards_;
    bool hasOtherPieces_ = false;
    std::vector<std::string> notes_;
    std::vector<tiling::Result> results_;
    int number_ = 0;
    bool hasPrinted_ = false;
    ExitCode exitCode_ = ExitCode::Proved;
};

} // namespace

Command tileCommand() {
    return {
        "tile", "Tile boards with tetrominoes as evenly as possible, or with any set of pieces",
        withLimitOptions(withBoardOptions({
            {"FILE", "", "Hole coordinates, grids or a .triptych document (default: standard input)"},
            {"--read-as", "READINGS",
             fmt::format("Settle an ambiguous text: {}", fmt::join(tiling::readingsOfBoards(), ", "))},
            {"--gaps",
             "",
             "Where there is no tiling, leave the fewest cells uncovered",
             {"--count", "--csv", "--fit"}},
            {"--why",
             "",
             "Add a proof by cases that there is no tiling, or the places that keep it from being more even",
             {"--count", "--all", "--challenges", "--csv"}},
            {"--count", "", "Print the number of tilings instead", {"--csv", "--stats", "--code-bytes"}},
            {"--all",
             "",
             "Print every tiling as it is found",
             {"--count", "--gaps", "--csv", "--stats", "--code-bytes"}},
            {"--challenges",
             "N",
             "Print boards with some pieces laid and one solution each, from easy to hard",
             {"--count", "--all", "--gaps", "--csv", "--stats", "--code-bytes"}},
            {"--distinct", "", "Count or print one of each class of turned or mirrored tilings"},
            {"--stats", "", "Add each board's distribution or reason, and M"},
            {"--code-bytes", "B", "Add the challenge's score for a program of this size"},
            {"--seed", "N", "Choose among equally good tilings (default 0)"},
            {"--outlines", "", "Draw lines round the pieces", {"--count", "--json", "--csv"}},
            {"--json", "", "Print a line of JSON for each board"},
            {"--csv",
             "",
             "Print a table instead: of distributions, or for a set of numbers of solutions",
             {"--json", "--stats", "--code-bytes"}},
        })),
        [](const Arguments& arguments, Console& console) { return TileRun(arguments, console).run(); }};
}

} // namespace triptych::cli
