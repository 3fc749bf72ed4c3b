#pragma once

#include <QWidget>

class QLabel;

namespace triptych::ui {

class BarList;
struct Race;

/// The totals of a race.
class RacePage : public QWidget {
    Q_OBJECT

public:
    RacePage();

    /// `race` may be null.
    void present(const Race* race);

private:
    BarList* deadEnds_;
    QLabel* endings_;
};

} // namespace triptych::ui
