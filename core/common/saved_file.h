#pragma once

#include "core/common/grid.h"
#include "core/common/input_error.h"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace triptych {

/// The version of the `.triptych` format that this release writes, and the newest that it reads.
inline constexpr int savedFormat = 1;

/// A value in a `.triptych` document. Every getter throws an InputError at the value's place if it is
/// missing, of another type or out of range.
class SavedValue {
public:
    /// Reads a document and checks its `format`.
    static SavedValue parse(std::string_view bytes);
    /// Also checks that it is of this `kind`.
    static SavedValue parse(std::string_view bytes, std::string_view kind);

    SavedValue operator[](const std::string& key) const;
    std::optional<SavedValue> find(const std::string& key) const;
    std::vector<SavedValue> items(std::size_t limit) const;

    bool boolean() const;
    int integer(int lowest, int highest) const;
    double number() const;
    std::string text() const;
    /// Written as a string, since many JSON tools round numbers above 2^53.
    std::uint64_t seed() const;
    /// `[x, y]`, inside `size`.
    Cell cell(Size size) const;

    InputError error(const std::string& message) const;

private:
    struct Parsed;
    SavedValue(std::shared_ptr<const Parsed> file, const nlohmann::json& value, std::string path);

    std::shared_ptr<const Parsed> file_;
    const nlohmann::json* value_;
    std::string path_;
};

/// Whether decoded text begins like a document, whole or not.
bool looksLikeSavedFile(std::string_view text);
/// The same for bytes that are not decoded yet. May throw InputError, as decodeText() does.
bool holdsSavedFile(std::string_view bytes);

/// A document with the fields of `body` after `format` and `kind`.
std::string writeSavedFile(std::string_view kind, const nlohmann::ordered_json& body);

} // namespace triptych
