#include "core/tiling/search/balancing.h"

#include "core/tiling/search/formula.h"
#include "core/tiling/search/fractions.h"
#include "core/tiling/search/peeling.h"
#include "core/tiling/search/probing.h"

namespace triptych::tiling {
namespace {

/// Enough for local search to come to a standstill on so many cells.
Work firstEffortFor(std::span<const int> cells) {
    return 100'000 + std::ssize(cells) * 200;
}

} // namespace

Balancer::Balancer(Survey& survey, Layout& layout, Random& random, Meter& meter)
    : field_(*survey.field), regions_(survey.regions), layout_(layout), random_(random), meter_(meter),
      retiler_(field_, layout, random, meter), effort_(firstEffortFor(field_.openCells())) {
    for (const Region& region : regions_)
        stripedCells_ += region.stripedCells();
    listCells();
}

std::optional<Proof> Balancer::reach(const Range& wanted, const std::optional<Range>& sequel) {
    // A seed names its tiling for good, and where the sequel ends depends on how long this stage took. So
    // unless the sequel has nothing to find, the colourings speak only after the other proofs have had about
    // a second.
    constexpr Work patience = 100'000'000;
    const auto mayEndEarly = [&] {
        const auto next = sequel ? goalFor(*sequel) : std::nullopt;
        return !next || effort_ >= patience || colourings_->refute(*next);
    };
    std::optional<Formula> formula;
    for (;; effort_ += effort_ / 2) {
        auto goal = goalFor(wanted);
        if (!goal)
            return Proof::Counting;
        if (stripesRefute(layout_.counts().total(), stripedCells_, *goal))
            return Proof::Stripes;
        if (colouringsRefute(*goal) && mayEndEarly())
            return Proof::Colouring;
        // Where all is forced, the supply is exact, and so the layout is in the goal already.
        if (retiler_.steer(*goal, looseCells_, unmappedCells_.empty() ? effort_ / 4 : effort_) ||
            startAfresh(*goal))
            return std::nullopt;
        splitRegions();
        mapRegions();
        goal = goalFor(wanted);
        if (!goal)
            return Proof::Counting;
        Decision decision = searchAtlases(*goal);
        if (decision == Decision::Undecided &&
            fractionsRefute(field_, field_.openCells(), *goal, effort_, meter_))
            return Proof::Fractions;
        if (!formula && std::ranges::any_of(regions_, &Region::isTooWide))
            formula.emplace(field_, field_.openCells(), goal, meter_);
        if (decision == Decision::Undecided && formula)
            decision = formula->solve(layout_, effort_ / 2);
        if (decision != Decision::Undecided)
            return decision == Decision::Found ? std::nullopt : std::optional(Proof::Search);
    }
}

void Balancer::beginAnew() {
    order_ = RangeSearch::Order::Reversed;
    alternatesOrder_ = true;
    effort_ = firstEffortFor(field_.openCells());
}

void Balancer::approach(const Range& wanted) {
    if (!looseCells_.empty())
        retiler_.steer(wanted, looseCells_, firstEffortFor(looseCells_) / 2);
}

/// Most boards are settled in the first few rounds, which the colourings sit out.
bool Balancer::colouringsRefute(const Range& goal) {
    if (!colourings_ && effort_ > 1'000'000 && effort_ >= Colourings::costFor(field_) &&
        meter_.canSpare(Colourings::bytesFor(field_)))
        colourings_.emplace(field_, meter_);
    return colourings_ && colourings_->refute(goal);
}

std::optional<Range> Balancer::goalFor(const Range& wanted) const {
    meter_.spend(std::ssize(regions_) * 4);
    return narrowed(wanted, supplyOf(regions_), layout_.counts().total());
}

/// Where holes form a ring of narrow doors, the pieces in one door fix those in all others, and no window is
/// large enough to change them together. A new first tiling may choose better. The closer layout is kept.
bool Balancer::startAfresh(const Range& goal) {
    if (unmappedCells_.empty())
        return false;
    const Work patience = firstEffortFor(unmappedCells_);
    Peeler peeler(field_, layout_, goal.least, random_, meter_);
    const auto isTiledAgain = [&](const Region& region) {
        return region.isMapped() || peeler.peel(region, 0, 3 * patience) == Decision::Found;
    };
    for (const Work limit = meter_.spent() + effort_; meter_.spent() < limit;) {
        const Layout before = layout_;
        meter_.spend(field_.extent());
        layout_.clear(unmappedCells_);
        const bool isFull = std::ranges::all_of(regions_, isTiledAgain);
        if (isFull && retiler_.steer(goal, looseCells_, patience))
            return true;
        if (!isFull || goal.distanceTo(before.counts()) < goal.distanceTo(layout_.counts()))
            layout_ = before;
    }
    return false;
}

/// With few kinds, most placements in a wide region may be in no tiling. Without them it falls into parts
/// that can be mapped.
void Balancer::splitRegions() {
    probingCredit_ += effort_;
    const Work cost = probingCost(field_, unmappedCells_, patchSize_);
    if (unmappedCells_.empty() || probingCredit_ < cost)
        return;
    probingCredit_ -= cost;
    std::vector<Region> parts;
    for (Region& region : regions_) {
        if (!region.isMapped() && probe(field_, region.cells(), patchSize_, meter_))
            std::ranges::move(regionsOf(field_, region.cells()), std::back_inserter(parts));
        else
            parts.push_back(std::move(region));
    }
    regions_ = std::move(parts);
    sortSmallestFirst(regions_);
    patchSize_ = std::min(2 * patchSize_, field_.openCells().size());
}

void Balancer::mapRegions() {
    const Work limit = meter_.spent() + effort_;
    for (Region& region : regions_)
        if (!region.isMapped() && meter_.spent() < limit)
            region.map(limit - meter_.spent(), meter_);
    listCells();
}

void Balancer::listCells() {
    looseCells_.clear();
    unmappedCells_.clear();
    for (const Region& region : regions_) {
        if (region.pieces() > 1)
            std::ranges::copy(region.cells(), std::back_inserter(looseCells_));
        if (!region.isMapped())
            std::ranges::copy(region.cells(), std::back_inserter(unmappedCells_));
    }
}

Decision Balancer::searchAtlases(const Range& goal) {
    RangeSearch search(regions_, goal, random_.next(), meter_, order_);
    if (alternatesOrder_)
        order_ = order_ == RangeSearch::Order::Reversed ? RangeSearch::Order::AsGiven
                                                        : RangeSearch::Order::Reversed;
    const Decision decision = search.next(unmappedCells_.empty() ? 2 * effort_ : effort_ / 2);
    if (decision != Decision::Found || unmappedCells_.size() == field_.openCells().size())
        return decision == Decision::Refuted ? decision : Decision::Undecided;
    // The mapped regions now leave the others a task that their ranges allow.
    const Layout before = layout_;
    layout_.overlay(search.placements());
    if (retiler_.steer(goal, unmappedCells_, effort_ / 2))
        return Decision::Found;
    if (goal.distanceTo(before.counts()) < goal.distanceTo(layout_.counts()))
        layout_ = before;
    return Decision::Undecided;
}

} // namespace triptych::tiling
