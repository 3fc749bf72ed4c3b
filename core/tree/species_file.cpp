#include "core/tree/species_file.h"

#include "core/common/unwrapped_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace triptych::tree {
namespace {

/// Words, since a line with bars in it could be taken for a row of a table.
std::string_view wordFor(Glyph glyph) {
    return std::array{"upright", "left", "right", "flat"}[static_cast<int>(glyph)];
}

/// The word before a line's colon, in lower case, and what follows it.
std::pair<std::string, std::string_view> fieldOf(const Line& line) {
    const std::size_t colon = line.text.find_first_of(":=");
    if (colon == std::string_view::npos)
        return {};
    return {lowerCase(trimmed(line.text.substr(0, colon))), trimmed(line.text.substr(colon + 1))};
}

class PatternWords {
public:
    PatternWords(const Line& line, std::string_view words) : line_(line), rest_(words) {}

    bool isAtEnd() const { return consistsOf(rest_, separators); }

    Glyph glyph() {
        const std::string_view word = takeWord(rest_, separators);
        for (const Glyph each : allGlyphs)
            if (word == wordFor(each))
                return each;
        throw line_.errorAt(word, "expected a branch, one of upright, left, right and flat");
    }

    int number(const char* what, int lowest, int highest) {
        const std::string_view word = takeWord(rest_, separators);
        const auto value = parseNumber<int>(word.substr(word.starts_with('+')));
        if (!value || *value < lowest || *value > highest)
            throw line_.errorAt(word, fmt::format("expected {} from {} to {}", what, lowest, highest));
        return *value;
    }

    void requireEnd() const {
        if (!isAtEnd())
            throw line_.errorAt(trimmed(rest_), "a pattern ends with its weight");
    }

private:
    static constexpr std::string_view separators = " \t,;()";

    Line line_;
    std::string_view rest_;
};

void addPattern(Species& species, const Line& line, std::string_view text) {
    PatternWords words(line, text);
    const Glyph parent = words.glyph();
    Pattern pattern{{words.number("dx", -1, 1), words.number("dy", -1, 1)}, words.glyph()};
    if (!words.isAtEnd())
        pattern.weight = words.number("a weight", 1, Pattern::maxWeight);
    words.requireEnd();
    if (pattern.offset == Cell{})
        throw line.errorAt(text, "a pattern must lead to one of the eight neighbours");
    if (species.weightOf(parent, pattern.offset, pattern.offshoot) != 0)
        throw line.errorAt(text, "this pattern is there twice");
    species.setPattern(parent, pattern);
}

/// Null for any other word.
double Species::* amountNamed(std::string_view key) {
    return key == "light"   ? &Species::light
           : key == "share" ? &Species::share
           : key == "cost"  ? &Species::cost
                            : nullptr;
}

void setAmount(Species& species, double Species::* amount, const Line& line, std::string_view text) {
    std::string digits(text);
    std::ranges::replace(digits, ',', '.');
    Species probe = builtInSpecies().front().species;
    const auto value = parseNumber<double>(digits);
    if (!value)
        throw line.errorAt(text, "expected a number");
    species.*amount = probe.*amount = *value;
    if (const auto fault = faultOf(probe))
        throw line.errorAt(text, *fault);
}

/// A title has a word, and is no field that lacks its colon or has a slip in its name.
bool isSpeciesTitle(const Line& line) {
    if (!hasDigit(line.text))
        return true;
    std::string_view rest = line.text;
    const std::string first = lowerCase(takeWord(rest, " \t,;"));
    const auto isNumber = [](std::string_view text) {
        return hasDigit(text) && consistsOf(text, "0123456789.,; \t");
    };
    const auto namesGlyph = [&](Glyph glyph) { return hasPart(lowerCase(line.text), wordFor(glyph)); };
    return hasWord(line.text) && !isNumber(fieldOf(line).second) && !(amountNamed(first) && isNumber(rest)) &&
           std::ranges::none_of(allGlyphs, namesGlyph);
}

NamedSpecies readSpeciesLines(LineReader lines) {
    NamedSpecies named;
    std::optional<Line> head;
    std::set<std::string> given;
    for (lines.skipBlankLines(); !lines.atEnd(); lines.skipBlankLines()) {
        const Line line = lines.take();
        const auto [key, text] = fieldOf(line);
        const auto amount = amountNamed(key);
        if (key == "pattern") {
            addPattern(named.species, line, text);
        } else if (!amount && key != "species") {
            if (head || !isSpeciesTitle(line))
                throw line.errorAt(trimmed(line.text),
                                   "expected 'Species:', 'Light:', 'Share:', 'Cost:' or 'Pattern:'");
        } else if (!given.insert(key).second) {
            throw line.errorAt(trimmed(line.text), "a file holds one species, and this line is there twice");
        } else if (amount) {
            setAmount(named.species, amount, line, text);
        } else if (text.empty() || text.size() > maxSpeciesNameBytes) {
            throw line.errorAt(
                text, fmt::format("a name has a length of 1 to the limit of {}", maxSpeciesNameBytes));
        } else {
            named.name = text;
            head = line;
        }
    }
    if (!head)
        throw InputError(1, 1, "a species needs a line such as 'Species: oak'");
    if (const auto fault = faultOf(named.species))
        throw head->errorAt(0, *fault);
    return named;
}

} // namespace

Confidence confidenceInSpecies(std::string_view text) {
    std::set<std::string> keys;
    for (LineReader lines(text.substr(0, 4096)); !lines.atEnd();) {
        // Its last word, since the text may still be quoted or a list.
        const std::string key = fieldOf(lines.take()).first;
        keys.insert(key.substr(key.find_last_of(" \t>*`\"") + 1));
    }
    return keys.contains("species") && keys.contains("pattern") ? Confidence::Certain : Confidence::None;
}

NamedSpecies readSpeciesFile(std::string_view bytes) {
    return UnwrappedText(bytes).read(readSpeciesLines);
}

std::string writeSpeciesFile(const NamedSpecies& named) {
    const Species& species = named.species;
    std::string text = fmt::format("Species: {}\nLight: {}\nShare: {}\nCost: {}\n", named.name, species.light,
                                   species.share, species.cost);
    for (const Glyph parent : allGlyphs)
        for (const auto& [offset, offshoot, weight] : species.patternsOf(parent))
            text += fmt::format("Pattern: {:7} {:2} {:2} {:7} {}\n", wordFor(parent), offset.x, offset.y,
                                wordFor(offshoot), weight);
    return text;
}

} // namespace triptych::tree
