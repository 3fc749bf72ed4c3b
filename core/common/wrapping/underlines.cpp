#include "core/common/wrapping/wrappings.h"

#include <algorithm>
#include <array>
#include <utility>

namespace triptych {
namespace {

bool isRuleOf(std::string_view marks, std::string_view line) {
    return line.size() >= 2 && isOneOf(line[0], marks) && consistsOf(line, line.substr(0, 1));
}

/// Whether a line of stars is one more row of a drawing that has stars for its holes.
bool isAmongStars(std::string_view rule, std::string_view neighbour) {
    return rule[0] == '*' && neighbour.size() == rule.size() && isOneOf('*', neighbour) &&
           consistsOf(neighbour, "*.-_");
}

bool hasOnlyCellMarks(std::string_view line) {
    return !line.empty() &&
           std::ranges::all_of(line, [](char c) { return isLetter(c) || isOneOf(c, "#@.-_ \t"); });
}

/// Lines in a row that have only the characters of drawings, and so are rows or titles.
///
/// What tells them apart is that no letter of a drawing stands alone: it has a partner in the other case, as
/// a start has its goal, or it is drawn again, as the cells of a piece are. Only X, a hole, needs neither.
class Paragraph {
public:
    /// Takes the lines up to the first other one.
    explicit Paragraph(LineReader& lines) {
        while (hasOnlyCellMarks(lines.peek().text)) {
            const std::string_view line = trimmed(lines.take().text);
            for (const char c : isRuleOf("-_", line) ? line.substr(0, 1) : line)
                ++counts_[c];
        }
    }

    /// A whole line of dashes counts as one.
    int countOf(char mark) const { return counts_[mark]; }

    bool couldBeRow(std::string_view line) const {
        const auto allLetters = [line](auto holds) {
            return std::ranges::all_of(line,
                                       [&](char c) { return !isLetter(c) || (c | ' ') == 'x' || holds(c); });
        };
        const bool isOneCase =
            allLetters([](char c) { return c < 'a'; }) || allLetters([](char c) { return c >= 'a'; });
        return hasOnlyCellMarks(line) && (allLetters([&](char c) { return counts_[c ^ ' '] > 0; }) ||
                                          (isOneCase && allLetters([&](char c) { return counts_[c] > 1; })));
    }

private:
    std::array<int, 128> counts_{};
};

/// Dashes under a title underline it, unless they are as wide as the row below. Then they could be either,
/// and only a drawing that has dots for its free cells speaks for the underline.
void settleDashes(Rewriter& text, std::string_view title, const Line& dashes, std::string_view below,
                  const Paragraph& paragraph) {
    const std::string_view rule = trimmed(dashes.text);
    const bool fitsDrawing = paragraph.couldBeRow(trimmed(below)) &&
                             (trimmed(below).size() == rule.size() || below.size() == dashes.text.size());
    const bool isRow = fitsDrawing && (paragraph.countOf(rule[0]) > 1 || paragraph.countOf('.') == 0);
    if (!isRow)
        text.dropLine(dashes);
    if (fitsDrawing && !(isRow && title.ends_with(':')))
        text.doubt(dashes, isRow
                               ? "this line was read as the first row; if it underlines the title, remove it"
                               : "this line was read as an underline; if it is a row, draw it with dots");
}

} // namespace

void dropUnderlines(Rewriter& text) {
    std::string_view above;
    for (LineReader lines = text.lines(); !lines.atEnd();) {
        LineReader end = lines;
        const Paragraph paragraph(end);
        do {
            const Line line = lines.take();
            const std::string_view rule = trimmed(line.text);
            const std::string_view title = std::exchange(above, rule);
            if (isRuleOf("=~*", rule) && !isAmongStars(rule, title) &&
                !isAmongStars(rule, trimmed(lines.peek().text)))
                text.drop(line.text);
            else if (rule.starts_with("**") && isRuleOf("*", rule) && hasWord(title))
                text.doubt(line,
                           "this line was read as the first row; if it underlines the title, remove it");
            else if (isRuleOf("-_", rule) && hasWord(title) && !paragraph.couldBeRow(title) && !lines.atEnd())
                settleDashes(text, title, line, lines.peek().text, paragraph);
        } while (lines.peek().number < end.peek().number);
    }
}

} // namespace triptych
