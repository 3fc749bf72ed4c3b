#pragma once

#include "core/tree/sunlight.h"

#include <vector>

namespace triptych::tree {

/// Gives the cells of one column the light of the seasons that they slept through.
///
/// It goes through those seasons in order, with the cells that had been born by then side by side, so each
/// cell gets the same additions in the same order as if it had been awake, and a season is one vector sum.
class LightReplay {
public:
    explicit LightReplay(const Sunlight& sunlight) : sunlight_(sunlight) {}

    /// From the top down, with none left out. The cell's food has the light up to season `litThrough`.
    void add(double& food, int born, int litThrough) { cells_.push_back({&food, born, litThrough}); }
    /// Brings their food up to the light of `lastSeason`, and forgets them.
    void runThrough(int lastSeason);

private:
    struct Member {
        double* food;
        int born;
        int litThrough;
        /// The next that casts its first shade in the same season.
        const Member* next = nullptr;
    };

    /// Puts a cell in its place among those that stand.
    void enter(const Member& cell);

    const Sunlight& sunlight_;
    std::vector<Member> cells_;
    /// By season, from the first that is replayed.
    std::vector<const Member*> entering_;
    /// Those that stand are from here on in the three lists, highest first.
    std::size_t highest_ = 0;
    std::vector<const Member*> standing_;
    std::vector<double> food_;
    std::vector<double> litThrough_;
};

} // namespace triptych::tree
