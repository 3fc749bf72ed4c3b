#pragma once

#include <QColor>
#include <QSize>
#include <QString>

#include <functional>

class QPainter;

namespace triptych::ui {

/// Is told how much is done, from 0 to 1, and returns whether to go on.
using KeepGoing = std::function<bool(double done)>;

/// Pages of one size, whatever the file format: a picture, a booklet's, or an animation's frames. Any
/// thread may paint it.
struct Artwork {
    QSize size;
    /// May be transparent.
    QColor ground;
    QString title;
    std::function<void(QPainter&, int page, const KeepGoing&)> paint;
    int pages = 1;
    /// For an animation.
    double secondsPerPage = 0;
};

} // namespace triptych::ui
