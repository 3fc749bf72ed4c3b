#include "app/cli/verbose_log.h"

#include "core/common/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::cli {

VerboseLog::VerboseLog(const Arguments& arguments, Console& console, Budget& budget) : console_(console) {
    if (arguments.has("--verbose"))
        budget.onTurn = [this](const TurnReport& turn) { add(turn); };
}

void VerboseLog::add(const TurnReport& turn) {
    const std::scoped_lock lock(mutex_);
    auto cost = std::ranges::find(costs_, turn.method, &Cost::method);
    if (cost == costs_.end())
        cost = costs_.insert(cost, {std::string(turn.method)});
    ++cost->turns;
    cost->time += turn.time;
    if (!turn.finding.empty())
        console_.tell(fmt::format("at {:8.3f} s  {}: {}",
                                  Budget::Seconds(Budget::Clock::now() - began_).count(), turn.method,
                                  turn.finding));
}

void VerboseLog::tellCosts() const {
    for (const auto& [method, turns, time] : costs_)
        console_.tell(fmt::format("took {:6.3f} s  {}, in {}", time.count(), method, counted(turns, "turn")));
}

} // namespace triptych::cli
