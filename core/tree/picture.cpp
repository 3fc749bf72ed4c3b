#include "core/tree/picture.h"

#include "core/common/unwrapped_text.h"
#include "core/tree/recipe.h"
#include "core/tree/season_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace triptych::tree {
namespace {

/// The column of the trunk, if the row is `___|___`.
std::optional<int> trunkIn(std::string_view row) {
    const std::string_view ground = trimmed(row);
    const std::size_t trunk = ground.find_first_not_of('_');
    const bool isGround = trunk != std::string_view::npos && trunk > 0 && isOneOf(ground[trunk], "|O") &&
                          consistsOf(ground.substr(trunk + 1), "_");
    return isGround ? std::optional(static_cast<int>(ground.data() - row.data() + trunk)) : std::nullopt;
}

/// A row may have a few strange symbols, which are faults to show.
bool isRowOfTree(std::string_view text) {
    const auto symbols = std::ranges::count_if(text, [](char c) { return isOneOf(c, "|\\/_O"); });
    const auto others = std::ssize(text) - symbols - std::ranges::count(text, ' ');
    const bool isPlain = std::ranges::all_of(text, Picture::isSymbol);
    return isPlain && (others == 0 || consistsOf(text, "|\\/_Oo0*@ ") || others < symbols) &&
           !parseNumber<int>(trimmed(text));
}

/// The number that follows one of the words, as in `Season 10:` or `--- season = 10 ---`.
std::optional<std::string_view> numberAfter(std::initializer_list<std::string_view> words,
                                            std::string_view text) {
    constexpr std::string_view decoration = " \t:=#-*";
    const std::string word = lowerCase(takeWord(text, decoration));
    const std::string_view number = takeWord(text, decoration);
    const bool fits = isAmong(word, words) && hasDigit(number) && consistsOf(number, "0123456789") &&
                      consistsOf(text, decoration);
    return fits ? std::optional(number) : std::nullopt;
}

std::optional<std::string_view> seasonIn(std::string_view text) {
    text = trimmed(text);
    if (text.size() > 1 && text.ends_with(':') && consistsOf(text.substr(0, text.size() - 1), "0123456789"))
        return text.substr(0, text.size() - 1);
    return numberAfter({"season", "sezon"}, text);
}

class PicturesReader {
public:
    explicit PicturesReader(std::vector<Doubt>& doubts) : doubts_(doubts) {}

    Pictures read(LineReader lines) && {
        while (!lines.atEnd())
            take(lines.take());
        endPicture();
        if (read_.all.empty())
            throw InputError(1, 1,
                             "there is no picture here; expected a line such as 'Season 3:', and under it a "
                             "tree on its ground");
        return std::move(read_);
    }

private:
    void take(const Line& line) {
        if (const auto season = seasonIn(line.text)) {
            endPicture();
            season_ = parseWhole(*season, maxSeason);
            firstLine_ = line.number;
            if (!season_)
                throw line.errorAt(*season, fmt::format("this season is past the limit of {}", maxSeason));
        } else if (const auto seed = numberAfter({"seed"}, line.text)) {
            read_.seed = parseNumber<std::uint64_t>(*seed);
        } else if (line.isBlank()) {
            season_ ? addRow({{}, line.number}) : endPicture();
        } else if (isRowOfTree(line.text)) {
            addRow(line);
        } else if (isOneOf('\t', line.text) && consistsOf(line.text, "|\\/_O \t")) {
            throw line.errorAt(line.text.find('\t'),
                               "a tab hides which column a branch stands in; draw with spaces");
        } else if (!trimmed(line.text).starts_with("Status:") && !std::exchange(hasPassedOver_, true)) {
            doubts_.push_back(
                {line.number,
                 fmt::format("{} is no row of a tree, and was passed over, like any other such line",
                             inQuotes(trimmed(line.text)))});
        }
    }

    void addRow(const Line& line) {
        const std::string_view row = line.text.substr(0, line.text.find_last_not_of(' ') + 1);
        if (row.empty()) {
            blankRows_ += int{!rows_.empty()};
            return;
        }
        if (std::ssize(rows_) + blankRows_ >= Picture::maxRows || std::ssize(row) > Picture::maxColumns)
            throw line.errorAt(0, fmt::format("this picture is larger than the limit of {}x{}",
                                              Picture::maxColumns, Picture::maxRows));
        if (rows_.empty() && !season_)
            firstLine_ = line.number;
        rows_.resize(rows_.size() + std::exchange(blankRows_, 0));
        rows_.emplace_back(row);
    }

