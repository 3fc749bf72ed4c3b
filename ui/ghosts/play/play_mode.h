#pragma once

#include "ui/frame/play_mode.h"
#include "ui/frame/tab.h"
#include "ui/ghosts/cast.h"
#include "ui/ghosts/house_solver.h"
#include "ui/ghosts/play/game.h"
#include "ui/ghosts/play/standing.h"

namespace triptych::ui {

class PlayPage;

/// Moving the ghosts oneself, against par. The game starts again when the house changes.
class HousePlayMode : public PlayMode<HouseGame> {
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
    void hint() override;
    void finish() override;
    void restart() override;

    void buildActions();
    void followHouse();
    void followStands();
    bool isOpen() const;
    void takeSteps(int most);
    void clearOrders();
    /// The best plan from the position after so many of the player's own steps; null until there is one.
    std::shared_ptr<const ghosts::Solution> bestAfter(int step) const;
    Standing standing() const;
    Layers layers() const;

    HouseDocument& document_;
    HouseSolver& solver_;
    Derived<Stand, ghosts::Solution> onward_;
    Cast cast_;
    Orders orders_;
    /// Why the last step was refused, until the orders change.
    std::vector<ghosts::Fault> refusal_;
    QAction* takeAll_;
    QAction* nextGhost_;
    PlayPage* page_;
};

} // namespace triptych::ui
