#include "ui/ghosts/draw/house_sheet.h"

#include "core/ghosts/formats.h"

#include <algorithm>
#include <span>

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

/// Those that were moved off every possible house go, and a plan goes whole.
void takeFollowers(ghosts::SavedHouse& saved, const std::vector<Figure>& followers) {
    const auto canBeSaved = [](const Figure& figure) {
        return figure.liesIn({0, 0, ghosts::maxHouseSide, ghosts::maxHouseSide});
    };
    const std::span spares = std::span(followers).first(saved.spareGhosts.size());
    const std::span paths = std::span(followers).subspan(spares.size());
    saved.spareGhosts.clear();
    for (const Figure& spare : spares)
        if (canBeSaved(spare))
            saved.spareGhosts.push_back(ghostOf(spare));
    ghosts::Plan plan;
    std::ranges::transform(paths, std::back_inserter(plan.paths), &Figure::cells);
    if (saved.plan && plan != *saved.plan)
        saved.plan = std::ranges::all_of(paths, canBeSaved)
                         ? std::make_shared<const ghosts::Plan>(std::move(plan))
                         : nullptr;
}

} // namespace

Sheet HouseSheet::sheet() const {
    const ghosts::SavedHouse& saved = document_.currentPuzzle();
    Sheet whole{saved.house->walls, figuresOf(saved.house->ghosts), figuresOf(saved.spareGhosts)};
    if (saved.plan)
        for (const ghosts::Path& path : saved.plan->paths)
            whole.followers.push_back({path});
    return whole;
}

QString HouseSheet::whyNoHouse(const ghosts::House& house) {
    std::vector<int> lost;
    for (int ghost = 0; ghost < house.ghostCount(); ++ghost)
        if (const auto [start, goal] = house.ghosts[ghost];
            !house.isCorridor(start) || !house.isCorridor(goal))
            lost.push_back(ghost);
    return lost.empty()
               ? QString::fromStdString(ghosts::whyMalformed(house).value_or(""))
               : tr("That would cut off the start or goal of %1. Move or remove what is in the way first.")
                     .arg(QString::fromStdString(ghosts::ghostNames(lost)));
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
