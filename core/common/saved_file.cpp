#include "core/common/saved_file.h"

#include "core/common/text.h"
#include "core/common/text_decoding.h"
#include "core/common/unwrapped_text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

namespace triptych {
namespace {

nlohmann::json parseJson(std::string_view text, std::span<const ListLimit> limits) {
    if (trimmed(text).empty())
        throw InputError(1, 1, "the file is empty");
    refuseOversized(text, limits);
    try {
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::parse_error& error) {
        throw errorAtOffset(text, error.byte - 1,
                            error.byte > text.size() ? "the document is cut short"
                                                     : "this is not valid JSON");
    } catch (const nlohmann::json::out_of_range&) {
        throw InputError(1, 1, "the document holds a number that is too large");
    }
}

/// Takes off the words and marks round an object. Blanks keep it in its place. Empty if there are none.
std::string objectAlone(std::string_view text) {
    const auto hasKeyAfter = [text](std::size_t brace) {
        const std::size_t next = text.find_first_not_of(" \t\n", brace + 1);
        return next != std::string_view::npos && text[next] == '"';
    };
    std::size_t begin = text.find('{');
    while (begin != std::string_view::npos && !hasKeyAfter(begin))
        begin = text.find('{', begin + 1);
    if (begin == std::string_view::npos)
        return {};
    // An object that was cut short has quotes after its last brace.
    const std::size_t last = text.rfind('}');
    const bool isWhole = last != std::string_view::npos && last > begin && !isOneOf('"', text.substr(last));
    const std::string_view upToEnd = isWhole ? text.substr(0, last + 1) : text;
    if (begin == 0 && trimmed(text).size() <= upToEnd.size())
        return {};
    std::string blanked(upToEnd);
    std::ranges::replace_if(std::span(blanked).first(begin), [](char c) { return c != '\n'; }, ' ');
    return blanked;
}

bool isWithinLimits(std::string_view json) {
    try {
        refuseOversized(json, {});
        return true;
    } catch (const InputError&) {
        return false;
    }
}

std::length_error tooLargeToSave() {
    return std::length_error(
        "The document is larger than the limit of 64 MiB, and could not be opened again. "
        "Remove some of its puzzles.");
}

} // namespace

struct SavedValue::Parsed {
    Parsed(std::string_view bytes, std::span<const ListLimit> limits, bool isForeign = false)
        : text(bytes, UnwrappedText::Syntax::Json), object(isForeign ? objectAlone(text.text()) : ""),
          root(text.read([&](LineReader) { return parseJson(json(), limits); })) {}

    std::string_view json() const { return object.empty() ? text.text() : object; }

