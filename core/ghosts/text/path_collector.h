#pragma once

#include "core/ghosts/plan_file.h"

#include <functional>
#include <string>

namespace triptych::ghosts {

/// Makes a plan of paths that come one after another, in any lengths, and keeps it within the limits.
class PathCollector {
public:
    /// Makes an error at the place that is being read.
    using Blame = std::function<InputError(const std::string& message)>;

    /// `line` is 0 if it is not known. Without a name, agents are counted from 0.
    void beginPath(const Blame& blame, int line = 0, std::string name = {});
    /// The ghost waits where it is, and is on `cell` after `step`, which is at least nextStep().
    void arrive(Cell cell, int step, const Blame& blame);
    std::size_t pathCount() const { return plan_.paths.size(); }
    int nextStep() const { return static_cast<int>(plan_.paths.back().size()); }

    /// A short path waits at its end. No path may be empty.
    PlanFile finish(PlanFile::Ambiguity ambiguity) &&;

private:
    void keepWithinLimits(const Blame& blame) const;

    Plan plan_;
    PlanTerms terms_;
    int steps_ = 0;
};

} // namespace triptych::ghosts
