#pragma once

#include <QStringList>

#include <optional>

namespace triptych::ui {

/// What a player has asked for in one attempt. Undo does not take it back.
struct Help {
    int hints = 0;
    bool usedFinish = false;

    bool isNone() const { return hints == 0 && !usedFinish; }
    /// `words`, and after them `, with 2 hints` or `, with Finish`.
    QString appendedTo(const QString& words) const;
};

struct LevelResult {
    static constexpr int mostStars = 3;

    /// Two or three, such as `2 over par`.
    QString words;
    /// 0 at par, and otherwise the larger the worse.
    int overPar = 0;
    Help help;

    /// None with Finish, one with hints, two without, and three for par without.
    int stars() const { return help.usedFinish ? 0 : help.hints > 0 ? 1 : overPar > 0 ? 2 : mostStars; }
    bool isBetterThan(const LevelResult& other) const;
};

struct UnfinishedGame {
    /// Of its puzzle.
    QString fingerprint;
    Help help;
    QStringList moves;
};

/// A player's best results and unfinished games. Each change is in the settings' file at once, so a crash
/// loses nothing, and all windows share them.
class PlayRecord {
public:
    explicit PlayRecord(const QString& settingsGroup) : group_(settingsGroup + "/record/") {}

    /// An id may have a folder before it, as in `daily/2027-01-31`.
    std::optional<LevelResult> best(const QString& id) const;
    int resultsIn(const QString& folder) const;
    /// Nothing unless the slot's game is of that puzzle.
    std::optional<UnfinishedGame> game(const QString& slot, const QString& fingerprint) const;
    /// That of the latest game to be kept, or its folder if it is in one.
    QString lastSlot() const;

    // These return false if the settings cannot be written.
    /// Keeps the better of it and the best so far.
    bool addResult(const QString& id, const LevelResult& result);
    bool keepGame(const QString& slot, const UnfinishedGame& played);
    /// Unless it is of another puzzle.
    void dropGame(const QString& slot, const QString& fingerprint);
    bool reset();

private:
    QString group_;
};

} // namespace triptych::ui
