#include "core/tiling/search/tetromino/tilers/patch_cover.h"

#include <algorithm>
#include <limits>

namespace triptych::tiling {

Decision PatchCover::cover(Layout& layout, std::span<const int> required, Work effort, const Price& price) {
    const MemoryClaim claim(meter_, required.size() * shapeCount * 96);
    listOptions(layout, required);
    const Work start = meter_.spent();
    while (const auto spot = tightestSpot(required.size())) {
        meter_.spend(20 + std::ssize(required) / 3);
        if (meter_.spent() - start > effort) {
            while (!choices_.empty())
                takeBack(layout);
            return Decision::Undecided;
        }
        if (spots_[*spot].alive > 0) {
            take(cheapestOption(*spot, price), layout);
            continue;
        }
        if (choices_.empty())
            return Decision::Refuted;
        ++spots_[*spot].failures;
        kill(takeBack(layout));
    }
    return Decision::Found;
}

int PatchCover::spotFor(int cell) {
    if (numbers_[cell] < 0) {
        numbers_[cell] = static_cast<int>(spots_.size());
        spots_.push_back({cell});
        optionsOver_.resize(std::max(optionsOver_.size(), spots_.size()));
        optionsOver_[numbers_[cell]].clear();
    }
    return numbers_[cell];
}

void PatchCover::listOptions(const Layout& layout, std::span<const int> required) {
    for (const Spot& spot : spots_)
        numbers_[spot.cell] = -1;
    spots_.clear();
    options_.clear();
    killed_.clear();
    choices_.clear();
    for (const int cell : required)
        spotFor(cell);
    for (const int cell : required) {
        meter_.spend(120);
        field_.forEachOver(cell, [&](Placement placement) {
            auto spots = field_.cellsOf(placement);
            const auto isListed = [&](int other) {
                return numbers_[other] >= 0 && numbers_[other] < numbers_[cell];
            };
            if (!layout.hasRoomFor(placement) || std::ranges::any_of(spots, isListed))
                return;
            for (int& spot : spots) {
                spot = spotFor(spot);
                ++spots_[spot].alive;
                optionsOver_[spot].push_back(static_cast<int>(options_.size()));
            }
            options_.push_back({placement, spots});
        });
    }
}

std::optional<int> PatchCover::tightestSpot(std::size_t requiredCount) const {
    const Spot* best = nullptr;
    for (const Spot& spot : std::span(spots_).first(requiredCount))
        if (!spot.isCovered &&
            (!best || std::int64_t{spot.alive} * best->failures < std::int64_t{best->alive} * spot.failures))
            best = &spot;
    return best ? std::optional(static_cast<int>(best - spots_.data())) : std::nullopt;
}

int PatchCover::cheapestOption(int spot, const Price& price) const {
    int cheapest = 0;
    int lowest = std::numeric_limits<int>::max();
    for (const int option : optionsOver_[spot]) {
        if (!options_[option].isAlive)
            continue;
        if (const int asked = price ? price(options_[option].placement) : 0; asked < lowest) {
            lowest = asked;
            cheapest = option;
        }
    }
    return cheapest;
}

void PatchCover::kill(int option) {
    options_[option].isAlive = false;
    killed_.push_back(option);
    for (const int spot : options_[option].spots)
        --spots_[spot].alive;
}

void PatchCover::take(int option, Layout& layout) {
    choices_.push_back({option, killed_.size()});
    layout.lay(options_[option].placement);
    for (const int spot : options_[option].spots) {
        meter_.spend(std::ssize(optionsOver_[spot]));
        spots_[spot].isCovered = true;
        for (const int rival : optionsOver_[spot])
            if (options_[rival].isAlive)
                kill(rival);
    }
}

int PatchCover::takeBack(Layout& layout) {
    const Choice choice = choices_.back();
    choices_.pop_back();
    layout.lift(options_[choice.option].placement);
    for (const int spot : options_[choice.option].spots)
        spots_[spot].isCovered = false;
    for (; killed_.size() > choice.killedBefore; killed_.pop_back()) {
        options_[killed_.back()].isAlive = true;
        for (const int spot : options_[killed_.back()].spots)
            ++spots_[spot].alive;
    }
    return choice.option;
}

} // namespace triptych::tiling
