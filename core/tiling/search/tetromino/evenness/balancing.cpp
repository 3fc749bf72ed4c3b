#include "core/tiling/search/tetromino/evenness/balancing.h"

#include "core/tiling/search/tetromino/provers/lp_relaxation.h"
#include "core/tiling/search/tetromino/provers/probing.h"
#include "core/tiling/search/tetromino/provers/sat_encoding.h"
#include "core/tiling/search/tetromino/tilers/greedy.h"
#include "core/tiling/search/turn.h"

namespace triptych::tiling {
namespace {

/// Enough for local search to come to a standstill on so many cells.
Work firstEffortFor(std::span<const int> cells) {
    return tuning::balancingEffort + std::ssize(cells) * tuning::balancingEffortPerCell;
}

} // namespace

Balancer::Balancer(Presolve& presolve, Layout& layout, Random& random, Meter& meter)
    : field_(presolve.field), regions_(presolve.regions), layout_(layout), random_(random), meter_(meter),
      lns_(field_, layout, random, meter), effort_(firstEffortFor(field_.openCells())) {
    for (const Region& region : regions_)
        stripedCells_ += region.stripedCells();
    listCells();
}

std::optional<Proof> Balancer::reach(const Range& wanted) {
    std::optional<SatEncoding> formula;
    for (;; effort_ += effort_ / 2) {
        auto goal = goalFor(wanted);
        if (!goal)
            return Proof::Counting;
        if (stripesRefute(layout_.counts().total(), stripedCells_, *goal))
            return Proof::Stripes;
        if (colouringsRefute(*goal))
            return Proof::Colouring;
        // Where all is forced, the supply is exact, and so the layout is in the goal already.
        if (lns_.steer(*goal, looseCells_, untabulatedCells_.empty() ? effort_ / 4 : effort_) ||
            startAfresh(*goal))
            return std::nullopt;
        splitRegions();
        tabulateRegions();
        goal = goalFor(wanted);
        if (!goal)
            return Proof::Counting;
        Decision decision = takeTurn(meter_, "search of the DP tables", [&] { return searchTables(*goal); });
        if (decision == Decision::Undecided && lpRefutes(field_, field_.openCells(), *goal, effort_, meter_))
            return Proof::Lp;
        if (!formula && std::ranges::any_of(regions_, &Region::isTooWide))
            formula.emplace(field_, field_.openCells(), goal, meter_);
        if (decision == Decision::Undecided && formula)
            decision = takeTurn(meter_, "SAT", [&] { return formula->solve(layout_, effort_ / 2); });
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
        lns_.steer(wanted, looseCells_, firstEffortFor(looseCells_) / 2);
}

bool Balancer::colouringsRefute(const Range& goal) {
    if (!colourings_ && effort_ > tuning::effortBeforeColourings && effort_ >= Colourings::costFor(field_) &&
        meter_.canSpare(Colourings::bytesFor(field_))) {
        const ReportedTurn turn(meter_.budget(), "colourings");
        colourings_.emplace(field_, meter_);
    }
    return colourings_ && colourings_->refute(goal);
}

std::optional<Range> Balancer::goalFor(const Range& wanted) const {
    meter_.spend(std::ssize(regions_) * 4);
    return narrowed(wanted, supplyOf(regions_), layout_.counts().total());
}

/// Where holes form a ring of narrow doors, the pieces in one door fix those in all others, and no window is
/// large enough to change them together. A new first tiling may choose better. The closer layout is kept.
bool Balancer::startAfresh(const Range& goal) {
    if (untabulatedCells_.empty())
        return false;
    const Work patience = firstEffortFor(untabulatedCells_);
    GreedyTiler greedy(field_, layout_, goal.least, random_, meter_);
    const auto isTiledAgain = [&](const Region& region) {
        return region.isTabulated() || greedy.tile(region, 0, 3 * patience) == Decision::Found;
    };
    for (const Work limit = meter_.spent() + effort_; meter_.spent() < limit;) {
        const Layout before = layout_;
        meter_.spend(field_.extent());
        layout_.clear(untabulatedCells_);
        const bool isFull = std::ranges::all_of(regions_, isTiledAgain);
        if (isFull && lns_.steer(goal, looseCells_, patience))
            return true;
        if (!isFull || goal.distanceTo(before.counts()) < goal.distanceTo(layout_.counts()))
            layout_ = before;
    }
    return false;
}

/// With few kinds, most placements in a wide region may be in no tiling. Without them it falls into parts
/// that can be tabulated.
void Balancer::splitRegions() {
    probingCredit_ += effort_;
    const Work cost = probingCost(field_, untabulatedCells_, patchSize_);
    if (untabulatedCells_.empty() || probingCredit_ < cost)
        return;
    probingCredit_ -= cost;
    const ReportedTurn turn(meter_.budget(), "probing");
    std::vector<Region> parts;
    for (Region& region : regions_) {
        if (!region.isTabulated() && probe(field_, region.cells(), patchSize_, meter_))
            std::ranges::move(regionsOf(field_, region.cells()), std::back_inserter(parts));
        else
            parts.push_back(std::move(region));
    }
    regions_ = std::move(parts);
    sortSmallestFirst(regions_);
    patchSize_ = std::min(2 * patchSize_, field_.openCells().size());
}

void Balancer::tabulateRegions() {
    const ReportedTurn turn(meter_.budget(), "frontier DP");
    const Work limit = meter_.spent() + effort_;
    for (Region& region : regions_)
        if (!region.isTabulated() && meter_.spent() < limit)
            region.tabulate(limit - meter_.spent(), meter_);
    listCells();
}

void Balancer::listCells() {
    looseCells_.clear();
    untabulatedCells_.clear();
    for (const Region& region : regions_) {
        if (region.pieces() > 1)
            std::ranges::copy(region.cells(), std::back_inserter(looseCells_));
        if (!region.isTabulated())
            std::ranges::copy(region.cells(), std::back_inserter(untabulatedCells_));
    }
}

Decision Balancer::searchTables(const Range& goal) {
    RangeSearch search(regions_, goal, random_.next(), meter_, order_);
    if (alternatesOrder_)
        order_ = order_ == RangeSearch::Order::Reversed ? RangeSearch::Order::AsGiven
                                                        : RangeSearch::Order::Reversed;
    const Decision decision = search.next(untabulatedCells_.empty() ? 2 * effort_ : effort_ / 2);
    if (decision != Decision::Found || untabulatedCells_.size() == field_.openCells().size())
        return decision == Decision::Refuted ? decision : Decision::Undecided;
    // The tabulated regions now leave the others a task that their ranges allow.
    const Layout before = layout_;
    layout_.overlay(search.placements());
    if (lns_.steer(goal, untabulatedCells_, effort_ / 2))
        return Decision::Found;
    if (goal.distanceTo(before.counts()) < goal.distanceTo(layout_.counts()))
        layout_ = before;
    return Decision::Undecided;
}

} // namespace triptych::tiling
