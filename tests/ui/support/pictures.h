#pragma once

#include "ui/shell/pictures/encoders.h"
#include "ui/shell/pictures/layouts.h"

// A film's current frame, as it is exported by default.
namespace triptych::ui {

inline std::string svgOf(const Film& film) {
    return encode(artworkOf(film, {}, Theme::light()), PictureFormat::Svg);
}

inline QImage imageOf(const Film& film) {
    return imageOf(artworkOf(film, {}, Theme::light()));
}

} // namespace triptych::ui
