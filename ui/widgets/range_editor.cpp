#include "ui/widgets/range_editor.h"

#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QLabel>
#include <QSpinBox>

namespace triptych::ui {

RangeEditor::RangeEditor(const QString& name, int highest)
    : first_(makeSpinBox(tr("%1 from").arg(name), 0, highest)),
      last_(makeSpinBox(tr("%1 to").arg(name), 0, highest)) {
    setFocusProxy(first_);
    layOutRow(this, {{first_, 1}, new QLabel(tr("to")), {last_, 1}}, 6);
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
