#include "core/tiling/text/headings.h"

#include <fmt/format.h>

namespace triptych::tiling {

void Headings::obey(const Line& line, std::string_view words) {
    const std::string_view text = trimmed(line.text);
    const bool isOurOwn = lowerCase(text.substr(0, 5)) == "size:";
    const Heading heading = readHeading(words);
    const bool hasSize = heading.width || heading.height;
    if (isOurOwn && !hasSize)
        checkedSide(0, line, trimmed(text.substr(5)));

    if (hasSize) {
        const std::string_view place = text.substr(std::min(text.size(), text.find_first_of("0123456789")));
        frame_.size = {checkedSide(heading.width.value_or(frame_.size.width), line, place),
                       checkedSide(heading.height.value_or(frame_.size.height), line, place)};
        reach_ = isOurOwn ? Reach::NextBoard : Reach::AllBelow;
        guessedSizeLine_ = heading.isSizeAGuess ? line.number : 0;
        isSizeFresh_ = true;
    } else if (isSizeFresh_ && hasDigit(words)) {
        // A size above `Set 1:` is meant for `Set 2:` too.
        reach_ = Reach::AllBelow;
    }
    frame_.firstAxis = heading.firstAxis.value_or(frame_.firstAxis);
    frame_.origin = heading.origin.value_or(frame_.origin);
    if (heading.saysAnything() && !heading.isSizeAGuess)
        unusedLine_ = line.number;
}

Frame Headings::takeFrame(int line) {
    const Frame frame = frame_;
    const std::string size = fmt::format("{}x{}", frame.size.width, frame.size.height);
    if (frame.size != defaultSize_ && guessedSizeLine_ != 0)
        choices_.doubt(
            guessedSizeLine_,
            size + " was read as the board's size; if it is not, put a line such as 'Size: 10x20' below");
    else if (frame.size != defaultSize_ && !isSizeFresh_)
        choices_.doubt(line, fmt::format("this board was given the size of the one above, {}; if it has "
                                         "another, put a line such as 'Size: 10x20' above it",
                                         size));
    hasList_ = true;
    noteDrawing();
    return frame;
}

void Headings::noteDrawing() {
    if (reach_ == Reach::NextBoard)
        frame_.size = defaultSize_;
    isSizeFresh_ = false;
    unusedLine_ = 0;
}

void Headings::finish() {
    if (hasList_ && unusedLine_ != 0)
        choices_.doubt(
            unusedLine_,
            "this line was not applied to the holes above it; if it is about them, move it to the top");
}

} // namespace triptych::tiling
