#include "app/cli/ghosts/check_claims.h"

#include "app/cli/ghosts/houses.h"
#include "app/cli/verbose_log.h"
#include "core/ghosts/claim_marking.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::cli {

ExitCode checkClaims(const Arguments& arguments, Console& console) {
    const std::string answerFile = arguments.words("ANSWER").front();
    const Budget limits = arguments.budget();
    const Budget::Seconds timeLimit = arguments.timeLimit();
    const auto chosenObjective = objectiveFrom(arguments);
    const GivenHouses given = housesFrom(arguments, console);
    const ghosts::Objective objective = chosenObjective.value_or(given.saved.objective);
    const auto only = arguments.integer("--house", 1, static_cast<int>(given.saved.houses.size()));
    const int first = only.value_or(1) - 1;
    const int count = only ? 1 : static_cast<int>(given.saved.houses.size());
    const auto [claims, doubts] =
        console.read(answerFile, [&](std::string_view bytes) { return ghosts::readClaims(bytes, count); });
    std::vector<std::string> notes = given.notes;
    std::ranges::move(console.tellDoubts(answerFile, doubts), std::back_inserter(notes));
    for (int index = first; index < first + count; ++index)
        if (const std::string why = given.whyUnknown(index); !why.empty())
            throw Failure(ExitCode::BadInput, why);

    const auto houseAt = [&](int offset) -> const ghosts::House& {
        return *given.saved.houses[first + offset].house;
    };
    std::vector<ghosts::ClaimMarking> markings;
    for (int offset = 0; offset < count; ++offset) {
        Budget budget = limits.within(timeLimit);
        const VerboseLog log(arguments, console, budget);
        const ghosts::Solution solution =
            solve(houseAt(offset), budget, given.requestFor(first + offset, objective, console));
        log.tellCosts();
        ghosts::ClaimMarking& marking = markings.emplace_back(claims[offset], solution);
        if (marking.mark() == Mark::Wrong && objective == ghosts::Objective::Steps)
            marking.explanations =
                explainClaim(houseAt(offset), marking.claim, ghosts::allMistakes, limits.within(timeLimit));
        console.print(arguments.has("--json") ? writeJson(marking, notes)
                                              : writeMarking(marking, first + offset + 1));
        if (marking.mark() == Mark::Unknown && solution.limit)
            console.tell(fmt::format("House {}: {}", first + offset + 1, endingOf(*solution.limit)));
    }

    if (!arguments.has("--json")) {
        // A culprit must give the right answers too.
        const std::vector<ghosts::Mistake> suspects = commonMistakes(markings, Mark::Wrong);
        for (int offset = 0; offset < count; ++offset)
            if (ghosts::ClaimMarking& marking = markings[offset]; marking.mark() == Mark::Best)
                marking.explanations =
                    explainClaim(houseAt(offset), marking.claim, suspects, limits.within(timeLimit));
        console.print(writeSummary(markings, commonMistakes(markings, Mark::Best, suspects)));
    }
    const auto has = [&](Mark mark) {
        return std::ranges::count(markings, mark, &ghosts::ClaimMarking::mark) > 0;
    };
    return has(Mark::Wrong)     ? ExitCode::CheckFailed
           : has(Mark::Unknown) ? ExitCode::LimitReached
                                : ExitCode::Proved;
}

} // namespace triptych::cli
