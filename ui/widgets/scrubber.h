#pragma once

#include <QSlider>

#include <vector>

namespace triptych::ui {

struct TimelineMark {
    enum class Kind { Bookmark, Alarm };

    int step = 0;
    /// A bookmark is a flag above the track, an alarm a cross below it.
    Kind kind = Kind::Bookmark;
};

/// The timeline's track. It jumps to a click, and its handle can stand between two steps.
class Scrubber : public QSlider {
    Q_OBJECT

public:
    Scrubber();

    void showTime(double time);
    void setMarks(std::vector<TimelineMark> marks);
    double xOf(double time) const;

signals:
    void scrubbed(int step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double time_ = 0;
    std::vector<TimelineMark> marks_;
};

} // namespace triptych::ui
