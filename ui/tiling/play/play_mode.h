#pragma once

#include "ui/frame/play_mode.h"
#include "ui/frame/tab.h"
#include "ui/tiling/play/standing.h"
#include "ui/tiling/tiler.h"

namespace triptych::ui {

class Hand;
class TrayPage;

/// Laying the pieces by hand.
class BoardPlayMode : public PlayMode<BoardGame> {
    Q_OBJECT

public:
    BoardPlayMode(TabFrame& tab, TilingDocument& document, Tiler& tiler);

    /// None unless the mode is on screen.
    std::vector<TextExport> textExports() const;

private:
    /// A puzzle, a best tiling of it, and the pieces laid.
    using Stand = std::tuple<tiling::Puzzle, std::shared_ptr<const tiling::Result>, tiling::Pieces>;

    enum class Help { Hint, Finish };

    void refresh() override;
    void run() override;
    void stop() override;
    void enter() override;
    void leave() override;
    void hint() override { help(Help::Hint); }
    void finish() override { help(Help::Finish); }

    void buildActions();
    void followPuzzle();
    void noticeMove();
    void keepHandFilled();
    void help(Help asked);

    TilingDocument& document_;
    Tiler& tiler_;
    /// What the game is played on.
    tiling::Puzzle puzzle_;
    Derived<Stand, tiling::Prospect> prospect_;
    /// Hint or Finish was asked for after Stop, and waits for the work that it has taken up again.
    std::optional<Help> awaitedHelp_;
    Hand* hand_ = nullptr;
    QAction* flip_;

    TrayPage* page_;
};

} // namespace triptych::ui
