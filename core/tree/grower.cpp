#include "core/tree/grower.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace triptych::tree {

Grower::Grower(const Recipe& recipe, int seasons)
    : history_(recipe, seasons), sunlight_(recipe.species), canopy_(history_.plot.reach(), sunlight_),
      picker_(history_.recipe.species), random_(recipe.seed) {
    history_.branches.reserve((seasons + 1) * (seasons + 1));
    plant({0, 0}, Glyph::Upright, noBranch, 0);
    history_.censuses.push_back(census_);
}

std::vector<double> Grower::food() {
    std::vector<double> food(census_.births);
    for (int x = census_.left; x <= census_.right; ++x)
        for (int y = history_.plot.spanOf(x).bottom; y <= canopy_.topOf(x); ++y)
            if (const Canopy::Store& store = canopy_.at({x, y}); store.branch != noBranch)
                food[store.branch] = store.food;
    return food;
}

std::size_t Grower::bytes() const {
    return history_.bytes() + canopy_.bytes();
}

void Grower::growSeason(std::vector<Deed>* deeds) {
    deeds_ = deeds;
    ++season_;
    gatherLight();
    if (deeds_)
        recordLight();
    letAllAct();
    for (const Cut& cut : history_.recipe.cuts)
        if (cut.season == season_)
            applyCut(cut);
    history_.censuses.push_back(census_);
}

void Grower::gatherLight() {
    canopy_.beginSeason();
    std::size_t fed = 0;
    for (int x = census_.left; x <= census_.right; ++x) {
        if (const std::size_t room = fed + canopy_.cellsIn(x) + 1; fedByLight_.size() < room)
            fedByLight_.resize(2 * room);
        fed = canopy_.gather(x, &fedByLight_[fed]) - fedByLight_.data();
        census_.gathered += sunlight_.totals[std::min(Sunlight::depth, canopy_.cellsIn(x))];
    }
    for (const BranchId branch : std::span(fedByLight_).first(fed))
        markFed(branch, true);
}

void Grower::recordLight() {
    for (int x = census_.left; x <= census_.right; ++x) {
        const int lit = std::min(Sunlight::depth, canopy_.cellsIn(x));
        for (int y = canopy_.topOf(x), shade = 0; shade < lit; --y) {
            if (const BranchId branch = canopy_.branchAt({x, y}); branch != noBranch) {
                deeds_->push_back({Deed::Kind::Gathered, branch, sunlight_.gains[shade], shade});
                ++shade;
            }
        }
    }
}

void Grower::letAllAct() {
    // A newborn that is fed keeps its bit until the next season.
    const int elders = census_.births;
    for (int word = 0; word * 64 < elders; ++word) {
        while (fed_[word] != 0) {
            const BranchId branch = word * 64 + std::countr_zero(fed_[word]);
            if (branch >= elders)
                break;
            fed_[word] &= fed_[word] - 1;
            if (fed_[word] != 0)
                canopy_.prefetchAt(history_.branches[word * 64 + std::countr_zero(fed_[word])].place());
            act(branch);
        }
    }
}

void Grower::act(BranchId branch) {
    Canopy::Store& store = canopy_.at(history_.branches[branch].place());
    // Whoever has its bit set can pay at least once.
    while (growOffshoot(branch, store))
        if (store.food < sunlight_.enough)
            return;
    history_.branches[branch].offshootSides != 0 ? shareFood(branch, store) : ripen(branch, store);
}

bool Grower::growOffshoot(BranchId parent, Canopy::Store& store) {
    Branch& from = history_.branches[parent];
    const unsigned room = canopy_.roomAround(from.place());
    const PatternPicker::Pick* pick = picker_.pick(from.glyph, room, random_);
    if (!pick)
        return false;
    const double cost = history_.recipe.species.cost;
    if (deeds_) {
        const std::uint32_t free = picker_.patternsWith(from.glyph, room);
        deeds_->push_back(
            {Deed::Kind::Grew, parent, cost, std::popcount(free), census_.births, store.food, free});
    }
    store.food -= cost;
    census_.spent += cost;
    ++census_.branches;
    from.offshootSides |= static_cast<std::uint8_t>(1U << pick->side);
    plant(from.place() + neighbours[pick->side], pick->offshoot, parent, pick->side);
    return true;
}

void Grower::shareFood(BranchId parent, Canopy::Store& store) {
    const Branch& from = history_.branches[parent];
    const int count = std::popcount(from.offshootSides);
    const double each = store.food / count;
    if (deeds_)
        deeds_->push_back({Deed::Kind::Shared, parent, each, count, noBranch, store.food});
    store.food = 0;
    for (unsigned sidesLeft = from.offshootSides; sidesLeft != 0; sidesLeft &= sidesLeft - 1) {
        Canopy::Store& offshoot = canopy_.at(from.place() + neighbours[std::countr_zero(sidesLeft)]);
        if (deeds_)
            deeds_->push_back({Deed::Kind::Received, offshoot.branch, each, 0, noBranch, offshoot.food});
        offshoot.food += each;
        markFed(offshoot.branch, (offshoot.food >= sunlight_.enough) > offshoot.isFruit);
    }
}

void Grower::ripen(BranchId branch, Canopy::Store& store) {
    store.isFruit = true;
    history_.plot.latest(history_.branches[branch].place()).ripened = static_cast<Season>(season_);
    ++census_.fruit;
    --census_.branches;
    if (deeds_)
        deeds_->push_back({Deed::Kind::Ripened, branch, store.food, 0, noBranch, store.food});
}

void Grower::plant(Cell place, Glyph glyph, BranchId parent, std::uint8_t side) {
    const BranchId id = census_.births++;
    Branch& branch = history_.branches.emplace_back();
    branch.x = static_cast<std::int16_t>(place.x);
    branch.y = static_cast<std::int16_t>(place.y);
    branch.parent = parent;
    branch.glyph = glyph;
    history_.plot.plant(place, id, static_cast<Season>(season_), glyph, side);
    canopy_.add(place, id);
    if (id % 64 == 0)
        fed_.push_back(0);
    census_.left = std::min(census_.left, place.x);
    census_.right = std::max(census_.right, place.x);
    census_.top = std::max(census_.top, place.y);
}

void Grower::applyCut(const Cut& cut) {
    const Life* found = history_.plot.at(cut.place, season_);
    if (!found || found->id == 0)
        return;
    history_.severed.push_back({found->id, season_});
    Branch& stump = history_.branches[history_.branches[found->id].parent];
    stump.offshootSides &= static_cast<std::uint8_t>(~(1U << found->side));

    std::vector<Cell> places;
    for (const BranchId branch : history_.limbOf(found->id, season_)) {
        const Cell place = places.emplace_back(history_.branches[branch].place());
        history_.plot.cut(place, static_cast<Season>(season_));
        --(canopy_.at(place).isFruit ? census_.fruit : census_.branches);
        census_.pruned += canopy_.at(place).food;
        fed_[branch / 64] &= ~(std::uint64_t{1} << branch % 64);
    }
    canopy_.remove(places);
    measureAgain();
}

void Grower::measureAgain() {
    // A tree is connected, so no column between these two is empty.
    while (canopy_.cellsIn(census_.left) == 0)
        ++census_.left;
    while (canopy_.cellsIn(census_.right) == 0)
        --census_.right;
    census_.top = 0;
    for (int x = census_.left; x <= census_.right; ++x)
        census_.top = std::max(census_.top, canopy_.topOf(x));
}

} // namespace triptych::tree
