#include "ui/shell/pictures/preview_dialog.h"

#include "ui/shell/pictures/preview.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

#include <algorithm>
#include <utility>

namespace triptych::ui {

PreviewDialog::PreviewDialog(QWidget* parent, const QString& title, int width)
    : QDialog(parent), preview_(new PicturePreview), outcome_(makeLabel()) {
    setWindowTitle(title);
    resize(QSize(width, 580).boundedTo(parent->window()->size() - QSize(40, 40)));
}

void PreviewDialog::buildAround(QLayout* form, QWidget* heading) {
    QDialogButtonBox* buttons = makeDialogButtons(this, QDialogButtonBox::Cancel);
    export_ = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);

    auto* panel = new QWidget;
    panel->setFixedWidth(std::max(380, heading ? heading->sizeHint().width() + 40 : 0));
    QBoxLayout* column = layOutPage(panel, {});
    if (heading)
        column->addWidget(heading);
    column->addLayout(form);
    column->addStretch();
    column->addWidget(outcome_);
    column->addWidget(buttons);
    setLayout(makeRow({{preview_, 1}, panel}));
    // The dialog hears of this only once it holds the button. Until then Enter means the first, often Cancel.
    export_->setDefault(true);
}

void PreviewDialog::present(Artwork artwork, const QString& obstacle, const QString& outcome) {
    showOutcome(outcome_, obstacle, outcome);
    export_->setEnabled(obstacle.isEmpty());
    preview_->present(std::move(artwork));
}

bool PreviewDialog::canExport() const {
    return export_->isEnabled();
}

} // namespace triptych::ui
