#include "core/ghosts/claim_marking.h"

#include "core/common/json_line.h"
#include "core/common/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::ghosts {
namespace {

std::string habitsOf(std::span<const Mistake> mistakes) {
    return listOf(mistakes, ", or ",
                  [](Mistake mistake) { return fmt::format("{} ({})", habitOf(mistake), nameOf(mistake)); });
}

} // namespace

ClaimMarking::ClaimMarking(Claim claimed, const Solution& solution)
    : claim(claimed), status(solution.status), lowerBound(solution.lowerBound),
      cost(hasSolution(solution.status) ? std::optional(solution.cost()) : std::nullopt) {}

bool ClaimMarking::isTooLow() const {
    return claim.steps && (status == Status::Impossible || *claim.steps < lowerBound);
}

Mark ClaimMarking::mark() const {
    if (claim.isMissing || isTooLow() || (cost && (!claim.steps || *claim.steps > *cost)))
        return Mark::Wrong;
    return isProved(status) ? Mark::Best : Mark::Unknown;
}

bool ClaimMarking::isExplainedBy(Mistake mistake) const {
    return std::ranges::count(explanations, mistake, &Explanation::mistake) > 0;
}

std::string ClaimMarking::reason() const {
    const std::string said = claim.steps ? std::to_string(*claim.steps) : "'Impossible'";
    const std::string truth = status == Status::Impossible ? "there is no plan"
                              : status == Status::Optimal  ? fmt::format("the answer is {}", lowerBound)
                              : cost ? fmt::format("the answer lies in {}..{}", lowerBound, *cost)
                                     : fmt::format("the answer is at least {}", lowerBound);
    if (claim.isMissing)
        return fmt::format("The output has no line for it; {}.", truth);
    if (mark() == Mark::Best)
        return said + " is right.";
    if (mark() == Mark::Unknown)
        return fmt::format("{} is neither proved nor refuted: {}.", said, truth);
    return fmt::format("{} is {}: {}.", said,
                       !claim.steps || status == Status::Impossible ? "wrong"
                       : isTooLow()                                 ? "too low"
                                                                    : "too high",
                       truth);
}

std::string ClaimMarking::hint() const {
    std::vector<Mistake> mistakes(explanations.size());
    std::ranges::transform(explanations, mistakes.begin(), &Explanation::mistake);
    return mark() != Mark::Wrong || mistakes.empty()
               ? ""
               : fmt::format("A program gets that if it {}.", habitsOf(mistakes));
}

std::vector<Explanation> explainClaim(const House& house, Claim claim, std::span<const Mistake> suspects,
                                      const Budget& budget) {
    std::vector<Explanation> found;
    for (const Mistake mistake : claim.isMissing ? std::span<const Mistake>() : suspects) {
        auto [status, plan] = solveWithMistake(house, mistake, claim.steps, budget);
        if (claim.steps ? status == Status::Optimal && plan.steps() == claim.steps
                        : status == Status::Impossible)
            found.push_back({mistake, std::move(plan)});
    }
    return found;
}

std::vector<Mistake> commonMistakes(std::span<const ClaimMarking> markings, Mark mark,
                                    std::span<const Mistake> suspects) {
    std::vector<Mistake> common;
    std::ranges::copy_if(suspects, std::back_inserter(common), [&](Mistake mistake) {
        return std::ranges::all_of(markings, [&](const ClaimMarking& marking) {
            return marking.mark() != mark || marking.claim.isMissing || marking.isExplainedBy(mistake);
        });
    });
    const bool hasWrongClaim = std::ranges::any_of(markings, [](const ClaimMarking& marking) {
        return marking.mark() == Mark::Wrong && !marking.claim.isMissing;
    });
    return hasWrongClaim ? common : std::vector<Mistake>();
}

std::string wordsForCulprits(std::span<const Mistake> culprits) {
    return culprits.empty()
               ? ""
               : fmt::format("One mistake explains every answer: the program {}.", habitsOf(culprits));
}

std::string writeMarking(const ClaimMarking& marking, int number) {
    return fmt::format("House {}: {}\n", number, trimmed(marking.reason() + ' ' + marking.hint()));
}

std::string writeSummary(std::span<const ClaimMarking> markings, std::span<const Mistake> culprits) {
    if (markings.size() == 1)
        return {};
    const auto missing =
        std::ranges::count_if(markings, [](const ClaimMarking& marking) { return marking.claim.isMissing; });
    std::string text =
        fmt::format("\nRight: {} of {}.\n", std::ranges::count(markings, Mark::Best, &ClaimMarking::mark),
                    markings.size());
    if (missing > 0)
        text += fmt::format("The output is cut short: it lacks {}.\n", counted(missing, "answer"));
    return culprits.empty() ? text : text + wordsForCulprits(culprits) + '\n';
}

std::string writeJson(const ClaimMarking& marking, const std::vector<std::string>& notes) {
    const auto numberOrNull = [](std::optional<int> number) { return number ? Json(*number) : Json(); };
    Json json{{"verdict", nameOf(marking.mark())},
              {"claimed", marking.claim.steps || marking.claim.isMissing ? numberOrNull(marking.claim.steps)
                                                                         : Json("impossible")},
              {"steps", numberOrNull(marking.cost)},
              {"mistakes", Json::array()},
              {"status", nameOf(marking.status)},
              {"reason", marking.reason()}};
    for (const Explanation& explanation : marking.explanations)
        json["mistakes"].push_back(nameOf(explanation.mistake));
    return lineOf(std::move(json), notes);
}

} // namespace triptych::ghosts
