#pragma once

#include "core/ghosts/insight/delays.h"
#include "core/ghosts/insight/ladder.h"
#include "core/ghosts/insight/on_time.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QSpinBox;

namespace triptych::ui {

class BarList;
class StepChart;

/// The ladder, and under it either the proof's deadline and chart, or the delays of a rung's plan.
class ProofPage : public QWidget {
    Q_OBJECT

public:
    ProofPage();

    /// `ladder` may be null, which empties the page.
    void showLadder(const ghosts::Ladder* ladder, std::optional<int> chosen);
    /// Without `onTime`, `note` takes the chart's place.
    void showProof(int deadline, int latestDeadline, const ghosts::OnTime* onTime, const QString& note);
    void showDelays(const std::vector<ghosts::Delay>& delays, const QString& note);
    void showStep(int step);

signals:
    void rungChosen(int index);
    void deadlineChosen(int deadline);
    void stepChosen(int step);

private:
    QWidget* buildProof();

    QWidget* content_;
    BarList* ladder_;
    QWidget* proof_ = nullptr;
    QSpinBox* deadline_;
    QLabel* chartTitle_;
    StepChart* chart_;
    QListWidget* delays_;
    std::vector<ghosts::Delay> listed_;
    QLabel* note_;
};

} // namespace triptych::ui
