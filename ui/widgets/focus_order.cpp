#include "ui/widgets/focus_order.h"

#include <QToolBar>

namespace triptych::ui {

namespace {

bool isTabStop(const QWidget* widget) {
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
}

} // namespace

void setFocusOrder(const QWidget& holder, const QList<QWidget*>& parts) {
    QList<QWidget*> stops;
    for (const QWidget* part : parts) {
        if (const auto* bar = qobject_cast<const QToolBar*>(part)) {
            for (QAction* action : bar->actions())
                stops.append(bar->widgetForAction(action));
            continue;
        }
        for (QWidget* next = holder.nextInFocusChain(); next != &holder; next = next->nextInFocusChain())
            if (part->isAncestorOf(next))
                stops.append(next);
    }
    stops.removeIf(std::not_fn(isTabStop));
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

bool moveFocusIn(const QWidget& window, bool isForward) {
    const auto after = [isForward](const QWidget* widget) {
        return isForward ? widget->nextInFocusChain() : widget->previousInFocusChain();
    };
    const QWidget* start = window.focusWidget() ? window.focusWidget() : &window;
    for (QWidget* widget = after(start); widget != start; widget = after(widget)) {
        if (isTabStop(widget) && widget->isVisible() && widget->isEnabled() && widget->window() == &window) {
            widget->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

} // namespace triptych::ui
