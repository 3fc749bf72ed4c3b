#include "core/tiling/text/coordinate_reader.h"

#include <fmt/core.h>

#include <algorithm>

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

void CoordinateReader::read(const Line& line, std::string_view data) {
    while (!(data = trimmed(data)).empty() && !data.starts_with("//") && !data.starts_with('#')) {
        const Token token{line, firstToken(data)};
        data.remove_prefix(token.text.size());
        take(token, data);
    }
    if (brackets_.empty() || numbers_.size() == 2)
        endPair();
}

Board CoordinateReader::finish() const {
    if (!brackets_.empty())
        throw brackets_.back().error("this bracket is never closed");
    return board_;
}

void CoordinateReader::take(const Token& token, std::string_view following) {
    const char first = token.text[0];
    if (isInNumber(first) && token.text != ".") {
        takeNumber(token);
    } else if (isLetter(first)) {
        takeName(token, following);
    } else if (openers.find(first) != std::string_view::npos) {
        open(token);
    } else if (closers.find(first) != std::string_view::npos) {
        close(token);
    } else if (first == ',') {
        ++commas_;
    } else if (first == ';') {
        // Some spreadsheets put a semicolon between the two numbers.
        if (numbers_.size() == 1)
            ++commas_;
        else
            endPair();
    } else if (std::string_view("\"':=|").find(first) == std::string_view::npos &&
               !(first == '.' && following.empty() && numbers_.empty())) {
        throw token.error("expected a pair of coordinates, not " +
                          describeCharacter({token.text.data(), token.text.size() + following.size()}));
    }
}

void CoordinateReader::takeNumber(const Token& token) {
    if (numbers_.size() == 2) {
        if (commasInPair_ == 0 || commas_ > 0)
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

/// Lets through the names in `Point(1, 1)` and `{"x": 1, "y": 1}`.
void CoordinateReader::takeName(const Token& token, std::string_view following) {
    const std::string_view next = trimmed(following).substr(0, 1);
    const std::string_view axis = numbers_.empty() ? "xX" : "yY";
    const bool isAxis = token.text.size() == 1 && axis.find(token.text) != std::string_view::npos;
    const bool isCall = !next.empty() && openers.find(next) != std::string_view::npos && numbers_.empty();
    if (!isAxis && !isCall && token.text != "new")
        throw token.error("expected a coordinate, x before y, not " + inQuotes(token.text));
}

void CoordinateReader::open(const Token& token) {
    constexpr std::size_t deepest = 16;
    endPair();
    if (brackets_.size() == deepest)
        throw token.error(fmt::format("brackets are nested past the limit of {}", deepest));
    brackets_.push_back(token);
}

void CoordinateReader::close(const Token& token) {
    if (brackets_.empty() || openers.find(brackets_.back().text) != closers.find(token.text))
        throw token.error("this bracket matches no open one");
    endPair();
    brackets_.pop_back();
    shallowest_ = std::min(shallowest_, brackets_.size());
}

void CoordinateReader::endPair() {
    if (numbers_.empty())
        return;
    const int first = coordinateOf(numbers_[0], rowFirst_);
    if (numbers_.size() == 1)
        throw numbers_[0].error("a hole has two coordinates, but this one stands alone");
    const int second = coordinateOf(numbers_[1], !rowFirst_);
    if (pairDepth_ >= shallowest_ + 2)
        throw numbers_[0].error("a second list of holes begins here; put an empty line between boards");
    board_.setHole(rowFirst_ ? Cell{second, first} : Cell{first, second});
    numbers_.clear();
    pairDepth_ = shallowest_ = brackets_.size();
}

int CoordinateReader::coordinateOf(const Token& token, bool isRow) const {
    const Size size = board_.size();
    const int limit = isRow ? size.height : size.width;
    if (!std::ranges::all_of(token.text, isDigit))
        throw token.error("a coordinate is a whole number from 0, not " + inQuotes(token.text));
    const auto value = parseNumber<int>(token.text);
    if (!value || *value >= limit)
        throw token.error(fmt::format("{} is off the {}x{} board, where {} runs from 0 to {}",
                                      inQuotes(token.text), size.width, size.height, isRow ? 'y' : 'x',
                                      limit - 1));
    return *value;
}

} // namespace triptych::tiling
