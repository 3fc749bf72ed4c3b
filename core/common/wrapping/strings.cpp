#include "core/common/wrapping/wrappings.h"

#include <algorithm>

namespace triptych {
namespace {

constexpr std::string_view arrayOpeners = "([{";
constexpr std::string_view arrayClosers = ")]}";

/// The string literal that begins `text` and ends on its line, with its quotes; or empty.
std::string_view literalAt(std::string_view text) {
    if (text.empty() || (text[0] != '"' && text[0] != '\''))
        return {};
    std::size_t end = 1;
    while (end < text.size() && text[end] != text[0] && text[end] != '\n')
        ++end;
    return end < text.size() && text[end] == text[0] ? text.substr(0, end + 1) : std::string_view();
}

std::string_view insideOf(std::string_view literal) {
    return literal.substr(1, literal.size() - 2);
}

void resolveEscapes(Rewriter& text, std::string_view inside) {
    for (std::size_t at = 0; (at = inside.find('\\', at)) != std::string_view::npos; at += 2) {
        const std::string_view escape = inside.substr(at, 2);
        if (escape == "\\n" || escape == "\\r")
            text.replace(escape, escape == "\\n" && at + 2 < inside.size() ? "\n" : "");
        else if (escape == "\\t")
            text.replace(escape, "\t");
    }
}

void dotSpaces(Rewriter& text, std::string_view inside) {
    for (std::size_t at = 0; (at = inside.find(' ', at)) != std::string_view::npos; ++at)
        text.replace(inside.substr(at, 1), ".");
}

bool startsComment(std::string_view text) {
    return text.starts_with("//") || text.starts_with("# ");
}

/// Whether nothing but punctuation and a comment ends the line that `rest` is on.
bool endsStatement(std::string_view rest, std::string_view punctuation) {
    takeWhile(rest, punctuation);
    return rest.empty() || rest[0] == '\n' || startsComment(rest);
}

/// Walks over the strings of an array, which may be nested, from its first bracket.
class StringArray {
public:
    explicit StringArray(std::string_view text) : rest_(text) {}

    /// Empty at the array's end, or at something that is neither a string nor punctuation.
    std::string_view next() {
        closedSince_ = 0;
        for (; !rest_.empty() && !isClosed(); rest_.remove_prefix(1)) {
            if (const std::string_view literal = literalAt(rest_); !literal.empty())
                return takeFront(rest_, literal.size());
            if (isOneOf(rest_[0], arrayOpeners)) {
                ++opened_;
            } else if (isOneOf(rest_[0], arrayClosers)) {
                ++closed_;
                ++closedSince_;
            } else if (startsComment(rest_)) {
                rest_.remove_prefix(LineReader(rest_).peek().text.size() - 1);
            } else if (!isSpacing(rest_[0]) && !isOneOf(rest_[0], ",;+")) {
                break;
            }
        }
        return {};
    }

