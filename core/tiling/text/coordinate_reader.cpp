#include "core/tiling/text/coordinate_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace triptych::tiling {
namespace {

constexpr std::string_view openers = "([{<";
constexpr std::string_view closers = ")]}>";

bool isInNumber(char c) {
    return isDigit(c) || c == '.' || c == '-' || c == '+';
}

std::string_view firstToken(std::string_view text) {
    const bool isName = isLetter(text[0]);
    if (!isName && !isInNumber(text[0]))
        return text.substr(0, 1);
    const auto end = std::ranges::find_if(
        text, [&](char c) { return !isLetter(c) && !isInNumber(c) && !(isName && (c == '_' || c == '!')); });
    return {text.begin(), end};
}

} // namespace

int checkedSide(int side, const Line& line, std::string_view place) {
    if (side < 1 || side > maxBoardSide)
        throw line.errorAt(place,
                           fmt::format("a size is WxH, from 1x1 to the limit of {0}x{0}", maxBoardSide));
    return side;
}

void CoordinateReader::read(const Line& line, std::string_view data) {
    while (!(data = trimmed(data)).empty() && !data.starts_with("//") && !data.starts_with('#')) {
        const Token token{line, firstToken(data)};
        data.remove_prefix(token.text.size());
        take(token, data);
    }
    // YAML has a line for each of `x: 1` and `y: 2`.
    const bool awaitsOtherAxis = numbers_.size() == 1 && numbers_[0].axis;
    if ((brackets_.empty() && !awaitsOtherAxis) || numbers_.size() == 2)
        endPair();
}

void CoordinateReader::readHole(const Line& line, std::string_view x, std::string_view y) {
    endPair();
    numbers_ = {{line, x, Axis::X}, {line, y, Axis::Y}};
    endPair();
}

Board CoordinateReader::finish() const {
    if (!brackets_.empty())
        throw brackets_.back().error("this bracket is never closed");
    if (!numbers_.empty())
        throw numbers_[0].error("a hole has two coordinates, but this one stands alone");
    return board_;
}

void CoordinateReader::take(const Token& token, std::string_view following) {
    const char first = token.text[0];
    if (isInNumber(first) && token.text != ".") {
        namedSides_.empty() ? takeNumber(token) : takeSide(token);
    } else if (isLetter(first)) {
        takeName(token, following);
    } else if (isOneOf(first, openers)) {
        open(token);
    } else if (isOneOf(first, closers)) {
        close(token);
    } else if (first == ',') {
        ++commas_;
    } else if (first == ';') {
        // Some spreadsheets put a semicolon between the two numbers.
        if (numbers_.size() == 1)
            ++commas_;
        else
            endPair();
    } else if (!isOneOf(first, "\"':=|") && !(first == '.' && following.empty() && numbers_.empty())) {
        throw token.error("expected a pair of coordinates, not " +
                          describeCharacter({token.text.data(), token.text.size() + following.size()}));
    }
}

void CoordinateReader::takeNumber(Token token) {
    token.axis = std::exchange(namedAxis_, std::nullopt);
    if (numbers_.size() == 2) {
        if (!token.axis && (commasInPair_ == 0 || commas_ > 0))
            throw token.error(
                "a hole has two coordinates, but this is a third; put each pair in brackets or on "
                "a line of its own");
        endPair();
    }
    if (numbers_.size() == 1 && commas_ > 1)
        throw token.error("a number is missing before this one");
    commasInPair_ = commas_;
    commas_ = 0;
    numbers_.push_back(token);
}

void CoordinateReader::takeSide(const Token& token) {
    if (holesRead_ > 0)
        throw token.error("put the size before the holes");
    Size size = board_.size();
    (namedSides_.back() == Axis::X ? size.width : size.height) =
        checkedSide(parseWhole(token.text, maxBoardSide).value_or(0), token.line, token.text);
    namedSides_.pop_back();
    board_ = Board(size);
}

