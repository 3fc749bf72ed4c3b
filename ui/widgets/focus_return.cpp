#include "ui/widgets/focus_return.h"

#include <QApplication>
#include <QWidget>

namespace triptych::ui {
namespace {

/// Watches its button, and while it waits for the focus, the whole application.
class FocusReturn : public QObject {
public:
    explicit FocusReturn(QWidget* button) : QObject(button), button_(button) {}

    bool eventFilter(QObject* watched, QEvent* event) override {
        switch (event->type()) {
        case QEvent::FocusOut:
            if (watched == button_ && !button_->isEnabled())
                setWaiting(true);
            break;
        case QEvent::EnabledChange:
            if (watched == button_ && isWaiting_ && button_->isEnabled()) {
                setWaiting(false);
                if (button_->isVisible())
                    button_->setFocus(Qt::TabFocusReason);
            }
            break;
        case QEvent::ShortcutOverride:
        case QEvent::KeyPress:
        case QEvent::MouseButtonPress: setWaiting(false); break;
        default: break;
        }
        return false;
    }

private:
    void setWaiting(bool isWaiting) {
        isWaiting_ = isWaiting;
        if (isWaiting)
            QApplication::instance()->installEventFilter(this);
        else
            QApplication::instance()->removeEventFilter(this);
    }

    QWidget* button_;
    bool isWaiting_ = false;
};

} // namespace

void returnFocusWhenEnabled(QWidget* button) {
    button->installEventFilter(new FocusReturn(button));
}

} // namespace triptych::ui
