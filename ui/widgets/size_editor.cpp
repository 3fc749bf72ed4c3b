#include "ui/widgets/size_editor.h"

#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace triptych::ui {

SizeEditor::SizeEditor(int smallestSide, int largestSide)
    : width_(makeSpinBox(tr("Width"), smallestSide, largestSide)),
      height_(makeSpinBox(tr("Height"), smallestSide, largestSide)), error_(makeLabel({}, LabelRole::Error)) {
    setFocusProxy(width_);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    grid->addWidget(width_, 0, 0);
    grid->addWidget(new QLabel("×"), 0, 1);
    grid->addWidget(height_, 0, 2);
    grid->addWidget(error_, 1, 0, 1, -1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(2, 1);
    for (QSpinBox* side : {width_, height_}) {
        side->setToolTip(side->accessibleName());
        connect(side, &QSpinBox::valueChanged, this,
                [this] { emit sizeRequested({width_->value(), height_->value()}); });
    }
}

void SizeEditor::showSize(Size size, const QString& remark) {
    setQuietly(width_, size.width);
    setQuietly(height_, size.height);
    showMessage(error_, remark);
}

} // namespace triptych::ui
