#pragma once

#include "core/tree/canopy.h"
#include "core/tree/food_accounts.h"
#include "core/tree/occupancy.h"
#include "core/tree/picker.h"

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
    Grower(const Grower&) = delete;
    Grower& operator=(const Grower&) = delete;

    int season() const { return season_; }
    /// By BranchId; 0 for those that were cut.
    std::vector<double> food() { return canopy_.allFood(); }
    std::size_t bytes() const;

    /// Appends what happens to `deeds`, if given.
    void growSeason(std::vector<Deed>* deeds = nullptr);

    History takeHistory() { return std::move(history_); }

private:
    void gatherLight();
    void recordLight();
    void letAllAct();
    void act(BranchId branch);
    bool growOffshoot(BranchId parent);
    void shareFood(BranchId parent);
    void ripen(BranchId branch);
    void plant(Cell place, Glyph glyph, BranchId parent, std::uint8_t side);
    void applyCut(const Cut& cut);
    void measureAgain();

    void markFed(unsigned branch, bool isFed) { fed_[branch / 64] |= std::uint64_t{isFed} << branch % 64; }

    History history_;
    Sunlight sunlight_;
    Canopy canopy_;
    Occupancy occupancy_;
    PatternPicker picker_;
    Random random_;
    int season_ = 0;
    Census census_{.births = 0};
    std::vector<std::uint64_t> fed_;
    std::vector<Deed>* deeds_ = nullptr;
};

} // namespace triptych::tree
