#include "ui/ghosts/play/game.h"

#include <algorithm>

namespace triptych::ui {

GhostPosition HouseGame::position(const ghosts::House& house) const {
    if (!positions.empty())
        return *positions.back();
    GhostPosition starts(house.ghosts.size());
    std::ranges::transform(house.ghosts, starts.begin(), &ghosts::Ghost::start);
    return starts;
}

bool HouseGame::isWon(const ghosts::House& house) const {
    return std::ranges::equal(position(house), house.ghosts, {}, {}, &ghosts::Ghost::goal);
}

ghosts::Plan HouseGame::plan(const ghosts::House& house) const {
    ghosts::Plan played;
    for (int ghost = 0; ghost < house.ghostCount(); ++ghost) {
        ghosts::Path& path = played.paths.emplace_back(1, house.ghosts[ghost].start);
        for (const auto& after : positions)
            path.push_back((*after)[ghost]);
    }
    return played;
}

std::vector<ghosts::Fault> HouseGame::tryStep(const ghosts::House& house, GhostPosition next) {
    const auto faultsOf = [&house](const ghosts::Plan& moves) {
        std::vector<ghosts::Fault> faults = ghosts::findFaults(house, moves);
        std::erase_if(faults, [](const ghosts::Fault& fault) {
            return fault.kind == ghosts::Fault::Kind::WrongStart ||
                   fault.kind == ghosts::Fault::Kind::WrongGoal;
        });
        return faults;
    };
    ghosts::Plan step;
    for (auto target = next.begin(); const Cell from : position(house))
        step.paths.push_back({from, *target++});
    positions.push_back(std::make_shared<const GhostPosition>(std::move(next)));
    if (faultsOf(step).empty())
        return {};
    // The whole game is checked only now, for faults that bear the step's true number.
    std::vector<ghosts::Fault> faults = faultsOf(plan(house));
    positions.pop_back();
    return faults;
}

void HouseGame::finishWith(const ghosts::Plan& rest) {
    finishingSteps = rest.steps();
    for (int step = 1; step <= rest.steps(); ++step) {
        GhostPosition after(rest.paths.size());
        std::ranges::transform(rest.paths, after.begin(),
                               [step](const ghosts::Path& path) { return path[step]; });
        positions.push_back(std::make_shared<const GhostPosition>(std::move(after)));
    }
}

bool Orders::isEmpty() const {
    return std::ranges::all_of(paths, [](const std::deque<Cell>& path) { return path.empty(); });
}

Cell Orders::endFrom(const GhostPosition& now) const {
    return paths[chosen].empty() ? now[chosen] : paths[chosen].back();
}

GhostPosition Orders::nextFrom(GhostPosition now) const {
    for (std::size_t ghost = 0; ghost < now.size(); ++ghost)
        if (!paths[ghost].empty())
            now[ghost] = paths[ghost].front();
    return now;
}

void Orders::advance() {
    for (std::deque<Cell>& path : paths)
        if (!path.empty())
            path.pop_front();
}

} // namespace triptych::ui
