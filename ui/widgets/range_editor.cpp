#include "ui/widgets/range_editor.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace triptych::ui {

RangeEditor::RangeEditor(const QString& name, int highest)
    : first_(makeSpinBox(tr("%1 from").arg(name), 0, highest)),
      last_(makeSpinBox(tr("%1 to").arg(name), 0, highest)) {
    setFocusProxy(first_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(first_, 1);
    row->addWidget(new QLabel(tr("to")));
    row->addWidget(last_, 1);
    showRange(0, highest);
    connect(first_, &QSpinBox::valueChanged, this, [this] {
        setQuietly(last_, std::max(first(), last()));
        emit rangeRequested(first(), last());
    });
    connect(last_, &QSpinBox::valueChanged, this, [this] {
        setQuietly(first_, std::min(first(), last()));
        emit rangeRequested(first(), last());
    });
}

int RangeEditor::first() const {
    return first_->value();
}

int RangeEditor::last() const {
    return last_->value();
}

void RangeEditor::showRange(int first, int last) {
    setQuietly(first_, first);
    setQuietly(last_, last);
}

} // namespace triptych::ui
