#pragma once

#include "core/common/mark.h"
#include "core/ghosts/claims.h"
#include "core/ghosts/mistakes.h"
#include "core/ghosts/solve.h"

#include <span>

namespace triptych::ghosts {

/// A mistake that gives the claimed answer, with the plan that it finds, if any.
struct Explanation {
    Mistake mistake = Mistake::Alone;
    Plan plan;
};

/// A claim held against what a solve of its house has proved.
struct ClaimMarking {
    Claim claim;
    Status status = Status::Unknown;
    int lowerBound = 0;
    /// Of our plan.
    std::optional<int> cost;
    std::vector<Explanation> explanations;

    ClaimMarking(Claim claimed, const Solution& solution);

    Mark mark() const;
    bool isTooLow() const;
    bool isExplainedBy(Mistake mistake) const;
    /// Why it has its mark, in a sentence.
    std::string reason() const;
    /// A sentence on the mistakes that give a wrong claim; may be empty.
    std::string hint() const;
};

/// Those of some mistakes that give exactly the claimed answer, as far as the budget lets that be told.
std::vector<Explanation> explainClaim(const House& house, Claim claim,
                                      std::span<const Mistake> suspects = allMistakes,
                                      const Budget& budget = {});

/// Those that explain every marking with this mark whose claim is not missing.
std::vector<Mistake> commonMistakes(std::span<const ClaimMarking> markings, Mark mark,
                                    std::span<const Mistake> suspects = allMistakes);
/// A sentence on the mistakes that give all the answers of a file; empty if there are none.
std::string wordsForCulprits(std::span<const Mistake> culprits);

/// A line, and another for its hint.
std::string writeMarking(const ClaimMarking& marking, int number);
/// How many answers are right, in a line, and then the culprits.
std::string writeSummary(std::span<const ClaimMarking> markings, std::span<const Mistake> culprits);
std::string writeJson(const ClaimMarking& marking, const std::vector<std::string>& notes = {});

} // namespace triptych::ghosts
