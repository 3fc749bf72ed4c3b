#include "core/common/values/value_tree.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace triptych {
namespace {

/// The parser tells of a value when it has read its end, and the value began after the event before.
class JsonBuilder final : public nlohmann::json::json_sax_t {
public:
    /// `json` has the offsets of the tree's source.
    JsonBuilder(ValueTree& tree, const std::string& json) : tree_(tree), json_(json), stream_(json) {}

    void build() && {
        if (trimmed(json_).empty())
            throw InputError(1, 1, "the file is empty");
        nlohmann::json::sax_parse(stream_, this);
    }

    bool null() override { return add(Kind::Null, {}); }
    bool boolean(bool value) override { return add(Kind::Boolean, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) override { return add(Kind::Number, fmt::to_string(value)); }
    bool number_unsigned(std::uint64_t value) override { return add(Kind::Number, fmt::to_string(value)); }
    bool number_float(double value, const std::string&) override {
        return add(Kind::Number, fmt::format("{:.16e}", value));
    }
    bool string(std::string& value) override { return add(Kind::String, value); }
    bool key(std::string& value) override { return add(Kind::String, value); }
    bool binary(nlohmann::json::binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(Kind::Object); }
    bool start_array(std::size_t) override { return open(Kind::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t end, const std::string&, const nlohmann::json::exception& error) override {
        if (dynamic_cast<const nlohmann::json::out_of_range*>(&error))
            throw tree_.source().errorAt(takeOffset(), "this number is too large");
        throw tree_.source().errorAt(end - 1, end > json_.size() ? "the document is cut short"
                                                                 : "this is not valid JSON");
    }

private:
    using Kind = ValueTree::Kind;

    std::size_t takeOffset() {
        const std::size_t offset = json_.find_first_not_of(" \t\n,:", read_);
        read_ = json_.size() - std::max<std::streamsize>(0, stream_.rdbuf()->in_avail());
        return offset;
    }
    bool add(Kind kind, std::string_view text) {
        tree_.add(kind, takeOffset(), text);
        return true;
    }
    bool open(Kind kind) {
        tree_.open(kind, takeOffset());
        return true;
    }
    bool close() {
        takeOffset();
        tree_.close();
        return true;
    }

    ValueTree& tree_;
    std::string_view json_;
    std::istringstream stream_;
    std::size_t read_ = 0;
};

/// Takes off the words and marks round an object. Blanks keep it in its place.
std::string objectAlone(std::string_view text) {
    const auto hasKeyAfter = [text](std::size_t brace) {
        const std::size_t next = text.find_first_not_of(" \t\n", brace + 1);
        return next != std::string_view::npos && text[next] == '"';
    };
    std::size_t begin = text.find('{');
    while (begin != std::string_view::npos && !hasKeyAfter(begin))
        begin = text.find('{', begin + 1);
    if (begin == std::string_view::npos)
        return std::string(text);
    // An object that was cut short has quotes after its last brace.
    const std::size_t last = text.rfind('}');
    const bool isWhole = last != std::string_view::npos && last > begin && !isOneOf('"', text.substr(last));
    std::string blanked(isWhole ? text.substr(0, last + 1) : text);
    std::ranges::replace_if(std::span(blanked).first(begin), [](char c) { return c != '\n'; }, ' ');
    return blanked;
}

} // namespace

SavedValue SavedValue::parseJson(std::string_view bytes, std::span<const ListLimit> limits) {
    const auto tree = std::make_shared<ValueTree>(bytes, maxJsonValues, limits);
    JsonBuilder(*tree, tree->source().text()).build();
    return {tree, 0};
}

SavedValue SavedValue::parseForeign(std::string_view bytes, std::span<const ListLimit> limits) {
    const auto tree = std::make_shared<ValueTree>(bytes, maxJsonValues, limits);
    JsonBuilder(*tree, objectAlone(tree->source().text())).build();
    return {tree, 0};
}

} // namespace triptych
