#pragma once

#include "ui/widgets/scene.h"

namespace triptych::ui {

/// A small picture with a few words under it.
struct LegendItem {
    QString label;
    std::function<void(QPainter&, const QRectF& area)> paint;
};

/// A puzzle to print. Its functions run on a worker, and only for the pages that are drawn.
struct BookletTask {
    /// May be empty.
    QString name;
    /// Its grade or its rules, in a few words.
    QString note;
    /// In little ink. The task is its first step without the layers of the answer, and the solution its last.
    std::function<std::shared_ptr<const Scene>()> scene;
    int steps = 0;
    /// Our own, never an opened one; empty while it is not known.
    QString answer;
    /// What the reader has to work with, such as the pieces to lay; may be null.
    std::function<std::vector<LegendItem>()> legend;
};

struct Booklet {
    QString question;
    std::vector<BookletTask> tasks;
};

} // namespace triptych::ui
