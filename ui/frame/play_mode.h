#pragma once

#include "ui/frame/document.h"
#include "ui/frame/mode.h"

#include <utility>

namespace triptych::ui {

/// All of PlayMode that does not depend on its game.
class PlayModeBase : public Mode {
    Q_OBJECT

protected:
    /// How a run of moves is played back: at so many a second at least, and in so many seconds at most.
    struct Pace {
        double slowest = 0;
        double longest = 0;
    };

    PlayModeBase(TabFrame& tab, ModeInfo info, Pace pace);

    virtual void hint() = 0;
    virtual void finish() = 0;
    virtual void restart() = 0;

    /// Adds Hint, Finish and Restart after the mode's own buttons and after `own` in the menu, and the switch
    /// for the verdict.
    void addPlayCommands(const QList<QAction*>& own);
    void enablePlayCommands(bool canHelp, bool canRestart);
    bool showsVerdict() const;
    /// Runs the timeline on to the last move.
    void playMoves(int from, int moves);

private:
    Pace pace_;
    QAction* hint_;
    QAction* finish_;
    QAction* restart_;
    QAction* showsVerdict_;
};

/// Solving a puzzle by hand, against par. The moves have a history of their own, and never touch the
/// document.
///
/// `Game` is a value type with `==` and `int steps() const`, the length of its timeline.
template <typename Game>
class PlayMode : public PlayModeBase {
protected:
    using PlayModeBase::PlayModeBase;

    DocumentBase& history() final { return game_; }
    void restart() override { game_.replace(PlayModeBase::tr("Restart"), {}); }

    Document<Game>& game() { return game_; }
    const Document<Game>& game() const { return game_; }

    /// For another puzzle: no moves, and nothing to undo.
    void startNewGame() {
        shown_.reset();
        game_.replace({}, {});
        game_.startAfresh({}, {});
    }

    /// For refresh(). Brings the timeline up to the game, and says whether that is another than the last
    /// time.
    bool followGame() {
        const auto before = std::exchange(shown_, game_.snapshot());
        if (before != shown_)
            playMoves(before ? before->steps() : 0, shown_->steps());
        return before != shown_;
    }

private:
    Document<Game> game_;
    std::shared_ptr<const Game> shown_;
};

} // namespace triptych::ui
