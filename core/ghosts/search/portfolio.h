#pragma once

#include "core/ghosts/search/incumbent.h"

#include <limits>

namespace triptych::ghosts {

/// The methods that suit a problem, which work side by side in rounds. In a round all start from the same
/// knowledge, and their findings are recorded in the methods' order, so the threads leave no trace in the
/// result.
class Portfolio {
public:
    static constexpr Work unlimited = std::numeric_limits<Work>::max();

    /// `sketch` is what sketchPlan() left, if it was tried.
    explicit Portfolio(const Problem& problem, Routes sketch = {});

    /// Plays rounds until the house is settled, the budget ends, no method can help or the rounds add up to
    /// `effort`.
    void play(Incumbent& incumbent, const Budget& budget, Work effort = unlimited);

private:
    struct Member {
        std::string_view name;
        std::unique_ptr<Method> method;
    };

    bool playRound(Incumbent& incumbent, const Budget& budget);

    std::vector<Member> members_;
    Work round_ = tuning::firstRound;
};

} // namespace triptych::ghosts
