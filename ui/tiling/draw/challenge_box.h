#pragma once

#include "core/tiling/challenges.h"
#include "ui/tiling/tiler.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace triptych::ui {

/// For those who set puzzles: the ways to bring the number of solutions to one. It hides
/// while the pieces are the seven in any number. Its actions() belong in the menu.
class ChallengeBox : public QWidget {
    Q_OBJECT

public:
    ChallengeBox(TilingDocument& document, const Tiler& tiler);

    bool isBusy() const { return runner_.isRunning(); }
    /// Keeps what has been made so far.
    void stop() { runner_.stop(); }
    void release();
    /// Follows the document and its answer.
    void present();

signals:
    void busyChanged();

private:
    void makeUnique();
    void makeChallenges();
    void addChallenges(const tiling::Challenges& made);

    TilingDocument& document_;
    const Tiler& tiler_;
    QLabel* outcome_;
    QSpinBox* count_;
    JobRunner runner_;
};

} // namespace triptych::ui
