#pragma once

#include <QBoxLayout>

// Rows and columns, written as lists of what they hold. A spacing of -1 is that of the layout around them.
namespace triptych::ui {

/// A widget or a layout, with its stretch factor.
class BoxItem {
public:
    BoxItem(QWidget* widget, int stretch = 0, Qt::Alignment alignment = {})
        : widget_(widget), stretch_(stretch), alignment_(alignment) {}
    BoxItem(QLayout* layout, int stretch = 0) : layout_(layout), stretch_(stretch) {}

    void addTo(QBoxLayout& box) const;

private:
    QWidget* widget_ = nullptr;
    QLayout* layout_ = nullptr;
    int stretch_;
    Qt::Alignment alignment_;
};

using BoxItems = std::initializer_list<BoxItem>;

/// Empty room that takes up the slack.
BoxItem spacer(int stretch = 0);

QBoxLayout* makeRow(BoxItems items, int spacing = -1);
QBoxLayout* makeColumn(BoxItems items, int spacing = -1);

// These make it the holder's layout.
QBoxLayout* layOutRow(QWidget* holder, BoxItems items, int spacing = -1, QMargins margins = {});
QBoxLayout* layOutColumn(QWidget* holder, BoxItems items, int spacing = -1, QMargins margins = {});
/// A column with the margins and spacing of a page of the side panel.
QBoxLayout* layOutPage(QWidget* page, BoxItems items);

} // namespace triptych::ui
