#include "core/tree/grower.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace triptych::tree {
namespace {

std::vector<double> foodAt(const History& history, int checkpoint) {
    std::vector<double> food(history.censuses[checkpoint * Checkpoint::interval].births);
    for (const Checkpoint& earlier : std::span(history.checkpoints).first(checkpoint + 1))
        for (std::size_t change = 0; change < earlier.changed.size(); ++change)
            food[earlier.changed[change]] = earlier.food[change];
    return food;
}

} // namespace

Grower::Grower(const Recipe& recipe, int seasons)
    : history_(recipe, seasons), sunlight_(recipe.species), canopy_(history_.plot.reach(), sunlight_),
      random_(recipe.seed) {
    plant({0, 0}, Glyph::Upright, noBranch);
    takeCensus();
}

Grower::Grower(const History& finished, int checkpoint, const Budget& budget)
    : Grower(finished.recipe, (checkpoint + 1) * Checkpoint::interval) {
    season_ = checkpoint * Checkpoint::interval;
    census_ = finished.censuses[season_];
    random_ = finished.checkpoints[checkpoint].random;
    history_.branches.assign(finished.branches.begin(), finished.branches.begin() + census_.births);
    canopy_.reserve(census_.births);
    fed_.resize(census_.births / 64 + 1);

    const std::vector<double> food = foodAt(finished, checkpoint);
    for (int x = census_.left; x <= census_.right && !budget.expired(); ++x) {
        const Column& column = finished.plot.column(x);
        for (int y = column.bottom(); y <= column.top(); ++y) {
            const Life* life = column.at(y, season_);
            if (!life)
                continue;
            if (life->id != 0) {
                history_.plot.column(x).plant(y, {.id = life->id, .born = life->born, .glyph = life->glyph});
                canopy_.add(life->id, {x, y}, life->glyph, finished.branches[life->id].parent);
            }
            canopy_.store(life->id).isFruit = life->isFruit(season_);
            feed(canopy_.store(life->id), food[life->id]);
        }
    }
}

std::size_t Grower::bytes() const {
    return history_.bytes() + canopy_.bytes() + 2 * foodAtCheckpoint_.size() * sizeof(double);
}

void Grower::growSeason(std::vector<Deed>* deeds) {
    deeds_ = deeds;
    ++season_;
    gatherLight();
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
    for (const Cut& cut : history_.recipe.cuts)
        if (cut.season == season_)
            applyCut(cut);
    takeCensus();
}

void Grower::gatherLight() {
    for (int x = census_.left; x <= census_.right; ++x) {
        FoodColumn& column = canopy_.column(x);
        const std::span<Canopy::Store> awake = column.awakeForSeason();
        for (std::size_t shade = 0; shade < awake.size(); ++shade)
            feed(awake[awake.size() - 1 - shade], sunlight_.gains[shade]);
        const int lit = std::min(Sunlight::depth, column.size());
        census_.gathered += sunlight_.totals[lit];
        for (int shade = 0; deeds_ && shade < lit; ++shade)
            record({Deed::Kind::Gathered, column.branchAt(column.size() - 1 - shade), sunlight_.gains[shade],
                    shade});
    }
}

void Grower::act(BranchId branch) {
    while (canopy_.store(branch).food >= sunlight_.enough) {
        if (growOffshoot(branch) || shareFood(branch))
            continue;
        canopy_.store(branch).isFruit = true;
        lifeAt(canopy_.node(branch).place()).ripened = static_cast<Season>(season_);
        ++census_.fruit;
        --census_.branches;
        record({Deed::Kind::Ripened, branch, canopy_.store(branch).food});
        return;
    }
}

