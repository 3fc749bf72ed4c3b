#include "ui/tiling/play/tray_page.h"

#include "core/tiling/merit.h"
#include "ui/tiling/piece_art.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QApplication>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QToolButton>

#include <utility>

namespace triptych::ui {

TrayPage::TrayPage(QWidget& board)
    : board_(board), tray_(new QGridLayout), chart_(new DistributionChart), takeKey_(new QLabel),
      turnEffect_(makeLabel({}, LabelRole::Muted)) {
    buildActions();
    tray_->setSpacing(0);
    chart_->setMinimumHeight(9 * fontMetrics().height());
    chart_->setMaximumHeight(14 * fontMetrics().height());
    chart_->setFocusPolicy(Qt::NoFocus);
    auto* keys = new QFormLayout;
    keys->setVerticalSpacing(2);
    keys->setHorizontalSpacing(12);
    keys->addRow(takeKey_, makeLabel(tr("takes a piece"), LabelRole::Muted));
    keys->addRow(tr("X, right click"), turnEffect_);
    for (const auto& [gesture, effect] :
         {std::pair{tr("Click, Enter"), tr("lays it, or lifts one")}, {tr("Drag, arrows"), tr("move it")}})
        keys->addRow(gesture, makeLabel(effect, LabelRole::Muted));
    QVBoxLayout* column = makePageLayout(this);
    column->addLayout(tray_);
    column->addWidget(chart_, 100);
    column->addWidget(makeRule());
    column->addLayout(keys);
    column->addStretch(1);
}

void TrayPage::buildActions() {
    const tiling::PieceSet seven;
    for (int kind = 0; kind < seven.size(); ++kind) {
        const QString letter = QString::fromStdString(seven[kind].name);
        addAction(makeAction(this, {}, tr("Take %1").arg(letter), QKeySequence(letter)));
        connect(actions().back(), &QAction::triggered, this, [this, kind] { emit kindTaken(kind); });
    }
    addAction(makeAction(this, {}, tr("Take the Next Piece"), Qt::Key_N));
    connect(actions().back(), &QAction::triggered, this, [this] { takeNext(1); });
    addAction(makeAction(this, {}, tr("Take the Previous Piece"), Qt::SHIFT | Qt::Key_N));
    connect(actions().back(), &QAction::triggered, this, [this] { takeNext(set_.size() - 1); });
}

void TrayPage::takeNext(int step) {
    for (int kind = (inHand_ + step) % set_.size(); kind != inHand_; kind = (kind + step) % set_.size())
        if (slots_[kind]->isEnabled())
            return emit kindTaken(kind);
}

void TrayPage::fillTray(const tiling::PieceSet& set) {
    constexpr int slotsInARow = 7;
    set_ = set;
    qDeleteAll(std::exchange(slots_, {}));
    const Looks looks(set);
    for (int kind = 0; kind < set.size(); ++kind) {
        auto* slot = slots_.emplace_back(new QToolButton);
        slot->setAccessibleName(tr("Take %1").arg(looks.nameOf(kind)));
        slot->setToolTip("<p>" + slot->accessibleName().toHtmlEscaped());
        slot->setIcon(pieceIcon(looks, kind));
        slot->setIconSize({32, 32});
        slot->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        slot->setCheckable(true);
        slot->setAutoExclusive(true);
        slot->setFocusPolicy(Qt::NoFocus);
        slot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        slot->installEventFilter(this);
        tray_->addWidget(slot, kind / slotsInARow, kind % slotsInARow);
        connect(slot, &QToolButton::pressed, this, [this, kind] { emit kindTaken(kind); });
    }
    for (int column = 0; column < slotsInARow; ++column)
        tray_->setColumnStretch(column, 1);
}

void TrayPage::present(const tiling::Puzzle& puzzle, const BoardGame& game, int inHand,
                       const std::optional<tiling::Counts>& par) {
    if (set_ != puzzle.set)
        fillTray(puzzle.set);
    inHand_ = inHand;
    const bool hasLetterKeys = set_.isTheSeven();
    for (int kind = 0; kind < set_.size(); ++kind) {
        const auto left = game.leftOf(kind, puzzle);
        const bool showsNumber = left && !puzzle.isBalanced() && (hasLetterKeys || set_[kind].most > 1);
        slots_[kind]->setText(showsNumber ? QString("×%1").arg(*left)
                                          : QString::fromStdString(set_[kind].name).replace('&', "&&"));
        slots_[kind]->setChecked(kind == inHand);
        slots_[kind]->setEnabled(left != 0);
    }
    for (int index = 0; QAction * action : actions()) {
        const bool isLetter = index < tiling::PieceSet().size();
        action->setVisible(isLetter == hasLetterKeys);
        action->setEnabled(!hasLetterKeys || (isLetter && slots_[index]->isEnabled()));
        ++index;
    }
    takeKey_->setText(hasLetterKeys ? tr("Its letter") : tr("N, Shift+N"));
    turnEffect_->setText(set_.hasMotion(tiling::Motion::Free) ? tr("turns it; Shift+X flips it")
                                                              : tr("turns it"));
    chart_->setVisible(hasLetterKeys);
    if (chart_->isHidden())
        return;

    DistributionChart::Bars bars{game.counts(puzzle), set_};
    if (const auto merit = par ? evennessOf(*par, set_) : tiling::Merit(); par && puzzle.isBalanced())
        bars.line = {merit.fewest, tr("par: %1 to %2 of each").arg(merit.fewest).arg(merit.most)};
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
