#pragma once

#include "core/tree/canopy.h"
#include "core/tree/history.h"
#include "core/tree/ledger.h"

#include <array>
#include <cstdint>
#include <vector>

namespace triptych::tree {

/// Applies the rules, a season at a time.
///
/// The rules visit every cell, but a cell acts only when it can pay for a branch, and its food rises in two
/// ways alone: by light, which reaches the top 64 cells of a column, and by a parent's gift. Both set the
/// cell's bit in `fed_` when it can pay. Offshoots are younger than their parents, so one ascending sweep
/// over the bits meets every cell that acts, in the rules' order and after the same additions in the same
/// order. The food therefore agrees with the plain rules to the last bit.
class Grower {
public:
    /// Starts at the end of season 0, with room for `seasons` more.
    Grower(const Recipe& recipe, int seasons);
    /// Starts where `finished` stood at one of its checkpoints. Of no use if the budget has ended.
    Grower(const History& finished, int checkpoint, const Budget& budget);
    Grower(const Grower&) = delete;
    Grower& operator=(const Grower&) = delete;

    int season() const { return season_; }
    /// By BranchId.
    std::vector<double> food() { return canopy_.food(); }
    std::size_t bytes() const;

    /// Appends what happens to `deeds`, if given.
    void growSeason(std::vector<Deed>* deeds = nullptr);
    void addCheckpoint();

    History takeHistory() { return std::move(history_); }

private:
    void gatherLight();
    void act(BranchId branch);
    bool growOffshoot(BranchId parent);
    bool shareFood(BranchId parent);
    void plant(Cell place, Glyph glyph, BranchId parent);
    void applyCut(const Cut& cut);
    void measureAgain();
    void takeCensus();

    void feed(Canopy::Store& store, double amount) {
        store.food += amount;
        // One test, not two: fruit is common and always rich, so testing food alone would mispredict.
        if (static_cast<int>(store.food >= sunlight_.enough) > static_cast<int>(store.isFruit))
            fed_[store.branch / 64] |= std::uint64_t{1} << store.branch % 64;
    }
    void record(const Deed& deed) {
        if (deeds_)
            deeds_->push_back(deed);
    }
    Life& lifeAt(Cell place) { return history_.plot.column(place.x).latest(place.y); }

    History history_;
    Sunlight sunlight_;
    Canopy canopy_;
    Random random_;
    int season_ = 0;
    Census census_;
    std::vector<double> foodAtCheckpoint_;
    std::vector<std::uint64_t> fed_;
    std::vector<Deed>* deeds_ = nullptr;
};

} // namespace triptych::tree
