#pragma once

#include <QObject>

class QAction;

namespace triptych::ui {

class MainWindow;

/// Fills the screen with the canvas, the result and the timeline. All keys go on working, a clicker's step
/// the timeline, and an Esc that nothing else wants ends it.
class Presenter : public QObject {
    Q_OBJECT

public:
    explicit Presenter(MainWindow& window);

    QAction* toggleAction() const { return toggle_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setPresenting(bool isPresenting);

    MainWindow& window_;
    QAction* toggle_;
    QList<QAction*> clicks_;
};

} // namespace triptych::ui
