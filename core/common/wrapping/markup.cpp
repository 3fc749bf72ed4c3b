#include "core/common/wrapping/wrappings.h"

#include <algorithm>
#include <array>

namespace triptych {
namespace {

constexpr auto inlineMarkup = std::to_array<Substitute>({
    {"`", ""},     {"<pre>", ""},   {"</pre>", ""}, {"<code>", ""}, {"</code>", ""}, {"<br>", ""},
    {"<br/>", ""}, {"&nbsp;", " "}, {"“", "\""},    {"”", "\""},    {"（", "("},     {"）", ")"},
    {"，", ","},   {"；", ";"},     {"：", ":"},    {"█", "#"},     {"■", "#"},      {"⬛", "#"},
    {"□", "."},    {"⬜", "."},     {"·", "."},     {"│", "|"},
});

/// A fence may name a language, but what has data on its line is inline code.
bool isFence(std::string_view line) {
    if (!line.starts_with("```") && !line.starts_with("~~~"))
        return false;
    takeFront(line, line.find_first_not_of(line[0]));
    line = trimmed(line);
    return line.empty() || (isLetter(line[0]) && !hasAnyOf(line, "`([{,#"));
}

/// What would open or close a string of many lines here: Python's quotes, or JavaScript's lone backtick.
std::string_view blockQuotesIn(std::string_view line) {
    return isOneOf('"', line) ? R"(""")" : std::ranges::count(line, '`') == 1 ? "`" : "'''";
}

/// Drops `grid = """` from the front of a line and `""".strip()` from its end.
void dropBlockQuotes(Rewriter& text, std::string_view line, std::string_view quotes) {
    std::size_t at = line.find(quotes);
    if (at == std::string_view::npos)
        return;
    const std::size_t end = at + quotes.size();
    const bool endsStatement = hasAnyOf(line.substr(end), ");,") && !hasDigit(line.substr(end));
    if (hasAnyOf(line.substr(0, at), "=") || (at == 0 && !endsStatement)) {
        text.drop(takeFront(line, line.substr(end) == "\\" ? line.size() : end));
        at = line.find(quotes);
    }
    if (at != std::string_view::npos && !hasDigit(line.substr(at)))
        text.drop(line.substr(at));
}

} // namespace

void dropFences(Rewriter& text) {
    for (LineReader lines = text.lines(); !lines.atEnd();) {
        const std::string_view line = lines.take().text;
        if (isFence(trimmed(line)))
            text.drop(line);
        else if (!trimmed(line).starts_with('{'))
            dropBlockQuotes(text, trimmed(line), blockQuotesIn(line));
    }
}

void dropInlineMarkup(Rewriter& text) {
    for (LineReader lines = text.lines(); !lines.atEnd();) {
        std::string_view rest = lines.take().text;
        const bool canBeBold = hasWord(rest) || hasDigit(rest);
        while (!rest.empty()) {
            const bool isSign = rest[0] == '`' || rest[0] == '<' || rest[0] == '&' || (rest[0] & 0x80) != 0;
            if (const Substitute* found = isSign ? substituteAt(rest, inlineMarkup) : nullptr)
                text.replace(takeFront(rest, found->what.size()), found->with);
            else if (canBeBold && rest.starts_with("**"))
                text.drop(takeFront(rest, 2));
            else
                rest.remove_prefix(1);
        }
    }
}

} // namespace triptych