/// Takes the names in `Point(1, 1)`, `{"row": 1, "col": 2}` and `{"width": 8, "holes": []}`.
void CoordinateReader::takeName(const Token& token, std::string_view following) {
    takeWhile(following, " \t\"'");
    const bool isKey = following.starts_with(':') || following.starts_with('=');
    takeWhile(following, " \t:=");
    const bool namesList = (following.empty() ? isKey : isOneOf(following[0], openers)) && numbers_.empty();
    if (isKey && announcesSize(token.text))
        namedSides_ = {Axis::Y, Axis::X};
    else if (const auto side = sideNamed(token.text); side && isKey && !namesList)
        namedSides_ = {*side};
    else if (const auto axis = axisNamed(token.text); axis && namesList && isKey)
        throw token.error("this lists one coordinate of every hole; write the holes as pairs");
    else if (axis && !namesList)
        namedAxis_ = axis;
    else if (!namesList && token.text != "new")
        throw token.error("expected a coordinate, x before y, not " + inQuotes(token.text));
}

void CoordinateReader::open(const Token& token) {
    constexpr std::size_t deepest = 16;
    endPair();
    if (brackets_.size() == deepest)
        throw token.error(fmt::format("brackets are nested past the limit of {}", deepest));
    if (brackets_.empty())
        hasPairInOuterBracket_ = false;
    brackets_.push_back(token);
}

void CoordinateReader::close(const Token& token) {
    if (brackets_.empty() || openers.find(brackets_.back().text) != closers.find(token.text))
        throw token.error("this bracket matches no open one");
    endPair();
    brackets_.pop_back();
    hasClosedList_ = !hasPairInOuterBracket_;
    shallowest_ = std::min(shallowest_, brackets_.size());
}

void CoordinateReader::endPair() {
    if (numbers_.empty())
        return;
    const Token& first = numbers_[0];
    const auto otherThan = [](Axis axis) { return axis == Axis::X ? Axis::Y : Axis::X; };
    const Axis firstAxis = first.axis.value_or(frame_.firstAxis);
    const int along = coordinateOf(first, firstAxis);
    if (numbers_.size() == 1)
        throw first.error("a hole has two coordinates, but this one stands alone");
    if (numbers_[1].axis == firstAxis)
        throw numbers_[1].error("a hole has an x and a y, but this gives one of them twice");
    const int across = coordinateOf(numbers_[1], otherThan(firstAxis));
    if (pairDepth_ >= shallowest_ + 2)
        throw first.error("a second list of holes begins here; put an empty line between boards");
    board_.setHole(firstAxis == Axis::X ? Cell{along, across} : Cell{across, along});
    ++holesRead_;
    numbers_.clear();
    pairDepth_ = shallowest_ = brackets_.size();
    hasPairInOuterBracket_ = hasPairInOuterBracket_ || pairDepth_ == 1;
    hasClosedList_ = false;
}

int CoordinateReader::coordinateOf(const Token& token, Axis axis) const {
    const Size size = board_.size();
    const int last = (axis == Axis::X ? size.width : size.height) - 1 + frame_.origin;
    // Where semicolons part the cells, the decimal point is a comma.
    std::string text(token.text.substr(0, 64));
    std::ranges::replace(text, ',', '.');
    if (const auto value = parseWhole(text, last); value && *value >= frame_.origin)
        return *value - frame_.origin;
    if (text.empty())
        throw token.error("a hole has two coordinates, but this cell is empty");
    if (!std::ranges::all_of(text, isDigit) && !parseWhole(text, std::numeric_limits<int>::max()))
        throw token.error("a coordinate is a whole number from 0, not " + inQuotes(token.text));
    throw token.error(fmt::format("{} is off the {}x{} board, where {} runs from {} to {}",
                                  inQuotes(token.text), size.width, size.height, axis == Axis::X ? 'x' : 'y',
                                  frame_.origin, last));
}

} // namespace triptych::tiling
