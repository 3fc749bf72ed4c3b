#include "app/cli/check.h"

#include "app/cli/tiling/boards.h"
#include "app/cli/verbose_log.h"
#include "core/tiling/marking.h"
#include "core/tiling/reading.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::cli {
namespace {

/// Without a FILE, each grid is checked on the board that its own holes make.
BoardsRead answeredBoards(const Arguments& arguments, Console& console) {
    const std::string answerFile = arguments.words("ANSWER").front();
    const auto file = arguments.text("FILE");
    BoardsRead read =
        file ? boardsFrom(*file, arguments, console) : modelFrom(answerFile, arguments, console);
    std::vector<tiling::SavedBoard>& boards = read.saved.boards;
    std::vector<tiling::Puzzle> puzzles(boards.size());
    std::ranges::transform(boards, puzzles.begin(), &tiling::SavedBoard::puzzle);
    auto [answered, doubts] = console.read(answerFile, [&](std::string_view bytes) {
        return file ? readAnswersTo(puzzles, bytes) : readAnswersAlone(puzzles.front(), bytes);
    });
    std::ranges::move(console.tellDoubts(answerFile, doubts), std::back_inserter(read.notes));
    boards = std::move(answered);
    return read;
}

ExitCode checkGrids(const Arguments& arguments, Console& console) {
    const Budget limits = arguments.budget();
    const Budget::Seconds timeLimit = arguments.timeLimit();
    const auto codeBytes = arguments.integer("--code-bytes", 0, 1'000'000'000);
    const auto [saved, notes] = answeredBoards(arguments, console);

    std::vector<tiling::Marking> markings;
    bool hasMetLimit = false;
    for (const tiling::SavedBoard& board : saved.boards) {
        Budget budget = limits.within(timeLimit);
        const VerboseLog log(arguments, console, budget);
        tiling::Marking marking{board.puzzle,
                                inspect(board.puzzle, board.answer.value_or(tiling::Answer()), budget)};
        if (marking.needsBest())
            marking.best = std::make_shared<const tiling::Result>(solve(board.puzzle, budget));
        log.tellCosts();
        const auto number = static_cast<int>(markings.size() + 1);
        console.print(arguments.has("--json") ? writeJson(marking, notes)
                                              : (number > 1 ? "\n" : "") + writeMarking(marking, number));
        if (const auto limit = marking.limit()) {
            console.tell(fmt::format("Board {}: {}", number, endingOf(*limit)));
            hasMetLimit = true;
        }
        markings.push_back(std::move(marking));
    }
    if (!arguments.has("--json"))
        console.print(writeSummary(markings, codeBytes ? codeBytes : saved.codeBytes));
    if (std::ranges::count(markings, Mark::Wrong, &tiling::Marking::mark) > 0)
        return ExitCode::CheckFailed;
    return hasMetLimit ? ExitCode::LimitReached : ExitCode::Proved;
}

} // namespace

Checker tilingChecker() {
    return {"tiling",
            "grids of letters",
            "boards",
            withBoardOptions({{"--code-bytes", "B", "Add the challenge's score for a program of this size"}}),
            [](std::string_view bytes) { return tiling::confidenceInAnswers(bytes); },
            [](std::string_view bytes) { return tiling::confidenceIn(bytes); },
            checkGrids};
}

} // namespace triptych::cli
