#include "core/tiling/search/tetromino/packing/region_packer.h"

#include "core/common/reported_turn.h"
#include "core/tiling/search/tetromino/packing/patch_bound.h"

#include <fmt/format.h>

#include <cstdlib>

namespace triptych::tiling {

RegionPacker::RegionPacker(const Site& site, std::vector<int> cells, int bound)
    : site_(site), cells_(std::move(cells)),
      effort_(tuning::packingEffort + tuning::packingEffortPerCell * std::ssize(cells_)) {
    raiseBound(bound);
}

void RegionPacker::raiseBound(int bound) {
    bound_ = std::max(bound_, site_.costs.roundedUp(bound, cells_));
    if (bound_ > std::ssize(cells_))
        bound_ = CostModel::forbidden;
}

void RegionPacker::gatherAt(Cell focus) {
    const int costBefore = cost();
    std::vector<Placement> before;
    for (const int cell : cells_)
        if (site_.layout.at(cell).anchor == cell)
            before.push_back(site_.layout.at(cell));
    const auto undoUnlessCheaper = [&] {
        if (cost() < costBefore)
            return;
        site_.layout.clear(cells_);
        site_.layout.overlay(before);
    };
    try {
        const int tries = 3 + std::min(round_, 7);
        site_.gatherer.gather(cells_, focus, site_.costs, tries);
        closeByOpening(focus, tries);
    } catch (const Halt&) {
        undoUnlessCheaper();
        throw;
    }
    undoUnlessCheaper();
}

/// Each hole that is covered makes one more gap, until four meet. Local search
/// would not climb that hill, so holes near the gaps are opened by decree.
void RegionPacker::closeByOpening(Cell focus, int tries) {
    if (cost() < CostModel::forbidden)
        return;
    CostModel lenient = site_.costs;
    while (cost() == CostModel::forbidden) {
        std::vector<int> holes;
        for (const int cell : cells_) {
            if (!site_.layout.at(cell) && lenient.isHole(cell))
                holes.push_back(cell);
            else if (!site_.layout.at(cell))
                focus = site_.field.cellAt(cell);
        }
        if (holes.empty())
            return;
        site_.random.shuffle(holes);
        holes.resize(round_ % 2 == 0 ? holes.size() : std::min<std::size_t>(holes.size(), 4));
        const int nearest = std::ranges::min(holes, {}, [&](int hole) {
            const Cell away = site_.field.cellAt(hole) - focus;
            return std::abs(away.x) + std::abs(away.y);
        });
        lenient.open(nearest);
        site_.gatherer.gather(cells_, site_.field.cellAt(nearest), lenient, tries);
    }
}

int RegionPacker::anyPaidCell() {
    const std::vector<int> paid = site_.costs.paidAmong(cells_, site_.layout);
    return paid[site_.random.below(paid.size())];
}

void RegionPacker::work() {

    const auto giveTurn = [&](std::string_view method, const auto& search) {
        if (isSettled())
            return;
        ReportedTurn turn(site_.meter.budget(), method);
        const int before = bound_;
        search();
        if (bound_ > before)
            turn.found(fmt::format("a region costs at least {}", bound_));
    };
    giveTurn("patch bound", [&] {
        raiseBound(patchBound(site_.field, site_.costs, site_.layout, cells_, 2 + round_ % 2 + round_ / 3,
                              effort_ / 2, site_.meter));
    });
    giveTurn("LP relaxation", [&] {
        if (!lp_)
            lp_ = std::make_unique<LpRelaxation>(site_.field, site_.costs, cells_, site_.meter);
        // All costs are alike modulo 4.
        lp_->improve(std::min<Work>(effort_, 2'000 * Work{site_.field.placementsOn(cells_)}), cost() - 3);
        raiseBound(lp_->bound());
    });
    giveTurn("IDA*", [&] { searchCompletely(); });
    for (const Work limit = site_.meter.spent() + effort_; !isSettled() && site_.meter.spent() < limit;)
        gatherAt(site_.field.cellAt(anyPaidCell()));
    ++round_;
    effort_ += effort_ / 2;
    if (isSettled()) {
        lp_.reset();
        search_.reset();
    }
}

void RegionPacker::searchCompletely() {
    if (!search_ && !isTooWide_) {
        if (auto sweep = Sweep::across(site_.field, cells_, site_.meter, Sweep::Fit::Loose))
            search_ = std::make_unique<GapSearch>(site_.field, site_.costs, std::move(*sweep), site_.stock,
                                                  site_.meter);
        isTooWide_ = !search_;
    }
    const Work limit = site_.meter.spent() + 2 * effort_;
    while (search_ && !isSettled()) {
        const Decision decision = search_->find(bound_, limit - site_.meter.spent(), site_.layout, lp_.get());
        if (decision == Decision::Undecided)
            return;
        if (decision == Decision::Refuted) {
            raiseBound(bound_ + 1);
        } else {
            site_.layout.clear(cells_);
            site_.layout.overlay(search_->placements());
        }
    }
}

} // namespace triptych::tiling
