#pragma once

#include "core/ghosts/facts.h"
#include "ui/frame/derived.h"
#include "ui/ghosts/house_document.h"
#include "ui/ghosts/playback.h"

namespace triptych::ui {

struct HouseAnswer {
    std::shared_ptr<const ghosts::Outcome> solution;
    /// Null if there is no plan.
    std::shared_ptr<const Playback> playback;
};

struct HouseToSolve {
    ghosts::SharedHouse house;
    /// Its walls are not known, so no answer would be true of it.
    bool awaitsMap = false;

    friend bool operator==(const HouseToSolve&, const HouseToSolve&) = default;
};

/// The answers to a document's houses.
class HouseSolver : public Derived<HouseToSolve, HouseAnswer, ghosts::Progress> {
public:
    explicit HouseSolver(const HouseDocument& document);

    /// Its parts are null until there is one.
    HouseAnswer answer(int index) const;
    HouseAnswer answer() const { return answer(currentIndex()); }
    /// Solves the current house if it has no answer at all, for a mode that cannot do without one.
    void insist();
};

} // namespace triptych::ui
