#pragma once

#include "core/common/budget.h"
#include "core/common/status.h"
#include "core/ghosts/house.h"
#include "core/ghosts/plan.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace triptych::ghosts {

/// Why no plan is shorter than a bound, or why there is none at all.
struct Reason {
    /// `b alone needs 34 steps.`
    std::string sentence;
    /// The ghosts that the sentence is about, in ascending order.
    std::vector<int> ghosts;

    friend bool operator==(const Reason&, const Reason&) = default;
};

/// What a running solve knows.
struct Progress {
    int lowerBound = 0;
    Reason reason;
    /// The length of the best plan so far.
    std::optional<int> steps;
};

struct Solution {
    Status status = Status::Unknown;
    /// No plan has fewer steps. It means nothing when the house is impossible.
    int lowerBound = 0;
    Reason reason;
    /// Legal and tidy if hasSolution(status), and otherwise empty.
    Plan plan;

    friend bool operator==(const Solution&, const Solution&) = default;
};

/// Called whenever a bound improves, on the thread that called solve().
using ProgressCallback = std::function<void(const Progress&)>;

/// Finds a plan with the fewest steps, or the best bounds that the budget allows. A proved result depends
/// on the house and the memory budget alone. Throws std::invalid_argument if whyMalformed() objects.
Solution solve(const House& house, const Budget& budget = {}, const ProgressCallback& onProgress = {});

/// The same for the least sum of costs. All bounds and `Progress::steps` are then about that sum, and the
/// plan need not be tidy.
Solution solveForLeastSum(const House& house, const Budget& budget = {},
                          const ProgressCallback& onProgress = {});

} // namespace triptych::ghosts
