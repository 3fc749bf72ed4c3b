#pragma once

#include "ui/frame/mode.h"
#include "ui/frame/tab.h"
#include "ui/ghosts/cast.h"
#include "ui/ghosts/house_solver.h"
#include "ui/ghosts/play/game.h"
#include "ui/ghosts/play/standing.h"

namespace triptych::ui {

class PlayPage;

/// Moving the ghosts oneself, against par. The game has a history of its own, never changes the house, and
/// starts again when the house does change.
class HousePlayMode : public Mode {
    Q_OBJECT

public:
    HousePlayMode(TabFrame& tab, HouseDocument& document, HouseSolver& solver);

    /// The player's plan, while the mode is on screen.
    std::vector<TextExport> textExports() const;

private:
    struct Stand {
        ghosts::SharedHouse house;
        std::shared_ptr<const GhostPosition> position;

        bool operator==(const Stand& other) const {
            return house == other.house && *position == *other.position;
        }
    };

    void refresh() override;
    void run() override { takeSteps(1); }
    void enter() override { solver_.insist(); }
    void leave() override { onward_.release(); }
    DocumentBase& history() override { return game_; }

    void buildActions();
    void followHouse();
    void followGame();
    bool isOpen() const;
    void takeSteps(int most);
    void hint();
    void finish();
    void clearOrders();
    /// The best plan from the position after so many of the player's own steps; null until there is one.
    std::shared_ptr<const ghosts::Solution> bestAfter(int step) const;
    Standing standing() const;
    Layers layers() const;

    HouseDocument& document_;
    HouseSolver& solver_;
    Document<HouseGame> game_;
    Derived<Stand, ghosts::Solution> onward_;
    /// The game as it was last shown.
    std::shared_ptr<const HouseGame> shown_;
    Cast cast_;
    Orders orders_;
    /// Why the last step was refused, until the orders change.
    std::vector<ghosts::Fault> refusal_;
    QAction* takeAll_;
    QAction* hint_;
    QAction* finish_;
    QAction* restart_;
    QAction* nextGhost_;
    QAction* showsVerdict_;
    PlayPage* page_;
};

} // namespace triptych::ui
