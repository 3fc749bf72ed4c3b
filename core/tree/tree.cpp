#include "core/tree/tree.h"

#include "core/tree/checker.h"
#include "core/tree/formats.h"
#include "core/tree/grower.h"

#include <stdexcept>

namespace triptych::tree {

int Tree::lastSeason() const {
    return history_->lastSeason();
}

char Tree::symbolAt(Cell place, int season) const {
    const Life* life = history_->plot.at(place, season);
    return life ? life->symbol(season) : ' ';
}

std::string Tree::snapshot(int season) const {
    if (season < 0 || season > lastSeason())
        throw std::out_of_range("the tree has no such season");
    return writeSnapshot(*history_, season);
}

Growth grow(const Recipe& recipe, int seasons, const Budget& budget,
            const std::function<void(int)>& progress) {
    if (const auto fault = faultOf(recipe.species))
        throw std::invalid_argument(*fault);
    if (seasons < 0 || seasons > maxSeason)
        throw std::invalid_argument("a tree grows from season 0 to the limit of 2000");

    Grower grower(recipe, seasons);
    while (grower.season() < seasons && !budget.expired() && grower.bytes() < budget.memoryBytes) {
        grower.growSeason();
        if (progress)
            progress(grower.season());
    }
    const Status status = grower.season() == seasons ? Status::Optimal : Status::Feasible;
    auto history = std::make_shared<const History>(grower.takeHistory());
    if (const auto fault = faultOf(*history, history->lastSeason(), budget))
        throw std::logic_error("the grown tree breaks the rules: " + *fault);
    return {status, Tree(std::move(history))};
}

} // namespace triptych::tree
