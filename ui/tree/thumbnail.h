#pragma once

#include "ui/tree/specimen.h"
#include "ui/widgets/theme.h"

#include <QImage>

namespace triptych::ui {

/// A small drawing of a tree's last season, as large as fits, on nothing. Any thread may make one.
QImage thumbnailOf(const Specimen& specimen, QSize size, double pixelRatio, const Theme& theme);

} // namespace triptych::ui
