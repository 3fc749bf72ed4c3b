#pragma once

#include "ui/frame/booklet.h"
#include "ui/shell/pictures/artwork.h"

namespace triptych::ui {

/// A booklet on A4 pages.
struct BookletLayout {
    enum class Part { Tasks, Solutions, Both };

    Booklet booklet;
    QString title;
    int tasksOnAPage = 4;

    int pagesOfPart() const;
    Artwork artworkOf(Part part) const;
    /// The first page of each part.
    Artwork sample(bool withSolutions) const;
};

} // namespace triptych::ui
