#pragma once

#include "ui/tiling/distribution_chart.h"
#include "ui/tiling/play/game.h"

class QToolButton;

namespace triptych::ui {

/// The tray of pieces, the distribution against par, and how to play. Its actions() take a kind each.
class TrayPage : public QWidget {
    Q_OBJECT

public:
    /// A piece can be dragged from the tray onto `board`.
    explicit TrayPage(QWidget& board);

    /// `par` is the counts of a best tiling.
    void present(const tiling::Puzzle& puzzle, const BoardGame& game, tiling::Kind inHand,
                 const std::optional<tiling::Counts>& par);

signals:
    void kindTaken(triptych::tiling::Kind kind);
    /// On the cell that the board has under the pointer.
    void dropped();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* buildTray();

    QWidget& board_;
    QList<QToolButton*> slots_;
    DistributionChart* chart_;
};

} // namespace triptych::ui
