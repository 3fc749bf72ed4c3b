#pragma once

#include "ui/shell/pictures/artwork.h"

#include <string>

namespace triptych::ui {

/// A looping GIF with a frame for each page.
std::string encodeGif(const Artwork& artwork, const KeepGoing& keepGoing);

} // namespace triptych::ui
