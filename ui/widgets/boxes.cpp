#include "ui/widgets/boxes.h"

#include <QVariant>
#include <QWidget>

namespace triptych::ui {

namespace {

QBoxLayout* fillBox(QBoxLayout* box, BoxItems items, int spacing) {
    box->setSpacing(spacing);
    for (const BoxItem& item : items)
        item.addTo(*box);
    return box;
}

} // namespace

void BoxItem::addTo(QBoxLayout& box) const {
    if (widget_)
        box.addWidget(widget_, stretch_, alignment_);
    else if (layout_)
        box.addLayout(layout_, stretch_);
    else
        box.addStretch(stretch_);
}

BoxItem spacer(int stretch) {
    return {static_cast<QLayout*>(nullptr), stretch};
}

QBoxLayout* makeRow(BoxItems items, int spacing) {
    return fillBox(new QHBoxLayout, items, spacing);
}

QBoxLayout* makeColumn(BoxItems items, int spacing) {
    return fillBox(new QVBoxLayout, items, spacing);
}

QBoxLayout* layOutRow(QWidget* holder, BoxItems items, int spacing, QMargins margins) {
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(margins);
    return fillBox(row, items, spacing);
}

QBoxLayout* layOutColumn(QWidget* holder, BoxItems items, int spacing, QMargins margins) {
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(margins);
    return fillBox(column, items, spacing);
}

QBoxLayout* layOutPage(QWidget* page, BoxItems items) {
    page->setProperty("role", "page");
    return layOutColumn(page, items, 8, {13, 12, 13, 12});
}

} // namespace triptych::ui
