#include "ui/widgets/focus_return.h"

#include <QApplication>
#include <QPointer>
#include <QWidget>

namespace triptych::ui {
namespace {

/// Sees the application's events only while a control waits for the focus.
class FocusReturn : public QObject {
public:
    FocusReturn() : QObject(qApp) {
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget* before) {
            if (!waiting_ && before && !before->isEnabled()) {
                waiting_ = before;
                qApp->installEventFilter(this);
            }
        });
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        switch (event->type()) {
        case QEvent::EnabledChange:
            if (watched == waiting_ && waiting_->isEnabled()) {
                if (waiting_->isVisible())
                    waiting_->setFocus(Qt::TabFocusReason);
                stopWaiting();
            }
            break;
        case QEvent::ShortcutOverride:
        case QEvent::KeyPress:
        case QEvent::MouseButtonPress: stopWaiting(); break;
        default: break;
        }
        return false;
    }

private:
    void stopWaiting() {
        waiting_ = nullptr;
        qApp->removeEventFilter(this);
    }

    QPointer<QWidget> waiting_;
};

} // namespace

void returnFocusToReenabledControls() {
    new FocusReturn;
}

} // namespace triptych::ui
