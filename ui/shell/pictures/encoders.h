#pragma once

#include "ui/shell/pictures/artwork.h"
#include "ui/shell/pictures/options.h"

#include <QImage>

#include <string>

// Any thread may call these. Once `keepGoing` has said no, the result is of no use.
namespace triptych::ui {

QImage
imageOf(const Artwork& artwork, int page = 0, const KeepGoing& keepGoing = [](double) { return true; });

/// PNG and SVG take the first page alone.
std::string encode(
    const Artwork& artwork, PictureFormat format, const KeepGoing& keepGoing = [](double) { return true; });

} // namespace triptych::ui