bool Grower::growOffshoot(BranchId parent) {
    const Species& species = history_.recipe.species;
    const Cell from = canopy_.node(parent).place();
    std::array<const Pattern*, neighbours.size() * allGlyphs.size()> withRoom;
    int choices = 0;
    int totalWeight = 0;
    for (const Pattern& pattern : species.patternsOf(canopy_.node(parent).glyph)) {
        const Cell place = from + pattern.offset;
        if (place.y > 0 && !canopy_.isTaken(place)) {
            withRoom[choices++] = &pattern;
            totalWeight += pattern.weight;
        }
    }
    if (choices == 0)
        return false;

    auto picked = withRoom.begin();
    for (int roll = random_.below(totalWeight); roll >= (*picked)->weight; ++picked)
        roll -= (*picked)->weight;
    record(
        {Deed::Kind::Grew, parent, species.cost, choices, static_cast<BranchId>(history_.branches.size())});
    plant(from + (*picked)->offset, (*picked)->offshoot, parent);
    canopy_.store(parent).food -= species.cost;
    census_.spent += species.cost;
    ++census_.branches;
    return true;
}

bool Grower::shareFood(BranchId parent) {
    const Offshoots offshoots = canopy_.offshootsOf(parent);
    if (offshoots.count == 0)
        return false;
    const double each = std::exchange(canopy_.store(parent).food, 0) / offshoots.count;
    record({Deed::Kind::Shared, parent, each, offshoots.count});
    for (const BranchId offshoot : offshoots) {
        feed(canopy_.store(offshoot), each);
        record({Deed::Kind::Received, offshoot, each});
    }
    return true;
}

void Grower::plant(Cell place, Glyph glyph, BranchId parent) {
    const auto id = static_cast<BranchId>(history_.branches.size());
    history_.branches.push_back(
        {static_cast<std::int16_t>(place.x), static_cast<std::int16_t>(place.y), parent});
    history_.plot.column(place.x).plant(place.y,
                                        {.id = id, .born = static_cast<Season>(season_), .glyph = glyph});
    canopy_.reserve(id + 1);
    canopy_.add(id, place, glyph, parent);
    fed_.resize(id / 64 + 1);
    census_.left = std::min(census_.left, place.x);
    census_.right = std::max(census_.right, place.x);
    census_.top = std::max(census_.top, place.y);
}

void Grower::applyCut(const Cut& cut) {
    const Life* found = history_.plot.at(cut.place, season_);
    if (!found || found->id == 0)
        return;
    const std::vector<BranchId> limb = history_.limbOf(found->id, season_);
    for (const BranchId branch : limb) {
        lifeAt(canopy_.node(branch).place()).cut = static_cast<Season>(season_);
        --(canopy_.store(branch).isFruit ? census_.fruit : census_.branches);
        census_.pruned += canopy_.store(branch).food;
        fed_[branch / 64] &= ~(std::uint64_t{1} << branch % 64);
    }
    canopy_.remove(limb, history_.branches[limb.front()].parent);
    measureAgain();
}

void Grower::measureAgain() {
    // A tree is connected, so no column between these two is empty.
    while (canopy_.column(census_.left).size() == 0)
        ++census_.left;
    while (canopy_.column(census_.right).size() == 0)
        --census_.right;
    census_.top = 0;
    for (int x = census_.left; x <= census_.right; ++x) {
        const FoodColumn& column = canopy_.column(x);
        census_.top = std::max<int>(census_.top, canopy_.node(column.branchAt(column.size() - 1)).y);
    }
}

void Grower::takeCensus() {
    census_.births = static_cast<int>(history_.branches.size());
    history_.censuses.push_back(census_);
}

void Grower::addCheckpoint() {
    Checkpoint checkpoint{random_};
    std::vector<double> now = food();
    for (BranchId branch = 0; branch < census_.births; ++branch) {
        if (now[branch] != (branch < std::ssize(foodAtCheckpoint_) ? foodAtCheckpoint_[branch] : 0)) {
            checkpoint.changed.push_back(branch);
            checkpoint.food.push_back(now[branch]);
        }
    }
    checkpoint.changed.shrink_to_fit();
    checkpoint.food.shrink_to_fit();
    history_.checkpoints.push_back(std::move(checkpoint));
    foodAtCheckpoint_ = std::move(now);
}

} // namespace triptych::tree
