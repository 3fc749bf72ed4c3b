#include "core/tiling/text/heading_words.h"

#include "core/common/text.h"

#include <algorithm>
#include <array>
#include <limits>

namespace triptych::tiling {
namespace {

using Names = std::initializer_list<std::string_view>;

std::optional<Axis> axisOfWord(std::string_view word) {
    // Names such as `ypos` and `holex` have no mark between their parts.
    for (const std::string_view part :
         {"hole", "cell", "position", "pos", "coordinate", "coord", "index", "idx", "num"}) {
        word.remove_prefix(word.starts_with(part) ? part.size() : 0);
        word.remove_suffix(word.ends_with(part) ? part.size() : 0);
    }
    if (isAmong(word, {"x", "xs", "col", "column", "c"}))
        return Axis::X;
    return isAmong(word, {"y", "ys", "row", "r", "line"}) ? std::optional(Axis::Y) : std::nullopt;
}

std::optional<Axis> sideOfWord(std::string_view word) {
    if (isAmong(word, {"width", "w", "cols", "columns", "ncols", "wide"}))
        return Axis::X;
    return isAmong(word, {"height", "h", "rows", "nrows", "high", "tall"}) ? std::optional(Axis::Y)
                                                                           : std::nullopt;
}

bool isSizeWord(std::string_view word) {
    return isAmong(word, {"size", "dimensions", "dimension", "dims"});
}

/// Matches phrases against a heading's words. Past either end there is an empty word.
class Phrases {
public:
    explicit Phrases(std::string_view text) : words_(wordsOf(text)) {}

    Heading read() {
        for (int at = 0; at < std::ssize(words_); ++at) {
            readSize(at);
            readOrigin(at);
        }
        // In `rows, cols = 6, 8` the order is that of the size alone.
        for (int at = 0; at < std::ssize(words_); ++at)
            if (!(heading_.width && sideOfWord(word(at))))
                readOrder(at);
        return heading_;
    }

private:
    std::string_view word(int at) const {
        return at >= 0 && at < std::ssize(words_) ? std::string_view(words_[at]) : "";
    }
    bool isNumber(int at) const { return hasDigit(word(at)); }
    int number(int at) const { return parseNumber<int>(word(at)).value_or(std::numeric_limits<int>::max()); }
    int skipping(int at, Names fillers) const { return isAmong(word(at), fillers) ? at + 1 : at; }
    bool mentions(Names names) const {
        return std::ranges::any_of(words_, [names](const std::string& each) { return isAmong(each, names); });
    }

    /// Where two names for the sides end, if they begin here: `width, height`, `rows x cols`.
    std::optional<int> endOfSideNames(int at) const {
        const int second = skipping(at + 1, {"x", "by", "and"});
        const auto first = sideOfWord(word(at));
        return first && sideOfWord(word(second)) && sideOfWord(word(second)) != first
                   ? std::optional(second + 1)
                   : std::nullopt;
    }

    void setBothSides(int first, int second) {
        bool isHeightFirst = mentions({"hxw", "rxc"});
        for (int at = 0; at < std::ssize(words_); ++at)
            if (endOfSideNames(at))
                isHeightFirst = sideOfWord(word(at)) == Axis::Y;
        heading_.width = number(isHeightFirst ? second : first);
        heading_.height = number(isHeightFirst ? first : second);
    }

    void setSide(int name, int value) {
        (sideOfWord(word(name)) == Axis::X ? heading_.width : heading_.height) = number(value);
    }

    void readSize(int at) {
        if (heading_.width && heading_.height)
            return;
        const int value = skipping(endOfSideNames(at).value_or(at + 1), {"=", "is", "of"});
        const int nextValue = skipping(at + 2, {"x", "by", "and"});
        if (isNumber(at) && isAmong(word(at + 1), {"x", "by"}) && isNumber(at + 2)) {
            setBothSides(at, at + 2); // 8x6
            heading_.isSizeAGuess = std::ssize(words_) - std::ranges::count(words_, "=") > 3 &&
                                    !mentions({"board", "grid"}) && std::ranges::none_of(words_, isSizeWord);
        } else if ((isSizeWord(word(at)) || endOfSideNames(at)) && isNumber(value) && isNumber(value + 1)) {
            setBothSides(value, value + 1); // size = (8, 6)
        } else if (isNumber(at) && sideOfWord(word(at + 1)) && isNumber(nextValue) &&
                   sideOfWord(word(nextValue + 1)) && !isNumber(skipping(nextValue + 2, {"="}))) {
            setSide(at + 1, at); // 8 columns and 6 rows
            setSide(nextValue + 1, nextValue);
        } else if (sideOfWord(word(at)) && !endOfSideNames(at) && isNumber(value) &&
                   isSideStated(at, value)) {
            setSide(at, value); // width = 8
        }
    }

