#pragma once

#include <QList>

class QWidget;

// The way that the Tab key takes through a window.
namespace triptych::ui {

/// Leads it through these parts of `holder` in turn, each with all that it holds.
void setFocusOrder(const QWidget& holder, const QList<QWidget*>& parts);

/// For a window's focusNextPrevChild(). Qt's own would also stop at a widget that passes the focus on, and so
/// could go round in one page for ever.
bool moveFocusIn(const QWidget& window, bool isForward);

} // namespace triptych::ui
