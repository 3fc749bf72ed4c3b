#include "core/common/text.h"
#include "core/tiling/reading.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace triptych::tiling {
namespace {

/// How far an item of the list stands from the one before.
enum class Spacing { Touching, Space, Comma };

struct ListItem {
    std::string_view text;
    Spacing before = Spacing::Comma;
    /// A kind, or else a number.
    std::optional<int> kind;
};

/// The longest name that begins the text, in its own case if there is such a one.
std::optional<int> kindAt(std::string_view text, const PieceSet& set) {
    std::optional<int> best;
    std::pair<std::size_t, bool> bestMatch;
    for (int kind = 0; kind < set.size(); ++kind) {
        const std::string& name = set[kind].name;
        const std::pair match(name.size(), text.starts_with(name));
        const bool cutsNumber =
            isDigit(name.back()) && text.size() > name.size() && isDigit(text[name.size()]);
        if (lowerCase(text.substr(0, name.size())) == lowerCase(name) && !cutsNumber && match > bestMatch)
            std::tie(best, bestMatch) = std::pair(kind, match);
    }
    return best;
}

/// Takes what joins a name and a number, as in `L×2`, `2xL` and `L=2`, or the ending of `Ls` and `L's`.
bool takeJoint(std::string_view& rest, const ListItem& last, const PieceSet& set, bool hasPlurals) {
    for (const std::string_view sign : {"×", "=", ":", "*", "'s", "’s"})
        if (rest.starts_with(sign))
            return !takeFront(rest, sign.size()).empty();
    const bool isTimes =
        rest.starts_with('x') && !set.find("x") && (!last.kind || hasDigit(rest.substr(1, 2)));
    const bool endsWord = rest.size() == 1 || isOneOf(rest[1], " ,;");
    const bool isPlural = rest.starts_with('s') && endsWord && last.kind && last.text.end() == rest.begin() &&
                          (last.text.size() > 1 || last.text != lowerCase(last.text) ||
                           (last.before != Spacing::Touching && hasPlurals));
    return (isTimes || isPlural) && !takeFront(rest, 1).empty();
}

std::vector<ListItem> itemsOf(const Line& line, const PieceSet& set) {
    // Nobody names S twice in small letters.
    const bool hasPlurals = std::ranges::count(line.text, 's') > 1;
    std::vector<ListItem> items;
    Spacing spacing = Spacing::Comma;
    bool isJoined = false;
    for (std::string_view rest = line.text; !rest.empty();) {
        if (isOneOf(rest[0], " \t,;+")) {
            const bool isSpace = isSpacing(takeFront(rest, 1)[0]);
            spacing = std::max(spacing, !isSpace   ? Spacing::Comma
                                        : isJoined ? Spacing::Touching
                                                   : Spacing::Space);
            continue;
        }
        if (const std::string_view before = rest;
            !items.empty() && takeJoint(rest, items.back(), set, hasPlurals)) {
            isJoined = !before.substr(0, before.size() - rest.size()).ends_with('s');
            spacing = Spacing::Touching;
            continue;
        }
        // Where names are numbers, only a sign makes a number of copies.
        const auto kind = isJoined && items.back().kind ? std::nullopt : kindAt(rest, set);
        const std::string_view text =
            takeFront(rest, kind ? set[*kind].name.size() : rest.find_first_not_of("0123456789"));
        if (text.empty())
            throw line.errorAt(rest, fmt::format("expected {}, not {}",
                                                 set.isTheSeven() ? "one of the letters IOLJTZS"
                                                                  : "the name of one of the set's pieces",
                                                 describeCharacter(rest)));
        items.push_back({text, std::exchange(spacing, Spacing::Touching), kind});
        isJoined = false;
    }
    return items;
}

/// Below 0 if a number is nearer to the name before it, above 0 if to the one after it.
int leaningOf(const std::vector<ListItem>& items, std::size_t number) {
    const auto distance = [&](std::size_t name, std::size_t second) {
        return name < items.size() && items[name].kind ? static_cast<int>(items[second].before) : 3;
    };
    return distance(number - 1, number) - distance(number + 1, number + 1);
}

} // namespace

Doubted<Counts> readPieceList(std::string_view text, const PieceSet& set) {
    const Line line{text};
    const std::vector<ListItem> items = itemsOf(line, set);
    // A number that is as near to both neighbours goes the way that the others do.
    int habit = 0;
    for (std::size_t index = 0; index < items.size() && habit == 0; ++index)
        habit = items[index].kind ? 0 : leaningOf(items, index);

    Doubted<Counts> list{{std::vector<int>(set.size())}};
    std::vector<std::optional<int>> copies(items.size());
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (items[index].kind)
            continue;
        const int leaning = leaningOf(items, index) != 0 ? leaningOf(items, index) : habit;
        const std::size_t name = leaning < 0 ? index - 1 : index + 1;
        if (name >= items.size() || !items[name].kind || copies[name])
            throw line.errorAt(items[index].text, "this number has no piece of its own; write L2 I or 2L I");
        copies[name] = parseNumber<int>(items[index].text).value_or(anyNumber);
        if (leaning == 0 && list.doubts.empty())
            list.doubts.push_back(
                {1, fmt::format("{} was read as the number of {}s; if not, put a space after it",
                                items[index].text, items[name].text)});
    }
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (!items[index].kind)
            continue;
        int& count = list.value.values[*items[index].kind];
        const int limit = anyNumber / static_cast<int>(set[*items[index].kind].shape.size());
        if (copies[index].value_or(1) > limit - count)
            throw line.errorAt(items[index].text,
                               fmt::format("there are more copies than the limit of {}", limit));
        count += copies[index].value_or(1);
    }
    return list;
}

} // namespace triptych::tiling