    bool isClosed() const { return opened_ > 0 && opened_ == closed_; }
    /// The brackets that closed between the last two strings.
    int closedSince() const { return closedSince_; }
    std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
    int opened_ = 0;
    int closed_ = 0;
    int closedSince_ = 0;
};

struct ArrayContent {
    int strings = 0;
    /// Each string is one cell, and each innermost array a row.
    bool holdsCells = true;
    /// As in `[["1", "2"]]`, whose brackets a reader needs.
    bool holdsNumbers = true;
    /// Rows of one length, and whether one of them has a space at an end, which only the quotes preserve.
    bool isRectangle = true;
    bool hasEdgeSpace = false;
};

ArrayContent contentOf(StringArray& array) {
    ArrayContent content;
    std::size_t width = 0;
    for (std::string_view literal = array.next(); !literal.empty(); literal = array.next()) {
        const std::string_view inside = insideOf(literal);
        width = content.strings++ == 0 ? inside.size() : width;
        content.isRectangle &= inside.size() == width && !hasDigit(inside) && !hasAnyOf(inside, ",\\");
        content.hasEdgeSpace |= inside.starts_with(' ') || inside.ends_with(' ');
        content.holdsCells &= inside.size() <= 1;
        content.holdsNumbers &=
            parseNumber<int>(inside) && inside.size() <= 3 && (inside == "0" || inside[0] != '0');
    }
    return content;
}

/// `lead` runs from the start of the line to the array, and goes with it.
void openArray(Rewriter& text, std::string_view lead, const ArrayContent& content) {
    const bool holdsCells = content.holdsCells;
    StringArray array(partAfter(lead, text.source()));
    // An empty line keeps an array apart from the one before, unless it is but a row.
    std::string_view gap = holdsCells && trimmed(lead).empty() ? "" : "\n";
    std::string_view previous = lead.substr(0, 0);
    for (std::string_view literal = array.next(); !literal.empty(); literal = array.next()) {
        const std::string_view inside = insideOf(literal);
        if (previous.data() != lead.data())
            gap = std::string_view("\n\n").substr(0, array.closedSince() + (holdsCells ? 0 : 1));
        text.replace(between(previous, inside), gap);
        if (holdsCells && trimmed(inside).empty())
            text.replace(inside, ".");
        else if (content.isRectangle && content.hasEdgeSpace)
            dotSpaces(text, inside);
        else
            resolveEscapes(text, inside);
        previous = inside;
    }
    const std::string_view tail = LineReader(array.rest()).peek().text;
    text.drop(between(previous, tail.substr(tail.size())));
}

} // namespace

void openStringArrays(Rewriter& text) {
    std::string_view rest = text.source();
    std::string_view unedited = rest;
    while (takeUntil(rest, arrayOpeners), !rest.empty()) {
        const std::string_view before = partBefore(rest, unedited);
        StringArray array(rest);
        const ArrayContent content = contentOf(array);
        rest = array.rest();
        if (!array.isClosed() || content.holdsNumbers || !endsStatement(rest, ")]};, \t"))
            continue;
        const std::string_view lead = before.substr(before.rfind('\n') + 1);
        const bool isTitle = content.strings == 1 && hasLetter(lead) && !hasAnyOf(lead, "=");
        takeFront(rest, rest.find('\n'));
        if (isTitle || (hasDigit(lead) && hasAnyOf(lead, ",")) || hasAnyOf(lead, "#"))
            continue;
        // An object with nothing but the array goes too.
        const std::string_view above = trimmed(partBefore(lead, before));
        const std::string_view below = rest.substr(std::min(rest.size(), rest.find_first_not_of(" \t\n")), 1);
        const bool isInObject = hasAnyOf(lead, ":") && above.ends_with('{') && below == "}";
        if (isInObject)
            text.drop(above.substr(above.size() - 1));
        openArray(text, lead, content);
        if (isInObject) {
            text.drop(below);
            rest = partAfter(below, rest);
        }
        unedited = rest;
    }
}

void openStringLines(Rewriter& text) {
    for (LineReader lines = text.lines(); !lines.atEnd();) {
        const std::string_view line = lines.take().text;
        const std::string_view lead = line.substr(0, line.find_first_of("\"'"));
        const std::string_view literal = literalAt(line.substr(lead.size()));
        const bool isAssigned = trimmed(lead).ends_with('=') && !hasAnyOf(lead, ",");
        if (literal.empty() || !(consistsOf(lead, "+ \t") || isAssigned) ||
            !endsStatement(partAfter(literal, line), ",;+\\ \t"))
            continue;
        const std::string_view inside = insideOf(literal);
        // `size = "8x6"` needs its name, and `"X",,,` its empty cells.
        if ((isAssigned && inside.size() < 8 && hasDigit(inside)) ||
            (inside.size() <= 1 && hasAnyOf(line, ",;\t")))
            continue;
        text.drop(partBefore(inside, line));
        resolveEscapes(text, inside);
        text.drop(partAfter(inside, line));
    }
}

} // namespace triptych
