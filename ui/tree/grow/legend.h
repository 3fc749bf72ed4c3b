#pragma once

#include "ui/tree/colouring.h"

#include <QWidget>

namespace triptych::ui {

/// What the tree's colours mean, in one line.
class Legend : public QWidget {
    Q_OBJECT

public:
    Legend();

    void setColouring(Colouring colouring, bool marksNew);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::pair<QString, QString> ends() const;

    Colouring colouring_ = Colouring::Age;
    bool marksNew_ = false;
};

} // namespace triptych::ui