    UnwrappedText text;
    std::string object;
    nlohmann::json root;
};

SavedValue::SavedValue(std::shared_ptr<const Parsed> file, const nlohmann::json& value, std::string path)
    : file_(std::move(file)), value_(&value), path_(std::move(path)) {}

SavedValue SavedValue::parse(std::string_view bytes, const SavedKind& kind) {
    const auto file = std::make_shared<const Parsed>(bytes, kind.listLimits);
    SavedValue root(file, file->root, "");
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

SavedValue SavedValue::parseForeign(std::string_view bytes, std::span<const ListLimit> limits) {
    const auto file = std::make_shared<const Parsed>(bytes, limits, true);
    return {file, file->root, ""};
}

SavedValue SavedValue::operator[](const std::string& key) const {
    if (auto value = find(key))
        return std::move(*value);
    throw error(fmt::format("the field \"{}\" is missing", key));
}

std::optional<SavedValue> SavedValue::find(const std::string& key) const {
    if (!value_->is_object())
        throw error("expected an object in { }");
    const auto found = value_->find(key);
    if (found == value_->end())
        return std::nullopt;
    return SavedValue(file_, *found, path_ + '/' + key);
}

std::vector<SavedValue> SavedValue::items(std::size_t limit) const {
    if (!value_->is_array())
        throw error("expected a list in [ ]");
    if (value_->size() > limit)
        throw error(fmt::format("this list has {} entries; the limit is {}", value_->size(), limit));
    std::vector<SavedValue> items;
    items.reserve(value_->size());
    for (const nlohmann::json& item : *value_)
        items.push_back({file_, item, fmt::format("{}/{}", path_, items.size())});
    return items;
}

bool SavedValue::isList() const {
    return value_->is_array();
}

bool SavedValue::boolean() const {
    if (!value_->is_boolean())
        throw error("expected true or false");
    return value_->get<bool>();
}

int SavedValue::integer(int lowest, int highest) const {
    if (!value_->is_number() || number() != std::floor(number()) || number() < lowest || number() > highest)
        throw error(fmt::format("expected a whole number from {} to the limit of {}", lowest, highest));
    return value_->get<int>();
}

double SavedValue::number() const {
    if (!value_->is_number())
        throw error("expected a number");
    return value_->get<double>();
}

std::string SavedValue::text() const {
    if (!value_->is_string())
        throw error("expected text in quotes");
    return value_->get<std::string>();
}

std::uint64_t SavedValue::seed() const {
    if (value_->is_number_unsigned())
        return value_->get<std::uint64_t>();
    if (const auto seed = value_->is_string() ? parseNumber<std::uint64_t>(text()) : std::nullopt)
        return *seed;
    throw error(fmt::format("expected a seed from 0 to {}", std::numeric_limits<std::uint64_t>::max()));
}

Cell SavedValue::cell(Size size) const {
    const auto pair = items(2);
    if (pair.size() != 2)
        throw error("expected a cell as [x, y]");
    return {pair[0].integer(0, size.width - 1), pair[1].integer(0, size.height - 1)};
}

InputError SavedValue::error(const std::string& message, std::size_t inside) const {
    return file_->text.errorAt(offsetOfValue(file_->json(), path_).value_or(0) + inside, message);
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
    const UnwrappedText unwrapped(bytes, UnwrappedText::Syntax::Json);
    const std::string_view text = trimmed(unwrapped.text());
    return text.starts_with('{') && trimmed(text.substr(1)).starts_with('"') &&
           (text.find("\"format\"") != std::string_view::npos ||
            text.find("\"kind\"") != std::string_view::npos);
}

std::string kindOfSavedFile(std::string_view bytes, std::span<const std::string> known) {
    const UnwrappedText unwrapped(bytes, UnwrappedText::Syntax::Json);
    return unwrapped.read([&](LineReader) {
        const std::string_view text = unwrapped.text();
        const auto offset = offsetOfValue(text, "/kind");
        std::string_view value = text.substr(offset.value_or(text.size()));
        const std::string_view kind = value.starts_with('"') ? takeWord(value, "\"") : "";
        if (std::ranges::find(known, kind) != known.end())
            return std::string(kind);
        // Broken JSON is the likelier cause, and the one to mend first.
        parseJson(text, {});
        throw errorAtOffset(text, offset.value_or(0),
                            offset ? "there is no puzzle of kind " + inQuotes(kind)
                                   : "the field \"kind\" is missing");
    });
}

std::string writeSavedFile(std::string_view kind, int format, nlohmann::ordered_json body) {
    nlohmann::ordered_json document{{"format", format}, {"kind", kind}};
    for (const auto& field : body.items())
        document[field.key()] = std::move(field.value());
    // Escaped, text comes back unchanged through decodeText(), which cleans up odd spaces.
    constexpr bool asciiOnly = true;
    constexpr int onOneLine = -1;
    for (const int indent : {2, onOneLine}) {
        std::string text =
            document.dump(indent, ' ', asciiOnly, nlohmann::json::error_handler_t::replace) + '\n';
        if (text.size() <= maxFileBytes && isWithinLimits(text))
            return text;
    }
    throw tooLargeToSave();
}

void checkSavedSize(std::size_t leastBytes) {
    if (leastBytes > maxFileBytes)
        throw tooLargeToSave();
}

} // namespace triptych
