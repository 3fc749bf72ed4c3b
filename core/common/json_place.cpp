#include "core/common/json_place.h"

#include "core/common/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace triptych {
namespace {

constexpr std::size_t deepestNesting = 32;

struct OpenBracket {
    std::size_t offset;
    bool isList;
    /// Of the value that is being read: its key in an object, or its index in a list.
    std::string_view key;
    std::size_t index = 0;
};

/// Calls `visit` with the brackets that are open at the start of each value, until it returns false.
template <typename Visit>
void walkValues(std::string_view json, Visit visit) {
    std::vector<OpenBracket> open;
    std::string_view lastString;
    bool valueFollows = true;
    for (std::size_t offset = 0; offset < json.size(); ++offset) {
        const char c = json[offset];
        if (isSpacing(c))
            continue;
        if (valueFollows && c != ']' && !visit(open, offset))
            return;
        valueFollows = c == '[' || c == ':' || (c == ',' && !open.empty() && open.back().isList);
        if (c == '"') {
            const std::size_t start = ++offset;
            while (offset < json.size() && json[offset] != '"')
                offset += json[offset] == '\\' ? 2 : 1;
            lastString = json.substr(start, offset - start);
        } else if (c == '[' || c == '{') {
            if (open.size() == deepestNesting)
                throw errorAtOffset(json, offset, "brackets nest deeper than the limit of 32");
            open.push_back({offset, c == '['});
        } else if (open.empty()) {
            continue;
        } else if (c == ']' || c == '}') {
            open.pop_back();
        } else if (c == ':') {
            open.back().key = lastString;
        } else if (c == ',') {
            ++open.back().index;
        }
    }
}

} // namespace

std::optional<std::size_t> offsetOfValue(std::string_view json, std::string_view path) {
    std::vector<std::string_view> steps;
    while (!path.empty())
        steps.push_back(takeWord(path, "/"));
    const auto leadsThere = [](const OpenBracket& bracket, std::string_view step) {
        return bracket.isList ? parseNumber<std::size_t>(step) == bracket.index : step == bracket.key;
    };
    std::optional<std::size_t> found;
    walkValues(json, [&](const std::vector<OpenBracket>& open, std::size_t offset) {
        if (std::ranges::equal(open, steps, leadsThere))
            found = offset;
        return !found;
    });
    return found;
}

void refuseOversized(std::string_view json, std::span<const ListLimit> limits) {
    std::size_t values = 0;
    walkValues(json, [&](const std::vector<OpenBracket>& open, std::size_t offset) {
        const bool isInList = !open.empty() && open.back().isList;
        values += isInList ? 1 : 2;
        if (values > maxJsonValues)
            throw errorAtOffset(
                json, offset,
                fmt::format("the document has more values than the limit of {}", maxJsonValues));
        if (!isInList || open.size() < 2)
            return true;
        for (const ListLimit& limit : limits)
            if (open.back().index == limit.entries && open[open.size() - 2].key == limit.key)
                throw errorAtOffset(
                    json, open.back().offset,
                    fmt::format("this list has more entries than the limit of {}", limit.entries));
        return true;
    });
}

} // namespace triptych
