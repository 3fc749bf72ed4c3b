#include "ui/tiling/play/tray_page.h"

#include "ui/tiling/piece_art.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QApplication>
#include <QFormLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QToolButton>

namespace triptych::ui {

TrayPage::TrayPage(QWidget& board) : board_(board), chart_(new DistributionChart) {
    chart_->setMinimumHeight(9 * fontMetrics().height());
    chart_->setMaximumHeight(14 * fontMetrics().height());
    chart_->setFocusPolicy(Qt::NoFocus);
    auto* keys = new QFormLayout;
    keys->setVerticalSpacing(2);
    keys->setHorizontalSpacing(12);
    for (const auto& [gesture, effect] : {std::pair{tr("Its letter"), tr("takes a piece")},
                                          {tr("X, right click"), tr("turns it")},
                                          {tr("Click, Enter"), tr("lays it, or lifts one")},
                                          {tr("Drag, arrows"), tr("move it")}})
        keys->addRow(gesture, makeLabel(effect, LabelRole::Muted));
    QVBoxLayout* column = makePageLayout(this);
    column->addWidget(buildTray());
    column->addWidget(chart_, 100);
    column->addWidget(makeRule());
    column->addLayout(keys);
    column->addStretch(1);
}

QWidget* TrayPage::buildTray() {
    auto* tray = new QWidget;
    auto* row = new QHBoxLayout(tray);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (const tiling::Kind kind : tiling::allKinds) {
        const QChar letter(tiling::letterOf(kind));
        QAction* take = makeAction(this, {}, tr("Take %1").arg(letter), QKeySequence(letter));
        addAction(take);
        auto* slot = slots_.emplace_back(new QToolButton);
        slot->setAccessibleName(take->text());
        slot->setToolTip(take->toolTip());
        slot->setIcon(pieceIcon(kind));
        slot->setIconSize({32, 32});
        slot->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        slot->setCheckable(true);
        slot->setAutoExclusive(true);
        slot->setFocusPolicy(Qt::NoFocus);
        slot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        slot->installEventFilter(this);
        row->addWidget(slot, 1);
        connect(slot, &QToolButton::pressed, take, &QAction::trigger);
        connect(take, &QAction::triggered, this, [this, kind] { emit kindTaken(kind); });
    }
    return tray;
}

void TrayPage::present(const tiling::Puzzle& puzzle, const BoardGame& game, tiling::Kind inHand,
                       const std::optional<tiling::Counts>& par) {
    for (int index = 0; const tiling::Kind kind : tiling::allKinds) {
        const auto left = game.leftOf(kind, puzzle);
        const QChar letter(tiling::letterOf(kind));
        slots_[index]->setText(puzzle.exactly ? QString("×%1").arg(*left) : letter);
        slots_[index]->setChecked(kind == inHand);
        slots_[index]->setEnabled(left != 0);
        actions()[index++]->setEnabled(left != 0);
    }
    DistributionChart::Bars bars{game.counts(puzzle), puzzle.kindsInPlay()};
    if (par && !puzzle.exactly)
        bars.line = {par->fewest(puzzle.kinds),
                     tr("par: %1 to %2 of each").arg(par->fewest(puzzle.kinds)).arg(par->most(puzzle.kinds))};
    else
        bars.note = tr("laid so far");
    chart_->present(std::move(bars), std::nullopt);
}

/// A slot keeps the mouse while its button is down, so it tells the board where the pointer is.
bool TrayPage::eventFilter(QObject* watched, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse || !static_cast<QWidget*>(watched)->isEnabled())
        return false;
    const QPointF point = board_.mapFromGlobal(mouse->globalPosition());
    if (!board_.rect().contains(point.toPoint()))
        return false;
    QMouseEvent hover(QEvent::MouseMove, point, mouse->globalPosition(), Qt::NoButton, Qt::NoButton,
                      Qt::NoModifier);
    QApplication::sendEvent(&board_, &hover);
    if (event->type() == QEvent::MouseButtonRelease && mouse->button() == Qt::LeftButton)
        emit dropped();
    return false;
}

} // namespace triptych::ui
