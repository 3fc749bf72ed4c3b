#include "ui/tiling/play/tray_page.h"

#include "ui/tiling/piece_art.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QApplication>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace triptych::ui {
namespace {

constexpr int mostSlotsInARow = 6;

} // namespace

TrayPage::TrayPage(QWidget& board)
    : board_(board), tray_(new QGridLayout), key_(makeLabel({}, LabelRole::Muted)), takeKey_(new QLabel),
      turnEffect_(makeLabel({}, LabelRole::Muted)) {
    buildActions();
    tray_->setSpacing(0);
    auto* keys = new QFormLayout;
    keys->setVerticalSpacing(2);
    keys->setHorizontalSpacing(12);
    keys->addRow(takeKey_, makeLabel(tr("takes a piece"), LabelRole::Muted));
    keys->addRow(tr("X, right click"), turnEffect_);
    for (const auto& [gesture, effect] :
         {std::pair{tr("Click, Enter"), tr("lays it, or lifts one")}, {tr("Drag, arrows"), tr("move it")}})
        keys->addRow(gesture, makeLabel(effect, LabelRole::Muted));
    layOutPage(this, {tray_, key_, makeRule(), keys, spacer(1)});
}

void TrayPage::buildActions() {
    const tiling::PieceSet seven;
    for (int kind = 0; kind < seven.size(); ++kind) {
        const QString letter = QString::fromStdString(seven[kind].name);
        addAction(makeAction(this, {}, tr("Take %1").arg(letter), QKeySequence(letter),
                             [this, kind] { emit kindTaken(kind); }));
    }
    addAction(makeAction(this, {}, tr("Take the Next Piece"), Qt::Key_N, [this] { takeNext(1); }));
    addAction(makeAction(this, {}, tr("Take the Previous Piece"), Qt::SHIFT | Qt::Key_N,
                         [this] { takeNext(set_.size() - 1); }));
}

void TrayPage::takeNext(int step) {
    if (slots_.isEmpty())
        return;
    for (int kind = (inHand_.kind + step) % set_.size(); kind != inHand_.kind;
         kind = (kind + step) % set_.size())
        if (slots_[kind]->isEnabled())
            return emit kindTaken(kind);
}

void TrayPage::fillTray(const tiling::PieceSet& set) {
    const bool isRoomy = std::ranges::count_if(set.kinds(), &tiling::PieceKind::isInPlay) <= 8;
    const int slotsInARow = isRoomy ? 4 : mostSlotsInARow;
    set_ = set;
    inHand_ = {};
    qDeleteAll(std::exchange(slots_, {}));
    const Looks looks(set);
    for (int kind = 0, place = 0; kind < set.size(); ++kind) {
        auto* slot = slots_.emplace_back(new QToolButton(this));
        slot->setAccessibleName(tr("Take %1").arg(looks.nameOf(kind)));
        slot->setToolTip("<p>" + slot->accessibleName().toHtmlEscaped());
        slot->setIcon(pieceIcon(looks, kind));
        slot->setIconSize(isRoomy ? QSize(40, 40) : QSize(32, 32));
        slot->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        slot->setCheckable(true);
        slot->setAutoExclusive(true);
        slot->setFocusPolicy(Qt::NoFocus);
        slot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        slot->installEventFilter(this);
        slot->setVisible(set[kind].isInPlay());
        if (set[kind].isInPlay()) {
            tray_->addWidget(slot, place / slotsInARow, place % slotsInARow);
            ++place;
        }
        connect(slot, &QToolButton::pressed, this, [this, kind] { emit kindTaken(kind); });
    }
    for (int column = 0; column < mostSlotsInARow; ++column)
        tray_->setColumnStretch(column, int{column < slotsInARow});
}

/// Its slot turns and flips with it.
void TrayPage::showInHand(const tiling::Piece& inHand) {
    const tiling::Piece before = std::exchange(inHand_, inHand);
    if (before == inHand)
        return;
    slots_[before.kind]->setIcon(pieceIcon(Looks(set_), before.kind));
    std::vector<tiling::PieceKind> kinds = set_.kinds();
    kinds[inHand.kind].shape = tiling::normalised(inHand.cells);
    kinds[inHand.kind].motion = tiling::Motion::Fixed;
    slots_[inHand.kind]->setIcon(pieceIcon(Looks(kinds), inHand.kind));
}

void TrayPage::present(const tiling::Puzzle& puzzle, const BoardGame& game, const tiling::Piece& inHand,
                       const std::optional<tiling::Counts>& par) {
    if (set_ != puzzle.set)
        fillTray(puzzle.set);
    showInHand(inHand);
    const bool hasLetterKeys = set_.isTheSeven();
    const bool showsPar = par && puzzle.isBalanced();
    const tiling::Counts laid = game.counts(puzzle);
    for (int kind = 0; kind < set_.size(); ++kind) {
        const auto left = game.leftOf(kind, puzzle);
        const QString name = QString::fromStdString(set_[kind].name).replace('&', "&&");
        slots_[kind]->setText(showsPar   ? tr("%1: %2 of %3").arg(name).arg(laid[kind]).arg((*par)[kind])
                              : left > 1 ? QString("%1 ×%2").arg(name, QString::number(*left))
                                         : name);
        slots_[kind]->setChecked(kind == inHand.kind);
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
    showMessage(key_, showsPar
                          ? tr("“0 of 1” means none laid, and one at par. Any mix that is as even will do.")
                          : QString());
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
