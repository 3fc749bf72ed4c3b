#include "core/common/json_place.h"

#include "core/common/text.h"

#include <algorithm>
#include <vector>

namespace triptych {
namespace {

std::size_t closingQuote(std::string_view json, std::size_t opening) {
    std::size_t offset = opening + 1;
    while (offset < json.size() && json[offset] != '"')
        offset += json[offset] == '\\' ? 2 : 1;
    return offset;
}

struct OpenBracket {
    bool isArray;
    std::string path;
    std::size_t index = 0;
};

} // namespace

InputError errorAtOffset(std::string_view text, std::size_t offset, const std::string& message) {
    const std::string_view before = text.substr(0, offset);
    const Line line{before.substr(before.rfind('\n') + 1),
                    static_cast<int>(std::ranges::count(before, '\n')) + 1};
    return line.errorAt(line.text.size(), message);
}

std::size_t offsetOfValue(std::string_view json, std::string_view path) {
    std::vector<OpenBracket> open;
    std::string_view lastString;
    std::string current;
    bool valueFollows = true;
    for (std::size_t offset = 0; offset < json.size(); ++offset) {
        const char c = json[offset];
        if (c == ' ' || c == '\t' || c == '\n')
            continue;
        if (valueFollows && current == path)
            return offset;
        valueFollows = false;
        if (c == '"') {
            const std::size_t end = closingQuote(json, offset);
            lastString = json.substr(offset + 1, end - offset - 1);
            offset = end;
        } else if (c == '[' || c == '{') {
            open.push_back({c == '[', current});
        } else if ((c == ']' || c == '}') && !open.empty()) {
            open.pop_back();
        }
        if (!open.empty() && (c == ':' || ((c == '[' || c == ',') && open.back().isArray))) {
            OpenBracket& inner = open.back();
            current =
                inner.path + '/' + (inner.isArray ? std::to_string(inner.index++) : std::string(lastString));
            valueFollows = true;
        }
    }
    return 0;
}

void refuseDeepNesting(std::string_view json) {
    constexpr int maxDepth = 32;
    int depth = 0;
    for (std::size_t offset = 0; offset < json.size(); ++offset) {
        const char c = json[offset];
        if (c == '"')
            offset = closingQuote(json, offset);
        else if (c == ']' || c == '}')
            --depth;
        else if ((c == '[' || c == '{') && ++depth > maxDepth)
            throw errorAtOffset(json, offset, "brackets nest deeper than the limit of 32");
    }
}

} // namespace triptych
