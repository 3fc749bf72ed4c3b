#pragma once

#include "ui/tiling/distribution_chart.h"
#include "ui/tiling/tiler.h"

class QLabel;
class QProgressBar;

namespace triptych::ui {

class SeedEditor;

/// The current board's distribution, its seed and its count. Its actions() belong in the tab's menu.
class TilingPage : public QWidget {
    Q_OBJECT

public:
    TilingPage(TilingDocument& document, Tiler& tiler);

    DistributionChart& chart() const { return *chart_; }

signals:
    /// There is news on this page that the user asked for.
    void needsAttention();

private:
    void followTiler();
    static QString inWords(const tiling::TilingCount& total);

    Tiler& tiler_;
    DistributionChart* chart_;
    SeedEditor* seed_;
    QLabel* noOther_;
    QAction* count_;
    QProgressBar* countProgress_;
    QLabel* total_;
};

} // namespace triptych::ui
