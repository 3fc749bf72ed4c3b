#include "ui/ghosts/draw/house_sheet.h"

#include "core/ghosts/formats.h"
#include "ui/ghosts/ghost_painter.h"
#include "ui/widgets/words.h"

#include <algorithm>
#include <span>
#include <utility>

namespace triptych::ui {
namespace {

std::vector<Figure> figuresOf(const std::vector<ghosts::Ghost>& cast) {
    std::vector<Figure> figures(cast.size());
    std::ranges::transform(cast, figures.begin(),
                           [](const ghosts::Ghost& ghost) { return Figure{{ghost.start, ghost.goal}}; });
    return figures;
}

ghosts::Ghost ghostOf(const Figure& figure) {
    return {figure.cells.front(), figure.cells.back()};
}

ghosts::House houseOnSheet(const Sheet& sheet) {
    ghosts::House house{sheet.solid};
    std::ranges::transform(sheet.figures, std::back_inserter(house.ghosts), ghostOf);
    return house;
}

bool canBeSaved(const Figure& figure) {
    return figure.liesIn({0, 0, ghosts::maxHouseSide, ghosts::maxHouseSide});
}

/// The last follower: a corner and its two neighbours, which show how headings have turned.
Figure compass() {
    return {{{0, 0}, {1, 0}, {0, 1}}};
}

/// Null if it was moved off every possible house.
ghosts::SharedPlan planAlong(const ghosts::SharedPlan& before, std::span<const Figure> paths,
                             const Figure& turned) {
    if (std::ranges::equal(paths, before->plan.paths, {}, &Figure::cells))
        return before;
    if (!std::ranges::all_of(paths, canBeSaved))
        return nullptr;
    ghosts::OpenedPlan opened = *before;
    std::ranges::transform(paths, opened.plan.paths.begin(), &Figure::cells);
    const Cell right = turned.cells[1] - turned.cells[0];
    const Cell down = turned.cells[2] - turned.cells[0];
    for (std::string& own : opened.headings)
        for (char& heading : own) {
            const auto [x, y] = ghosts::wayOf(heading);
            heading = ghosts::headingOf({x * right.x + y * down.x, x * right.y + y * down.y});
        }
    return std::make_shared<const ghosts::OpenedPlan>(std::move(opened));
}

/// Those that were moved off every possible house go, and a plan goes whole.
void takeFollowers(ghosts::SavedHouse& saved, std::span<const Figure> followers) {
    const auto take = [&](std::size_t count) {
        return std::exchange(followers, followers.subspan(count)).first(count);
    };
    const std::span spares = take(saved.spareGhosts.size());
    saved.spareGhosts.clear();
    for (const Figure& spare : spares)
        if (canBeSaved(spare))
            saved.spareGhosts.push_back(ghostOf(spare));
    for (ghosts::SharedPlan& opened : saved.plans) {
        const std::span paths = take(opened->plan.paths.size());
        opened = planAlong(opened, paths, followers.back());
    }
    std::erase(saved.plans, nullptr);
}

QString whyNoHouse(const ghosts::House& house) {
    std::vector<int> lost;
    for (int ghost = 0; ghost < house.ghostCount(); ++ghost)
        if (const auto [start, goal] = house.ghosts[ghost];
            !house.isCorridor(start) || !house.isCorridor(goal))
            lost.push_back(ghost);
    return lost.empty()
               ? QString::fromStdString(ghosts::whyMalformed(house).value_or(""))
               : tr("That would cut off the start or goal of %1. Move or remove what is in the way first.")
                     .arg(namesOfGhosts(lost));
}

} // namespace

Sheet HouseSheet::sheet() const {
    const ghosts::SavedHouse& saved = document_.currentPuzzle();
    Sheet whole{saved.house->walls, figuresOf(saved.house->ghosts), figuresOf(saved.spareGhosts)};
    for (const ghosts::SharedPlan& opened : saved.plans)
        for (const ghosts::Path& path : opened->plan.paths)
            whole.followers.push_back({path});
    if (!saved.plans.empty())
        whole.followers.push_back(compass());
    return whole;
}

QString HouseSheet::draw(const QString& name, const Sheet& drawn) const {
    ghosts::House house = houseOnSheet(drawn);
    if (QString fault = whyNoHouse(house); !fault.isEmpty())
        return fault;
    ghosts::SavedHouses next = document_.stateBeforeStroke();
    ghosts::SavedHouse& saved = next.houses[document_.currentIndex()];
    saved.house = ghosts::SharedHouse(std::move(house));
    takeFollowers(saved, drawn.followers);
    if (saved.ghostsInAll() > ghosts::maxGhosts)
        return tr("A house has a limit of %L1 ghosts.").arg(ghosts::maxGhosts);
    if (QString refusal = HouseDocument::whyTooLarge(next); !refusal.isEmpty())
        return refusal;
    document_.redoStroke(name, [&](ghosts::SavedHouses& state) { state = std::move(next); });
    return {};
}

std::string HouseSheet::write(const Sheet& part) const {
    const ghosts::House house = houseOnSheet(part);
    return ghosts::writeHouses({ghosts::whyNotInContestFormat(house) ? ghosts::House{house.walls} : house});
}

std::optional<Sheet> HouseSheet::read(std::string_view text) const {
    const std::vector<ghosts::House> houses = ghosts::readHouses(text);
    if (houses.size() > 1)
        return std::nullopt;
    return Sheet{houses.front().walls, figuresOf(houses.front().ghosts)};
}

} // namespace triptych::ui
