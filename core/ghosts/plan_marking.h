#pragma once

#include "core/common/mark.h"
#include "core/ghosts/checker.h"
#include "core/ghosts/comparison.h"

#include <span>

namespace triptych::ghosts {

/// Faults that one slip would explain: those of one ghost, or the same one in most of the ghosts.
struct FaultCause {
    /// Indices into the faults. The one that explains the others comes first.
    std::vector<int> faults;
    /// The one to blame, and then those that it runs into.
    std::vector<int> ghosts;
    /// Where to look.
    int step = 0;
    Cell cell;
    /// What the first fault suggests, in a sentence or two; may be empty.
    std::string remark;
};

struct PlanInspection {
    std::vector<Fault> faults;
    /// In order of steps.
    std::vector<FaultCause> causes;
    bool isLegalIfVanishing = false;

    /// Its first fault and its remark.
    std::string sentenceOf(const FaultCause& cause) const;
    /// `The plan has 160 faults, from 3 causes.`
    std::string summary() const;
};

/// It may be incomplete, as the list of findFaults() may.
PlanInspection inspectPlan(const House& house, const OpenedPlan& opened, const Budget& budget = {});

/// Of a legal plan.
Mark markOf(const Comparison& comparison, Objective objective);

/// For each ghost, how much later it arrives than it could `alone`; nothing where that is not known.
std::vector<std::optional<int>> delaysIn(const Plan& plan, std::span<const std::optional<int>> alone);

/// For each ghost, the steps after which two plans for the same ghosts have it on different cells.
std::vector<int> stepsApart(const Plan& one, const Plan& other);

/// Each cause with its first few faults, and the summary.
std::string writeFaults(const PlanInspection& inspection);

/// One line for a wrong plan, with all of its faults.
std::string writeJson(const OpenedPlan& opened, const PlanInspection& inspection,
                      const std::vector<std::string>& notes);
/// One line for a legal plan.
std::string writeJson(const Comparison& comparison, Objective objective,
                      std::span<const std::optional<int>> delays, const std::vector<std::string>& notes);

} // namespace triptych::ghosts
