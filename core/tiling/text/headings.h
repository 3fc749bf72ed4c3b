#pragma once

#include "core/tiling/text/choices.h"
#include "core/tiling/text/coordinate_reader.h"

namespace triptych::tiling {

/// Keeps what the headings so far have said about the lists of holes below them.
class Headings {
public:
    Headings(Size size, Choices& choices) : choices_(choices), defaultSize_(size), frame_{size} {}

    /// `words` are those of `line` that are no holes. Throws InputError for a size past the limit.
    void obey(const Line& line, std::string_view words);
    void setFirstAxis(Axis axis) { frame_.firstAxis = axis; }

    /// For a list that begins on this line.
    Frame takeFrame(int line);
    /// A drawing sets its own size.
    void noteDrawing();
    /// Tells of a heading that came after all the holes.
    void finish();

private:
    /// How far a stated size reaches. We write `Size: 8x6` right above each board that needs one.
    enum class Reach { NextBoard, AllBelow };

    Choices& choices_;
    Size defaultSize_;
    Frame frame_;
    Reach reach_ = Reach::AllBelow;
    /// The line that gave the size, if it only mentioned one.
    int guessedSizeLine_ = 0;
    /// Whether no board has had the size yet.
    bool isSizeFresh_ = false;
    /// A heading that said something, and has no board under it yet.
    int unusedLine_ = 0;
    bool hasList_ = false;
};

} // namespace triptych::tiling
