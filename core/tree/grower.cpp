#include "core/tree/grower.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace triptych::tree {
namespace {

/// On plain x86-64, std::popcount is a call.
constexpr auto bitCounts = [] {
    std::array<std::uint8_t, 256> counts{};
    for (unsigned bits = 0; bits < counts.size(); ++bits)
        counts[bits] = static_cast<std::uint8_t>(std::popcount(bits));
    return counts;
}();

} // namespace

Grower::Grower(const Recipe& recipe, int seasons)
    : history_(recipe, seasons), sunlight_(recipe.species), canopy_(history_.plot, sunlight_),
      occupancy_(history_.plot.reach()), picker_(history_.recipe.species), random_(recipe.seed) {
    history_.branches.reserve((seasons + 1) * (seasons + 1));
    plant({0, 0}, Glyph::Upright, noBranch, 0);
    history_.censuses.push_back(census_);
}

std::size_t Grower::bytes() const {
    return history_.bytes() + canopy_.bytes() + occupancy_.bytes();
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
    for (const BranchId branch : canopy_.gather())
        markFed(branch, true);
    double gathered = census_.gathered;
    for (int x = census_.left; x <= census_.right; ++x)
        gathered += sunlight_.totals[std::min(Sunlight::depth, canopy_.cellsIn(x))];
    census_.gathered = gathered;
}

void Grower::recordLight() {
    for (int x = census_.left; x <= census_.right; ++x) {
        const int lit = std::min(Sunlight::depth, canopy_.cellsIn(x));
        for (int y = canopy_.topOf(x), shade = 0; shade < lit; --y) {
            if (const Life* life = history_.plot.at({x, y}, season_)) {
                deeds_->push_back({Deed::Kind::Gathered, life->id, sunlight_.gains[shade], shade});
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
            act(branch);
        }
    }
}

inline void Grower::act(BranchId branch) {
    // Whoever has its bit set can pay at least once.
    while (growOffshoot(branch))
        if (canopy_.foodOf(branch) < sunlight_.enough)
            return;
    history_.branches[branch].offshootSides != 0 ? shareFood(branch) : ripen(branch);
}

inline bool Grower::growOffshoot(BranchId parent) {
    Branch& from = history_.branches[parent];
    const unsigned room = occupancy_.roomAround(from.place());
    const PatternPicker::Pick* pick = picker_.pick(from.glyph, room, random_);
    if (!pick)
        return false;
    double& food = canopy_.foodOf(parent);
    const double cost = history_.recipe.species.cost;
    if (deeds_) {
        const std::uint32_t free = picker_.patternsWith(from.glyph, room);
        deeds_->push_back({Deed::Kind::Grew, parent, cost, std::popcount(free), census_.births, food, free});
    }
    food -= cost;
    census_.spent += cost;
    ++census_.branches;
    from.offshootSides |= static_cast<std::uint8_t>(1U << pick->side);
    const Cell place = from.place() + neighbours[pick->side];
    occupancy_.flip(place);
    plant(place, pick->offshoot, parent, pick->side);
    return true;
}

inline void Grower::shareFood(BranchId parent) {
    const Branch& from = history_.branches[parent];
    double& food = canopy_.foodOf(parent);
    const int count = bitCounts[from.offshootSides];
    const double each = food / count;
    if (deeds_)
        deeds_->push_back({Deed::Kind::Shared, parent, each, count, noBranch, food});
    food = 0;
    for (unsigned sidesLeft = from.offshootSides; sidesLeft != 0; sidesLeft &= sidesLeft - 1) {
        const Cell place = from.place() + neighbours[std::countr_zero(sidesLeft)];
        const BranchId offshoot = history_.plot.latest(place).id;
        canopy_.wake(offshoot, place);
        double& stock = canopy_.foodOf(offshoot);
        if (deeds_)
            deeds_->push_back({Deed::Kind::Received, offshoot, each, 0, noBranch, stock});
        stock += each;
        markFed(offshoot, (stock >= sunlight_.enough) > canopy_.isFruit(offshoot));
    }
}

inline void Grower::ripen(BranchId branch) {
    canopy_.ripen(branch);
    history_.plot.latest(history_.branches[branch].place()).ripened = static_cast<Season>(season_);
    ++census_.fruit;
    --census_.branches;
    if (deeds_)
        deeds_->push_back(
            {Deed::Kind::Ripened, branch, canopy_.foodOf(branch), 0, noBranch, canopy_.foodOf(branch)});
}

// Left as a call, it makes growth a twentieth slower.
[[gnu::always_inline]] inline void Grower::plant(Cell place, Glyph glyph, BranchId parent,
                                                 std::uint8_t side) {
    const BranchId id = census_.births++;
    Branch& branch = history_.branches.emplace_back();
    branch.x = static_cast<std::int16_t>(place.x);
    branch.y = static_cast<std::int16_t>(place.y);
    branch.parent = parent;
    branch.glyph = glyph;
    branch.side = side;
    canopy_.add(place);
    history_.plot.plant(place, id, static_cast<Season>(season_), glyph, side);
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
        occupancy_.flip(place);
        canopy_.wake(branch, place);
        --(canopy_.isFruit(branch) ? census_.fruit : census_.branches);
        census_.pruned += canopy_.foodOf(branch);
        fed_[branch / 64] &= ~(std::uint64_t{1} << branch % 64);
    }
    canopy_.remove(places);
    for (const Cell place : places)
        history_.plot.cut(place, static_cast<Season>(season_));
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
