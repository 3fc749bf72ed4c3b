#pragma once

#include "core/common/grid.h"
#include "core/common/input_error.h"
#include "core/common/json_place.h"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace triptych {

/// What must be known of one kind of `.triptych` document before it is parsed.
struct SavedKind {
    std::string_view name;
    /// Each kind numbers its formats by itself, from 1. A newer document is refused, since what is new in it
    /// would be dropped without a word.
    int newestFormat = 1;
    std::vector<ListLimit> listLimits;
};

/// A value in a `.triptych` document, or in other JSON. Every getter throws an InputError at the value's
/// place if it is missing, of another type or out of range.
class SavedValue {
public:
    /// Reads a document, and checks its `kind`, its `format` and its size.
    static SavedValue parse(std::string_view bytes, const SavedKind& kind);
    /// Reads the object that another program wrote, which may stand among other text.
    static SavedValue parseForeign(std::string_view bytes, std::span<const ListLimit> limits);

    SavedValue operator[](const std::string& key) const;
    std::optional<SavedValue> find(const std::string& key) const;
    std::vector<SavedValue> items(std::size_t limit) const;

    bool isList() const;
    bool boolean() const;
    int integer(int lowest, int highest) const;
    double number() const;
    std::string text() const;
    /// Written as a string, since many JSON tools round numbers above 2^53.
    std::uint64_t seed() const;
    /// `[x, y]`, inside `size`.
    Cell cell(Size size) const;

    /// At the value, or so many bytes into it.
    InputError error(const std::string& message, std::size_t inside = 0) const;

private:
    struct Parsed;
    SavedValue(std::shared_ptr<const Parsed> file, const nlohmann::json& value, std::string path);

    std::shared_ptr<const Parsed> file_;
    const nlohmann::json* value_;
    std::string path_;
};

/// In UTF-16 code units, as a text field counts them.
inline constexpr int longestPuzzleName = 80;
/// The optional `name` of a house or a board.
std::string readPuzzleName(const SavedValue& puzzle);

/// Whether the bytes begin like a document, whole or not. May throw InputError, as decodeText() does.
bool holdsSavedFile(std::string_view bytes);

/// A document's `kind`, which must be one of `known`, found without parsing the rest. Throws InputError.
std::string kindOfSavedFile(std::string_view bytes, std::span<const std::string> known);

/// A document with the fields of `body` after `format` and `kind`. Give the lowest `format` that holds all of
/// `body`, so that older releases open whatever they can open whole. Throws std::length_error, with a
/// sentence for the user, rather than write what could not be opened again.
std::string writeSavedFile(std::string_view kind, int format, nlohmann::ordered_json body);

/// Throws the same for a document that is known to need so many bytes, before it is built.
void checkSavedSize(std::size_t leastBytes);

} // namespace triptych
