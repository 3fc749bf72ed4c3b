#pragma once

#include "core/common/saved_value.h"

#include <nlohmann/json_fwd.hpp>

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

/// In UTF-16 code units, as a text field counts them.
inline constexpr int longestPuzzleName = 80;
/// The optional `name` of a house or a board.
std::string readPuzzleName(const SavedValue& puzzle);

/// Whether the bytes begin like a document, whole or not. May throw InputError, as decodeText() does.
bool holdsSavedFile(std::string_view bytes);

/// A document's `kind`, which must be one of `known`. Throws InputError.
std::string kindOfSavedFile(std::string_view bytes, std::span<const std::string> known);

/// A document with the fields of `body` after `format` and `kind`. Give the lowest `format` that holds all of
/// `body`, so that older releases open whatever they can open whole. Throws std::length_error, with a
/// sentence for the user, rather than write what could not be opened again.
std::string writeSavedFile(std::string_view kind, int format, nlohmann::ordered_json body);

/// Throws the same for a document that is known to need so many bytes, before it is built.
void checkSavedSize(std::size_t leastBytes);

} // namespace triptych
