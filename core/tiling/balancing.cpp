#include "core/tiling/balancing.h"

#include "core/tiling/fractions.h"
#include "core/tiling/range_search.h"

namespace triptych::tiling {

Range supplyOf(std::span<const Region> regions) {
    Range supply;
    for (const Region& region : regions)
        supply = supply + *region.range();
    return supply;
}

Balancer::Balancer(Survey& survey, Layout& layout, Random& random, Meter& meter)
    : field_(*survey.field), regions_(survey.regions), layout_(layout), random_(random), meter_(meter),
      retiler_(field_, layout, random, meter), unmappedCells_(field_.openCells()),
      effort_(100'000 + std::ssize(field_.openCells()) * 200) {
    for (const Region& region : regions_) {
        stripedCells_ += region.stripedCells();
        if (region.pieces() > 1)
            looseCells_.insert(looseCells_.end(), region.cells().begin(), region.cells().end());
    }
}

std::optional<Balancer::Proof> Balancer::reach(const Range& wanted) {
    for (;; effort_ += effort_ / 2) {
        meter_.spend(std::ssize(regions_) * 4);
        const auto goal = narrowed(wanted, supplyOf(regions_), layout_.counts().total());
        if (!goal)
            return Proof::Counting;
        if (stripesRefute(layout_.counts().total(), stripedCells_, *goal))
            return Proof::Stripes;
        // Where all is forced, the supply is exact, and so the layout is in the goal already.
        if (retiler_.steer(*goal, looseCells_, unmappedCells_.empty() ? effort_ / 4 : effort_))
            return std::nullopt;
        if (mapRegions() && !narrowed(wanted, supplyOf(regions_), layout_.counts().total()))
            return Proof::Counting;
        if (const Verdict verdict = searchAtlases(*goal); verdict != Verdict::Undecided)
            return verdict == Verdict::Found ? std::nullopt : std::optional(Proof::Search);
        if (fractionsRefute(field_, field_.openCells(), *goal, effort_, meter_))
            return Proof::Fractions;
    }
}

/// Returns whether any region has been finished.
bool Balancer::mapRegions() {
    const std::size_t before = unmappedCells_.size();
    unmappedCells_.clear();
    const Work limit = meter_.spent() + effort_;
    for (Region& region : regions_)
        if (!region.isMapped() && (meter_.spent() >= limit || !region.map(limit - meter_.spent(), meter_)))
            unmappedCells_.insert(unmappedCells_.end(), region.cells().begin(), region.cells().end());
    return unmappedCells_.size() < before;
}

Verdict Balancer::searchAtlases(const Range& wanted) {
    RangeSearch search(regions_, wanted, random_.next(), meter_);
    const Verdict verdict = search.next(unmappedCells_.empty() ? 2 * effort_ : effort_ / 2);
    if (verdict != Verdict::Found || unmappedCells_.size() == field_.openCells().size())
        return verdict == Verdict::Refuted ? verdict : Verdict::Undecided;
    // The mapped regions now leave the others a task that their ranges allow.
    const Layout before = layout_;
    layout_.overlay(search.placements());
    if (retiler_.steer(wanted, unmappedCells_, effort_ / 2))
        return Verdict::Found;
    if (wanted.distanceTo(before.counts()) < wanted.distanceTo(layout_.counts()))
        layout_ = before;
    return Verdict::Undecided;
}

} // namespace triptych::tiling
