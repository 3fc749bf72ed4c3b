#include "core/common/saved_file.h"

#include "core/common/json_line.h"
#include "core/common/text.h"
#include "core/common/text_decoding.h"
#include "core/common/unwrapped_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace triptych {
namespace {

/// Keys included.
std::size_t countValues(const Json& value) {
    std::size_t count = 1 + (value.is_object() ? value.size() : 0);
    if (value.is_structured())
        for (const Json& part : value)
            count += countValues(part);
    return count;
}

std::length_error tooLargeToSave() {
    return std::length_error(
        "The document is larger than the limit of 64 MiB, and could not be opened again. "
        "Remove some of its puzzles.");
}

} // namespace

SavedValue SavedValue::parse(std::string_view bytes, const SavedKind& kind) {
    SavedValue root = parseJson(bytes, kind.listLimits);
    const SavedValue format = root["format"];
    const int number = format.integer(1, std::numeric_limits<int>::max());
    const bool isOfKind = !root.find("kind") || root["kind"].text() == kind.name;
    if (isOfKind && number > kind.newestFormat)
        throw format.error(
            fmt::format("this document has format {}, from a newer Triptych; this one reads up to "
                        "format {}",
                        number, kind.newestFormat));
    if (const std::string found = root["kind"].text(); found != kind.name)
        throw root["kind"].error(
            fmt::format("this document is of kind {}, not '{}'", inQuotes(found), kind.name));
    return root;
}

std::string readPuzzleName(const SavedValue& puzzle) {
    constexpr std::size_t longestInBytes = 3 * longestPuzzleName;
    const auto value = puzzle.find("name");
    std::string name = value ? value->text() : std::string();
    if (name.size() > longestInBytes)
        throw value->error("a name has a limit of " + std::to_string(longestInBytes) + " bytes");
    return name;
}

bool holdsSavedFile(std::string_view bytes) {
    // A document has this byte in every encoding, so most other files need no decoding here.
    if (!isOneOf('{', bytes) || !isOneOf('"', bytes))
        return false;
    const UnwrappedText unwrapped(bytes, UnwrappedText::Syntax::Structured);
    const std::string_view text = trimmed(unwrapped.text());
    return text.starts_with('{') && trimmed(text.substr(1)).starts_with('"') &&
           (hasPart(text, "\"format\"") || hasPart(text, "\"kind\""));
}

std::string kindOfSavedFile(std::string_view bytes, std::span<const std::string> known) {
    const SavedValue kind = SavedValue::parseJson(bytes)["kind"];
    if (std::ranges::find(known, kind.text()) == known.end())
        throw kind.error("there is no puzzle of kind " + inQuotes(kind.text()));
    return kind.text();
}

std::string writeSavedFile(std::string_view kind, int format, Json body) {
    Json document{{"format", format}, {"kind", kind}};
    for (const auto& field : body.items())
        document[field.key()] = std::move(field.value());
    if (countValues(document) > maxJsonValues)
        throw tooLargeToSave();
    // Escaped, text comes back unchanged through decodeText(), which cleans up odd spaces.
    constexpr bool asciiOnly = true;
    constexpr int onOneLine = -1;
    for (const int indent : {2, onOneLine}) {
        std::string text = document.dump(indent, ' ', asciiOnly, Json::error_handler_t::replace) + '\n';
        if (text.size() <= maxFileBytes)
            return text;
    }
    throw tooLargeToSave();
}

void checkSavedSize(std::size_t leastBytes) {
    if (leastBytes > maxFileBytes)
        throw tooLargeToSave();
}

} // namespace triptych
