#include "core/tiling/search/gaps/economiser.h"

#include "core/tiling/search/gaps/patches.h"

#include <cstdlib>

namespace triptych::tiling {

Economiser::Economiser(const Site& site, std::vector<int> cells, int bound)
    : site_(site), cells_(std::move(cells)), effort_(50'000 + 500 * std::ssize(cells_)) {
    raiseBound(bound);
}

void Economiser::raiseBound(int bound) {
    bound_ = std::max(bound_, site_.tariff.roundedUp(bound, cells_));
    if (bound_ > std::ssize(cells_))
        bound_ = Tariff::forbidden;
}

void Economiser::gatherAt(Cell focus) {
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
        site_.gatherer.gather(cells_, focus, site_.tariff, tries);
        closeByOpening(focus, tries);
    } catch (const Halt&) {
        undoUnlessCheaper();
        throw;
    }
    undoUnlessCheaper();
}

/// On the way to an opening, each hole that is covered makes one more gap, until four meet. Local search
/// would not climb that hill, so holes near the gaps are opened by decree.
void Economiser::closeByOpening(Cell focus, int tries) {
    if (cost() < Tariff::forbidden)
        return;
    Tariff lenient = site_.tariff;
    while (cost() == Tariff::forbidden) {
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

int Economiser::anyPaidCell() {
    const std::vector<int> paid = site_.tariff.paidAmong(cells_, site_.layout);
    return paid[site_.random.below(paid.size())];
}

void Economiser::work() {
    const auto& [field, tariff, stock, layout, gatherer, random, meter] = site_;
    if (!isSettled())
        raiseBound(
            patchBound(field, tariff, layout, cells_, 2 + round_ % 2 + round_ / 3, effort_ / 2, meter));
    if (!isSettled() && !weights_)
        weights_ = std::make_unique<Weights>(field, tariff, cells_, meter);
    if (!isSettled()) {
        weights_->improve(std::min<Work>(effort_, 2'000 * Work{field.placementsOn(cells_)}));
        raiseBound(weights_->bound());
    }
    if (!isSettled())
        searchCompletely();
    for (const Work limit = meter.spent() + effort_; !isSettled() && meter.spent() < limit;)
        gatherAt(field.cellAt(anyPaidCell()));
    ++round_;
    effort_ += effort_ / 2;
    if (isSettled()) {
        weights_.reset();
        search_.reset();
    }
}

void Economiser::searchCompletely() {
    if (!search_ && !isTooWide_) {
        if (auto sweep = Sweep::across(site_.field, cells_, site_.meter, Sweep::Fit::Loose))
            search_ = std::make_unique<GapSearch>(site_.field, site_.tariff, std::move(*sweep), site_.stock,
                                                  site_.meter);
        isTooWide_ = !search_;
    }
    const Work limit = site_.meter.spent() + 2 * effort_;
    while (search_ && !isSettled()) {
        const Decision decision =
            search_->find(bound_, limit - site_.meter.spent(), site_.layout, weights_.get());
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
