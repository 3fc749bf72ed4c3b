#pragma once

#include "core/common/grid.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace triptych::ui {

/// Width × height, with room underneath to say why a size was refused, or what it cost.
class SizeEditor : public QWidget {
    Q_OBJECT

public:
    SizeEditor(int smallestSide, int largestSide);

    /// Sends no signal.
    void showSize(Size size, const QString& remark = {});

signals:
    void sizeRequested(triptych::Size size);

private:
    QSpinBox* width_;
    QSpinBox* height_;
    QLabel* error_;
};

} // namespace triptych::ui