    /// `in rows 3 and 4` states no size, but `rows: 3` and `rows 3 cols 4` do.
    bool isSideStated(int name, int value) const {
        return isAmong(word(name), {"width", "height"}) || word(name + 1) == "=" ||
               sideOfWord(word(value + 1)) || sideOfWord(word(name - 2));
    }

    void readOrder(int at) {
        constexpr std::array<std::array<std::string_view, 2>, 7> rowAndColumn{{{"y", "x"},
                                                                               {"row", "col"},
                                                                               {"row", "column"},
                                                                               {"line", "column"},
                                                                               {"r", "c"},
                                                                               {"rows", "cols"},
                                                                               {"rows", "columns"}}};
        // `Rows and columns count from 0` names no order.
        const int next =
            word(at).ends_with('s') ? at + 1 : skipping(at + 1, {"and", "then", "before", "hole"});
        for (const auto& [row, column] : rowAndColumn) {
            if (word(at) == row && isAmong(word(next), {column, "first"}))
                heading_.firstAxis = Axis::Y;
            if (word(at) == column && isAmong(word(next), {row, "first"}))
                heading_.firstAxis = Axis::X;
        }
    }

    void readOrigin(int at) {
        const bool isOne = isAmong(word(at), {"1", "one"});
        const bool isCountedFrom = isAmong(word(at - 1), {"from", "at"}) &&
                                   isAmong(word(at - 2), {"count", "counted", "counting", "numbered",
                                                          "indexed", "start", "starting"});
        if ((isOne || isAmong(word(at), {"0", "zero"})) &&
            (isCountedFrom || isAmong(word(at + 1), {"based", "indexed"})))
            heading_.origin = isOne ? 1 : 0;
    }

    std::vector<std::string> words_;
    Heading heading_;
};

/// The one axis that the words of a short name stand for.
std::optional<Axis> soleAxisIn(std::string_view name, std::optional<Axis> (*axisOf)(std::string_view)) {
    const std::vector<std::string> words = wordsOf(name);
    std::optional<Axis> found;
    for (const std::string& word : words) {
        const auto axis = axisOf(word);
        if (axis && found && axis != found)
            return std::nullopt;
        found = axis ? axis : found;
    }
    return words.size() <= 4 ? found : std::nullopt;
}

} // namespace

std::vector<std::string> wordsOf(std::string_view text) {
    constexpr std::size_t longestHeading = 400;
    // The last is what is left of `×` in a file that is not UTF-8.
    constexpr auto signs =
        std::to_array<Substitute>({{"=", "="}, {":", "="}, {"*", "x"}, {"×", "x"}, {"\uFFFD", "x"}});
    std::vector<std::string> words;
    for (text = text.substr(0, longestHeading); !text.empty();) {
        const auto continues = [&](std::size_t at) {
            const bool startsHump = text[at] < 'a' && text[at - 1] >= 'a';
            return isDigit(text[0]) ? isDigit(text[at]) : isLetter(text[at]) && !startsHump;
        };
        std::size_t length = 1;
        if (isDigit(text[0]) || isLetter(text[0])) {
            while (length < text.size() && continues(length))
                ++length;
            words.push_back(lowerCase(text.substr(0, length)));
        } else if (const Substitute* sign = substituteAt(text, signs)) {
            if (sign->with == "=" || (!words.empty() && hasDigit(words.back())))
                words.emplace_back(sign->with);
        }
        text.remove_prefix(length);
    }
    // `WxH` has fallen apart at its hump.
    for (std::size_t at = 0; at + 1 < words.size(); ++at)
        if (isAmong(words[at], {"wx", "hx"}) && sideOfWord(words[at + 1]))
            words[at].pop_back();
    return words;
}

std::optional<Axis> axisNamed(std::string_view name) {
    return soleAxisIn(name, axisOfWord);
}

std::optional<Axis> sideNamed(std::string_view name) {
    return soleAxisIn(name, sideOfWord);
}

Heading readHeading(std::string_view text) {
    return Phrases(text).read();
}

bool announcesSize(std::string_view text) {
    std::vector<std::string> words = wordsOf(text);
    if (!words.empty() && words.back() == "=")
        words.pop_back();
    const std::size_t count = words.size();
    return (count > 0 && isSizeWord(words.back())) ||
           (count > 1 && sideOfWord(words[count - 1]) && sideOfWord(words[count - 2]) &&
            !isAmong(words[0], {"holes", "hole"}));
}

} // namespace triptych::tiling
