#pragma once

#include "ui/widgets/chart.h"

#include <QListWidget>

#include <vector>

namespace triptych::ui {

/// Bars on one scale, a row each, that the mouse or the keyboard can choose. It is as tall as its rows.
class BarList : public QListWidget {
    Q_OBJECT

public:
    struct Bar {
        QString label;
        /// From 0 to 1.
        double length = 0;
        QString value;
        /// Stripes along the bar. Without any it is grey.
        QList<QColor> colours;
        bool standsOut = false;
        QString toolTip;

        friend bool operator==(const Bar&, const Bar&) = default;
    };

    explicit BarList(const QString& name);

    /// Leaves none chosen.
    void present(std::vector<Bar> bars);
    const std::vector<Bar>& bars() const { return bars_; }

signals:
    void barChosen(int index);

private:
    std::vector<Bar> bars_;
};

BarList* makeReadOnlyBars(const QString& name);

/// The same bars as part of a scene.
Chart barsChart(const QString& name, std::vector<BarList::Bar> bars, Chart::Role role);

} // namespace triptych::ui
