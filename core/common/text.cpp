#include "core/common/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace triptych {
namespace {

std::string_view firstCharacters(std::string_view text, int count) {
    std::size_t end = 0;
    while (end < text.size() && (continuesCharacter(text[end]) || count-- > 0))
        ++end;
    return text.substr(0, end);
}

bool isControl(char c) {
    return static_cast<unsigned char>(c) < ' ' || c == 0x7F;
}

} // namespace

bool Line::isBlank() const {
    return trimmed(text).empty();
}

InputError Line::errorAt(std::size_t offset, const std::string& message) const {
    const std::string_view before = text.substr(0, offset);
    const auto characters = std::ssize(before) - std::ranges::count_if(before, continuesCharacter);
    return {number, static_cast<int>(characters) + 1, message};
}

InputError Line::errorAt(std::string_view part, const std::string& message) const {
    return errorAt(static_cast<std::size_t>(part.data() - text.data()), message);
}

Line LineReader::take() {
    const Line line = peek();
    if (!atEnd()) {
        rest_.remove_prefix(std::min(rest_.size(), line.text.size() + 1));
        ++number_;
    }
    return line;
}

void LineReader::skipBlankLines() {
    while (!atEnd() && peek().isBlank())
        take();
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view takeWord(std::string_view& rest, std::string_view separators) {
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(separators)));
    const std::string_view word = rest.substr(0, rest.find_first_of(separators));
    rest.remove_prefix(word.size());
    return word;
}

std::string describeCharacter(std::string_view text) {
    if (text.empty())
        return "the end of the line";
    if (text.front() == '\t')
        return "a tab";
    if (text.front() == ' ')
        return "a space";
    if (isControl(text.front()))
        return fmt::format("control character {}", static_cast<int>(text.front()));
    return inQuotes(firstCharacters(text, 1));
}

std::string inQuotes(std::string_view text) {
    std::string shown(firstCharacters(text, 30));
    std::ranges::replace_if(shown, isControl, ' ');
    return fmt::format("'{}{}'", shown, shown.size() < text.size() ? "..." : "");
}

std::string counted(long long count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace triptych
