#pragma once

#include "ui/shell/pictures/artwork.h"
#include "ui/shell/pictures/options.h"

namespace triptych::ui {

/// Lays a film out as the options say. `title` names the file's contents, and `theme` is the window's.
Artwork artworkOf(Film film, const PictureOptions& options, const Theme& theme, const QString& title = {});

} // namespace triptych::ui
