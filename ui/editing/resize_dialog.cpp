#include "ui/editing/resize_dialog.h"

#include "ui/frame/document.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace triptych::ui {

ResizeDialog::ResizeDialog(QWidget* parent, const SheetHolder& holder)
    : QDialog(parent), holder_(holder), before_(holder.sheet()), size_(makeLabel({}, LabelRole::Heading)),
      error_(makeLabel({}, LabelRole::Error)) {
    setWindowTitle(tr("Resize"));
    auto* compass = new QGridLayout;
    const std::array names{tr("Left"), tr("Top"), tr("Right"), tr("Bottom")};
    constexpr std::array<Cell, 4> places{{{0, 1}, {1, 0}, {2, 1}, {1, 2}}};
    for (std::size_t side = 0; side < sides_.size(); ++side) {
        sides_[side] = makeSpinBox(names[side], -holder.largestSide(), holder.largestSide());
        sides_[side]->setKeyboardTracking(true);
        QLabel* name = makeLabel(names[side], LabelRole::Muted);
        compass->addLayout(makeColumn({{name, 0, Qt::AlignHCenter}, sides_[side]}, 2), places[side].y,
                           places[side].x);
        connect(sides_[side], &QSpinBox::valueChanged, this, &ResizeDialog::previewSize);
    }
    compass->addWidget(size_, 1, 1, Qt::AlignCenter);
    error_->setMinimumHeight(3 * fontMetrics().lineSpacing());

    QDialogButtonBox* buttons = makeDialogButtons(this);
    ok_ = buttons->button(QDialogButtonBox::Ok);
    setLayout(makeColumn(
        {makeLabel(tr("Rows and columns to add. A minus takes them away.")), compass, error_, buttons}));
    error_->show();

    // Over the side panel, so as to hide none of the canvas.
    setFixedWidth(340);
    move(parent->mapToGlobal(QPoint(parent->width() - width() - 10, parent->height() / 3)));
    holder.document().beginStroke();
    // An edit that a worker delivers meanwhile ends the stroke, and what the dialog knows is then out of
    // date.
    connect(&holder.document(), &DocumentBase::strokeFinished, this, &QDialog::reject);
    previewSize();
}

void ResizeDialog::previewSize() {
    const QMargins added(sides_[0]->value(), sides_[1]->value(), sides_[2]->value(), sides_[3]->value());
    const auto [width, height] = before_.bounds().size().grownBy(added);
    size_->setText(QString("%1 × %2").arg(width).arg(height));
    error_->setText(std::min(width, height) < 1 || std::max(width, height) > holder_.largestSide()
                        ? tr("A side has from 1 cell to the limit of %L1.").arg(holder_.largestSide())
                        : holder_.draw(tr("Resize"), resized(before_, added)));
    ok_->setEnabled(error_->text().isEmpty());
}

void ResizeDialog::done(int outcome) {
    holder_.document().disconnect(this);
    outcome == Accepted ? holder_.document().endStroke() : holder_.document().cancelStroke();
    QDialog::done(outcome);
}

} // namespace triptych::ui
