#include "core/common/grid_walks.h"
#include "core/common/text.h"
#include "core/ghosts/insight/report.h"
#include "core/ghosts/report.h"
#include "core/ghosts/text/drawing.h"
#include "core/ghosts/wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iterator>

namespace triptych::ghosts {
namespace {

Grid<bool> startsAndGoalsOf(const House& house) {
    Grid<bool> taken(house.size());
    for (const auto& [start, goal] : house.ghosts)
        taken[start] = taken[goal] = true;
    return taken;
}

} // namespace

Why explain(const House& house, const Solution& outcome, const Budget& budget) {
    if (house.ghosts.empty())
        return {};
    Why why{buildLadder(house, outcome, budget)};
    if (outcome.status != Status::Impossible && outcome.lowerBound > 0)
        why.onTime =
            countOnTime(house, why.ladder.rungs[why.ladder.decisive].ghosts, outcome.lowerBound - 1, budget);
    return why;
}

std::string writeWhy(const Why& why) {
    std::string text;
    for (const Rung& rung : why.ladder.rungs)
        text += fmt::format("Steps for {}: {}", ghostNames(rung.ghosts), writeAnswer(rung.solution));
    if (!why.onTime)
        return text;
    if (!why.onTime->counts.empty())
        text += fmt::format("Positions of {} on time for {}: {}\n", ghostNames(why.onTime->ghosts),
                            counted(why.onTime->deadline, "step"), fmt::join(why.onTime->counts, ", "));
    return text + sentenceOf(*why.onTime) + '\n';
}

std::string writeWhyJson(const Why& why) {
    if (!why.onTime)
        return R"(,"why":null)";
    return fmt::format(R"(,"why":{{"ghosts":[{}],"on_time":[{}]}})", fmt::join(why.onTime->ghosts, ","),
                       fmt::join(why.onTime->counts, ","));
}

std::string writeWhatIf(const House& house, const WhatIf& whatIf) {
    const std::string picture = Drawing::ofHouse(house).text();
    const Grid<bool> taken = startsAndGoalsOf(house);
    const int width = static_cast<int>(fmt::formatted_size("{}", std::max(whatIf.steps, 10))) + 2;
    std::string text;
    for (int index = 0; index < house.size().area(); ++index) {
        const Cell cell = house.size().cellAt(index);
        std::string mark = taken[cell] ? picture.substr(index + cell.y, 1) : markOf(whatIf.at(cell), whatIf);
        if (mark.empty())
            mark = house.walls[cell] ? "#" : ".";
        text += fmt::format(" {:>{}}{}", mark, width - 1, cell.x + 1 == house.size().width ? "\n" : "");
    }
    return text;
}

std::string writeWhatIfJson(const House& house, const WhatIf& whatIf) {
    const Grid<bool> taken = startsAndGoalsOf(house);
    std::string json = R"(,"what_if":[)";
    for (const Cell cell : cellsWhere(house.size(), [&](Cell each) { return !taken[each]; })) {
        const Toggle toggle = whatIf.at(cell);
        fmt::format_to(std::back_inserter(json), R"({}{{"cell":[{},{}],"status":"{}")",
                       json.back() == '[' ? "" : ",", cell.x, cell.y, nameOf(toggle.status));
        json += hasSolution(toggle.status) ? fmt::format(R"(,"steps":{}}})", toggle.steps) : "}";
    }
    return json + ']';
}

} // namespace triptych::ghosts
