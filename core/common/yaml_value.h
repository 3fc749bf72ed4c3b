#pragma once

#include "core/common/input_error.h"

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace triptych {

/// YAML takes far longer to read than anything else.
inline constexpr std::size_t maxYamlBytes = std::size_t{16} << 20;
/// Keys included, and an alias as all that it stands for.
inline constexpr std::size_t maxYamlValues = 4'000'000;

/// Whether a decoded text has `key:` at the start of a line or in braces, with or without quotes.
bool hasYamlKey(std::string_view text, std::string_view key);

/// A value in a YAML text. Every getter throws an InputError at the value's place if it is missing or of
/// another type. Tags are ignored, and an empty value serves as an empty list or mapping.
class YamlValue {
public:
    /// Reads from the first line that has one of `keys`, which passes over a title.
    static YamlValue parse(std::string_view bytes, std::initializer_list<std::string_view> keys);

    YamlValue operator[](std::string_view key) const;
    std::optional<YamlValue> find(std::string_view key) const;
    /// The keys and values of a mapping, as they were written.
    std::vector<std::pair<YamlValue, YamlValue>> members() const;
    std::vector<YamlValue> items() const;

    bool isEmpty() const;
    const std::string& text() const;
    /// `what` names the number in the message.
    int integer(std::string_view what, int lowest, int highest) const;

    InputError error(const std::string& message) const;

private:
    struct Parsed;
    YamlValue(std::shared_ptr<const Parsed> file, int node) : file_(std::move(file)), node_(node) {}

    const std::vector<int>& keysAndValues() const;

    std::shared_ptr<const Parsed> file_;
    int node_;
};

} // namespace triptych
