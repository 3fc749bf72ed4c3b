#pragma once

#include "ui/frame/document.h"
#include "ui/frame/mode.h"
#include "ui/frame/play/course.h"

#include <map>
#include <utility>

namespace triptych::ui {

class LevelHeading;
class LevelPicker;
class ProgressPage;

/// All of PlayMode that does not depend on its game: the picker, the hint's three stages, and the record.
class PlayModeBase : public Mode {
    Q_OBJECT

public:
    /// Whether it is on screen with a game, and not with the picker.
    bool isPlaying() const { return isActive() && level_; }

protected:
    /// How a run of moves is played back: at so many a second at least, and in so many seconds at most.
    struct Pace {
        double slowest = 0;
        double longest = 0;
    };

    enum class HintStage { None, Where, Why };

    struct Hint {
        QString where;
        QString why;
        /// What one more press does, such as `lays it`.
        QString move;
    };

    /// How the game stands.
    struct GameView {
        Verdict verdict;
        /// Without its help.
        std::optional<LevelResult> win;
        /// Once it has been asked for and worked out.
        std::optional<Hint> hint;
        bool canMove = false;
        bool canHelp = false;
    };

    PlayModeBase(TabFrame& tab, ModeInfo info, CourseInfo course, Pace pace);

    /// Makes a level's text the puzzle, or with an empty one the document's.
    virtual void setUp(const std::string& text) = 0;
    /// The puzzle as a document.
    virtual std::string documentText(const QString& name) const = 0;
    virtual Thumbnail ownThumbnail() const = 0;
    /// In the place of refresh().
    virtual GameView showGame() = 0;
    /// Releases what only a game needs worked out.
    virtual void rest() = 0;
    /// What the main button does during a game.
    virtual void move() = 0;
    /// Sets about whatever a hint needs.
    virtual void prepareHint() = 0;
    virtual void makeHintedMove() = 0;
    virtual void finish() = 0;
    virtual void restart() = 0;

    /// Adds the game's page, and its commands beside those that all games have.
    void addGame(QWidget* page, const QList<QAction*>& commands);
    /// To be called when the document's current puzzle has become another.
    void followOwnPuzzle();
    bool playsOwnPuzzle() const { return level_ && level_->kind == Level::Kind::Own; }
    bool showsVerdict() const;
    HintStage hintStage() const { return hintStage_; }
    void dropHint() { hintStage_ = HintStage::None; }
    /// To be called when the moves change.
    void noticeMoves();
    /// Runs the timeline on to the last move.
    void playMoves(int from, int moves);

private:
    /// No history but these moves, as far as they are legal.
    virtual void beginWith(const QStringList& moves) = 0;
    virtual QStringList movesSoFar() const = 0;
    /// Each Restart begins another, and Undo can lead back to an earlier one.
    virtual int attempt() const = 0;

    void refresh() final;
    void run() final;
    void enter() final;
    void leave() final;
    PuzzleRow puzzleRow() final;

    void buildActions();
    void showPicker(int chosen);
    void open(int index);
    std::optional<int> nextIndex();
    void presentPicker();
    void presentGame();
    void presentRun(const QString& text, bool isEnabled);
    Verdict verdictWithHint(const GameView& view) const;
    void askForHint();
    void keepGame();
    void noteWin(const LevelResult& result);
    void noteWriting(bool hasSucceeded);
    void openInDraw();
    void askToReset();
    QString verdictKey() const;
    Help& help() { return helpByAttempt_[attempt()]; }

    Pace pace_;
    PlayRecord record_;
    Course course_;
    /// Nothing while the picker shows.
    std::optional<Level> level_;
    int index_ = 0;
    QString fingerprint_;
    /// Picked while it was being generated.
    std::optional<int> awaited_;
    std::map<int, Help> helpByAttempt_;
    HintStage hintStage_ = HintStage::None;
    bool hasHint_ = false;
    bool isWon_ = false;
    bool hasUnkeptMoves_ = false;
    bool isSettingUp_ = false;
    bool hasNewOwnPuzzle_ = true;
    bool hasComplained_ = false;
    QString ownThumbnailKey_;
    QAction* levels_;
    QAction* hint_;
    QAction* finish_;
    QAction* restart_;
    QAction* showsVerdict_;
    QAction* openInDraw_;
    QAction* daily_;
    QAction* reset_;
    /// Those that need a game.
    QActionGroup* gameActions_;
    LevelPicker* picker_;
    ProgressPage* progressPage_;
    LevelHeading* heading_;
    QWidget* gamePage_;
};

/// Solving puzzles by hand, against par: the levels of a course, or the document's own. The moves have a
/// history of their own, and never touch the document.
///
/// `Game` is a value type with `==`, an `int attempt`, and `int steps() const`, the length of its timeline.
template <typename Game>
class PlayMode : public PlayModeBase {
protected:
    PlayMode(TabFrame& tab, ModeInfo info, CourseInfo course, Pace pace)
        : PlayModeBase(tab, std::move(info), std::move(course), pace) {
        connect(&game_, &DocumentBase::advanced, this, [this] { noticeMoves(); });
    }

    /// A word for each step.
    virtual QStringList writeMoves(const Game& played) const = 0;
    /// False unless that is a legal move.
    virtual bool readMove(const QString& word, Game& played) const = 0;

    DocumentBase& history() final { return game_; }
    void restart() override {
        Game fresh;
        fresh.attempt = ++attempts_;
        game_.replace(tr("Restart"), std::move(fresh));
    }

    Document<Game>& game() { return game_; }
    const Document<Game>& game() const { return game_; }

    /// For showGame(). Brings the timeline up to the game, and says whether that is another than the last
    /// time.
    bool followGame() {
        const auto before = std::exchange(shown_, game_.snapshot());
        if (before != shown_)
            playMoves((before ? before : shown_)->steps(), shown_->steps());
        return before != shown_;
    }

private:
    void beginWith(const QStringList& moves) final {
        shown_.reset();
        game_.replace({}, {});
        game_.startAfresh({}, {});
        Game played;
        for (auto word = moves.begin(); word != moves.end() && readMove(*word, played); ++word)
            game_.replace(tr("Move"), played);
    }
    QStringList movesSoFar() const final { return writeMoves(game_.state()); }
    int attempt() const final { return game_.state().attempt; }

    Document<Game> game_;
    std::shared_ptr<const Game> shown_;
    int attempts_ = 0;
};

} // namespace triptych::ui
