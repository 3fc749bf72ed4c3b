#pragma once

#include <QWidget>

#include <cstdint>
#include <vector>

namespace triptych::ui {

/// A count for each step of a timeline, on a scale that keeps small counts visible. A last count of 0 is
/// marked as the end of the line. A click or a drag chooses a step.
class StepChart : public QWidget {
    Q_OBJECT

public:
    explicit StepChart(const QString& name);

    /// The axis runs to `lastStep`, though the counts may end earlier. `axisEnd` is written under that end.
    void present(std::vector<std::int64_t> counts, int lastStep, const QString& axisEnd);
    void showStep(int step);

signals:
    void stepChosen(int step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plotArea() const;

    std::vector<std::int64_t> counts_;
    int lastStep_ = 0;
    QString axisEnd_;
    int step_ = 0;
};

} // namespace triptych::ui
