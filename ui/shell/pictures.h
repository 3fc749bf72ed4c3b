#pragma once

#include "ui/widgets/scene.h"

#include <QImage>

#include <string>

// Pictures of a scene for files and the clipboard. Any thread may make them.
namespace triptych::ui {

/// A picture that holds `bounds` with a margin, and whose longer side is about `longSide` pixels at most.
Viewport frameAround(const Scene& scene, const QRect& bounds, const Theme& theme, int longSide);

QImage renderImage(const Scene& scene, const Viewport& view, double time);

// The film's current frame.
QImage renderImage(const Film& film, const Theme& theme);
std::string renderPng(const Film& film, const Theme& theme);
std::string renderSvg(const Film& film, const Theme& theme);

} // namespace triptych::ui
