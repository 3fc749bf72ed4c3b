#pragma once

#include <QWidget>

class QSpinBox;

namespace triptych::ui {

/// From one whole number to another. Either end pushes the other along, so they never cross.
class RangeEditor : public QWidget {
    Q_OBJECT

public:
    /// Its fields are called "`name` from" and "`name` to".
    RangeEditor(const QString& name, int highest);

    int first() const;
    int last() const;
    /// Sends no signal.
    void showRange(int first, int last);

signals:
    void rangeRequested(int first, int last);

private:
    QSpinBox* first_;
    QSpinBox* last_;
};

} // namespace triptych::ui
