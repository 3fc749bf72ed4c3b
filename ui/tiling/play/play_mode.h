#pragma once

#include "ui/frame/mode.h"
#include "ui/frame/tab.h"
#include "ui/tiling/play/standing.h"
#include "ui/tiling/tiler.h"

namespace triptych::ui {

class Hand;
class TrayPage;

/// Laying the pieces by hand, against par. The moves have a history of their own and never touch the
/// document.
class BoardPlayMode : public Mode {
    Q_OBJECT

public:
    BoardPlayMode(TabFrame& tab, TilingDocument& document, Tiler& tiler);

    /// None unless the mode is on screen.
    std::vector<TextExport> textExports() const;

private:
    /// A puzzle, a best tiling of it, and the pieces laid.
    using Stand = std::tuple<tiling::Puzzle, std::shared_ptr<const tiling::Result>, tiling::Pieces>;

    void refresh() override;
    void run() override;
    void stop() override;
    void enter() override;
    void leave() override;
    DocumentBase& history() override { return game_; }

    void buildActions();
    void followPuzzle();
    void followGame();
    void keepHandFilled();
    void help(QAction* asked);

    TilingDocument& document_;
    Tiler& tiler_;
    Document<BoardGame> game_;
    /// What the game is played on, and the state of it that the timeline was set up for.
    tiling::Puzzle puzzle_;
    std::shared_ptr<const BoardGame> shown_;
    Derived<Stand, tiling::Prospect> prospect_;
    /// Hint or Finish was asked for after Stop, and waits for the work that it has taken up again.
    QAction* awaitedHelp_ = nullptr;
    Hand* hand_ = nullptr;
    QAction* flip_;
    QAction* hint_;
    QAction* finish_;
    QAction* restart_;
    QAction* showsVerdict_;
    TrayPage* page_;
};

} // namespace triptych::ui
