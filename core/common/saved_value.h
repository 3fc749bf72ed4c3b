#pragma once

#include "core/common/grid.h"
#include "core/common/input_error.h"

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace triptych {

class ValueTree;
struct SavedKind;

/// Strings, numbers, lists and objects, keys included. No document of 64 MiB that we indent has more.
inline constexpr std::size_t maxJsonValues = 6'000'000;
/// YAML takes far longer to read than anything else.
inline constexpr std::size_t maxYamlBytes = std::size_t{16} << 20;
/// An alias counts as all that it stands for.
inline constexpr std::size_t maxYamlValues = 4'000'000;

/// The most entries that any list of this name may have.
struct ListLimit {
    std::string_view key;
    std::size_t entries;
};

/// Whether a decoded text has `key:` at the start of a line or in braces, with or without quotes.
bool hasYamlKey(std::string_view text, std::string_view key);

/// A value in a `.triptych` document, or in another program's JSON or YAML. Every getter throws an InputError
/// at the value's place if it is missing, of another type or out of range.
class SavedValue {
public:
    /// Reads a document, and checks its `kind`, its `format` and its size.
    static SavedValue parse(std::string_view bytes, const SavedKind& kind);
    /// Reads a text that is all JSON.
    static SavedValue parseJson(std::string_view bytes, std::span<const ListLimit> limits = {});
    /// Reads the JSON object that another program wrote, which may stand among other text.
    static SavedValue parseForeign(std::string_view bytes, std::span<const ListLimit> limits);
    /// Reads from the first line that has one of `keys`, which passes over a title. Tags are ignored, a
    /// scalar serves as text or as a number, and an empty value as a list or an object.
    static SavedValue parseYaml(std::string_view bytes, std::initializer_list<std::string_view> keys);

    SavedValue operator[](std::string_view key) const;
    std::optional<SavedValue> find(std::string_view key) const;
    /// For fields that may be left out, and are then false, or an empty list.
    bool isSet(std::string_view key) const { return find(key) && (*this)[key].boolean(); }
    std::vector<SavedValue> itemsUnder(std::string_view key, std::size_t limit = maxJsonValues) const;
    /// The keys and values of an object, as they were written.
    std::vector<std::pair<SavedValue, SavedValue>> members() const;
    std::vector<SavedValue> items(std::size_t limit = maxJsonValues) const;

    bool isList() const;
    /// Whether it is a list or an object with nothing in it.
    bool isEmpty() const;
    bool boolean() const;
    /// `what` names the number in the message.
    int integer(int lowest, int highest, std::string_view what = {}) const;
    double number() const;
    std::string text() const;
    /// Written as a string, since many JSON tools round numbers above 2^53.
    std::uint64_t seed() const;
    /// `[x, y]`, inside `size`.
    Cell cell(Size size) const;

    /// At the value, or so many bytes into it.
    InputError error(const std::string& message, std::size_t inside = 0) const;

private:
    SavedValue(std::shared_ptr<const ValueTree> tree, std::uint32_t node)
        : tree_(std::move(tree)), node_(node) {}

    void expectObject() const;
    std::optional<double> asNumber() const;

    std::shared_ptr<const ValueTree> tree_;
    std::uint32_t node_;
};

} // namespace triptych
