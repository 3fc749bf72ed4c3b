#pragma once

#include "ui/frame/mode.h"
#include "ui/tiling/tiler.h"
#include "ui/tiling/why/argument_page.h"
#include "ui/tiling/why/race.h"
#include "ui/tiling/why/race_page.h"

namespace triptych::ui {

/// Draws the arguments behind an answer, and lets the user watch plain backtracking.
class BoardWhyMode : public Mode {
    Q_OBJECT

public:
    BoardWhyMode(TabFrame& tab, TilingDocument& document, Tiler& tiler);

private:
    void refresh() override;
    void run() override;
    void stop() override;
    void enter() override;
    void leave() override;

    void showArgument();
    void showRace();
    void showBoard();
    /// Plays from the start, unless this subject is on the timeline already.
    void playOnce(const QString& subject, int steps, double pace);

    TilingDocument& document_;
    Tiler& tiler_;
    Derived<tiling::Puzzle, std::vector<tiling::SealedRegion>> regions_;
    /// By the puzzle and the answer that is argued.
    Derived<std::pair<tiling::Puzzle, std::shared_ptr<const tiling::Result>>, tiling::Why> why_;
    /// By puzzle and seed.
    Derived<std::pair<tiling::Puzzle, std::uint64_t>, Race> race_;
    ArgumentPage* argumentPage_;
    RacePage* racePage_;
    /// What the page's arguments are made of, and the race on screen.
    std::shared_ptr<const tiling::Result> argued_;
    std::shared_ptr<const void> arguedRegions_;
    std::shared_ptr<const tiling::Why> arguedWhy_;
    std::shared_ptr<const Race> raced_;
    QString subject_;
};

} // namespace triptych::ui