    void endPicture() {
        blankRows_ = 0;
        if (!season_ && !rows_.empty())
            season_ = seasonOfGround();
        if (std::ssize(read_.all) == maxListedSeasons && season_)
            throw InputError(firstLine_, 1,
                             fmt::format("there are more pictures than the limit of {}", maxListedSeasons));
        if (const auto season = std::exchange(season_, std::nullopt))
            read_.all.emplace_back(*season, std::exchange(rows_, {}));
    }

    int seasonOfGround() {
        if (!trunkIn(rows_.back()))
            throw InputError(
                firstLine_, 1,
                "this picture has neither a line such as 'Season 3:' above it nor the ground under it");
        const int season =
            std::min(static_cast<int>(trimmed(rows_.back()).find_first_not_of('_')) - 1, maxSeason);
        if (!std::exchange(hasGuessed_, true))
            doubts_.push_back(
                {firstLine_,
                 fmt::format("this picture names no season, so the length of its ground gave {}", season)});
        return season;
    }

    std::vector<Doubt>& doubts_;
    Pictures read_;
    std::optional<int> season_;
    std::vector<std::string> rows_;
    int blankRows_ = 0;
    int firstLine_ = 1;
    bool hasPassedOver_ = false;
    bool hasGuessed_ = false;
};

/// Branches look like the bars of a table and the ground like an underline, so only quoting and a fence come
/// off.
UnwrappedText unwrapped(std::string_view bytes) {
    return UnwrappedText(bytes, UnwrappedText::Syntax::Structured);
}

} // namespace

Picture::Picture(int season, std::vector<std::string> rows) : season_(season), rows_(std::move(rows)) {
    const auto trunk = rows_.empty() ? std::nullopt : trunkIn(rows_.back());
    // A crown has rows like `_|_` too, but the ground is as wide as the tree can be, or at least as it is.
    const auto widthOf = [](const std::string& row) { return std::ssize(trimmed(row)); };
    hasGround_ =
        trunk &&
        (widthOf(rows_.back()) > season ||
         (rows_.size() > 1 && widthOf(rows_.back()) == widthOf(std::ranges::max(rows_, {}, widthOf))));
    trunk_ = hasGround_ ? trunk.value_or(0) : season + 1;
}

char Picture::symbolAt(Cell place) const {
    if (place.y < 0 || place.y > top() || place.x < left() || place.x >= rightOf(place.y) ||
        (place.y == 0 && place.x != 0))
        return ' ';
    return rows_[top() - place.y][place.x + trunk_];
}

int Picture::rightOf(int y) const {
    return (top() - y < std::ssize(rows_) ? static_cast<int>(rows_[top() - y].size()) : 0) - trunk_;
}

std::vector<Cell> Picture::cells() const {
    std::vector<Cell> all;
    for (int y = 0; y <= top(); ++y)
        for (int x = left(); x < rightOf(y); ++x)
            if (symbolAt({x, y}) != ' ')
                all.push_back({x, y});
    return all;
}

Doubted<Pictures> readPictures(std::string_view bytes) {
    return unwrapped(bytes).readWithDoubts(
        [](LineReader lines, std::vector<Doubt>& doubts) { return PicturesReader(doubts).read(lines); });
}

Confidence confidenceInPictures(std::string_view bytes) {
    constexpr std::size_t sampleBytes = 1 << 18;
    try {
        const UnwrappedText text = unwrapped(bytes.substr(0, sampleBytes));
        bool hasGround = false;
        for (LineReader lines = text.lines(); !lines.atEnd();) {
            const Line line = lines.take();
            if (numberAfter({"season", "sezon"}, line.text) && isRowOfTree(lines.peek().text))
                return Confidence::Certain;
            hasGround |= trunkIn(line.text) && isOneOf('|', line.text);
        }
        return hasGround ? Confidence::Certain : Confidence::None;
    } catch (const InputError&) {
        return Confidence::None;
    }
}

} // namespace triptych::tree
