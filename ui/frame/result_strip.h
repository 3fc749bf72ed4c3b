#pragma once

#include "ui/widgets/result_banner.h"

namespace triptych::ui {

/// The answer, and the words for the step on show, large enough for the back of a room.
class ResultStrip : public QWidget {
public:
    ResultStrip();

    void present(const Verdict& verdict, const QString& caption);

private:
    QLabel* badge_;
    QLabel* headline_;
    QLabel* detail_;
    QLabel* caption_;
};

} // namespace triptych::ui
