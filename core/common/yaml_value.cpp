#include "core/common/yaml_value.h"

#include "core/common/unwrapped_text.h"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <deque>
#include <map>
#include <sstream>
#include <tuple>

namespace triptych {

struct YamlNode {
    enum class Kind { Empty, Scalar, List, Mapping };

    Kind kind = Kind::Empty;
    int offset = 0;
    std::string text;
    /// In a mapping, keys and values by turns.
    std::vector<int> children;
};

namespace {

constexpr std::size_t deepestYaml = 32;
constexpr auto nestedTooDeep = "values nest deeper than the limit of 32";

/// YAML takes no tabs for an indent, not even those before the whole text. Spaces keep every place.
std::string withIndentOfSpaces(std::string yaml) {
    const std::string indent = yaml.substr(0, yaml.find_first_not_of(" \t"));
    for (LineReader lines(yaml); isOneOf('\t', indent) && !lines.atEnd();)
        if (const std::string_view line = lines.take().text; line.starts_with(indent))
            std::fill_n(yaml.begin() + (line.data() - yaml.data()), indent.size(), ' ');
    return yaml;
}

/// Builds the tree from the parser's events. yaml-cpp's own tree takes ten times the memory, and has no
/// limits.
class YamlBuilder : public YAML::EventHandler {
public:
    YamlBuilder(const UnwrappedText& text, std::size_t start) : text_(text), start_(start) {}

    std::deque<YamlNode> build() && {
        std::istringstream stream(withIndentOfSpaces(text_.text().substr(start_)));
        try {
            YAML::Parser(stream).HandleNextDocument(*this);
        } catch (const YAML::Exception& error) {
            const std::string_view before =
                std::string_view(text_.text()).substr(0, offsetOf(error.mark) + 1);
            throw errorAt(error.mark, isOneOf('\t', before.substr(before.rfind('\n') + 1))
                                          ? "this is not valid YAML, which indents with spaces and not tabs"
                                          : "this is not valid YAML");
        }
        if (nodes_.empty())
            nodes_.emplace_back();
        return std::move(nodes_);
    }

private:
    using Kind = YamlNode::Kind;
    using Style = YAML::EmitterStyle::value;

    struct Opened {
        int node;
        YAML::anchor_t anchor;
        std::size_t valuesBefore;
    };
    struct Anchored {
        int node;
        std::size_t values;
    };

    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        open(Kind::Empty, mark, anchor);
        close();
    }
    void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                  const std::string& value) override {
        open(Kind::Scalar, mark, anchor);
        nodes_.back().text = value;
        close();
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor, Style) override {
        open(Kind::List, mark, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor, Style) override {
        open(Kind::Mapping, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchored_.find(anchor);
        if (found == anchored_.end())
            throw errorAt(mark, "this alias stands inside the value that it names");
        attach(found->second.node, found->second.values, mark);
    }

    void open(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        if (opened_.size() == deepestYaml)
            throw errorAt(mark, nestedTooDeep);
        const Opened opened{static_cast<int>(nodes_.size()), anchor, values_};
        nodes_.push_back({kind, static_cast<int>(offsetOf(mark))});
        attach(opened.node, 1, mark);
        opened_.push_back(opened);
    }

    void close() {
        if (const Opened& last = opened_.back(); last.anchor != YAML::NullAnchor)
            anchored_[last.anchor] = {last.node, values_ - last.valuesBefore};
        opened_.pop_back();
    }

    void attach(int node, std::size_t values, const YAML::Mark& mark) {
        values_ += values;
        if (values_ > maxYamlValues)
            throw errorAt(mark, fmt::format("the text has more values than the limit of {}", maxYamlValues));
        if (!opened_.empty())
            nodes_[opened_.back().node].children.push_back(node);
    }

    std::size_t offsetOf(const YAML::Mark& mark) const {
        return std::min(start_ + std::max(mark.pos, 0), text_.text().size());
    }
    InputError errorAt(const YAML::Mark& mark, const std::string& message) const {
        return text_.errorAt(offsetOf(mark), message);
    }

    const UnwrappedText& text_;
    std::size_t start_;
    std::deque<YamlNode> nodes_;
    std::vector<Opened> opened_;
    std::map<YAML::anchor_t, Anchored> anchored_;
    std::size_t values_ = 0;
};

/// Brackets that follow no colon may turn out to be a key, so the parser stores all that is in them before
/// it reports any of it. Their limits must be kept beforehand.
void refuseLargeBrackets(const UnwrappedText& unwrapped, std::size_t start) {
    constexpr std::size_t longestPossibleKey = std::size_t{1} << 20;
    const std::string_view text = unwrapped.text();
    std::size_t depth = 0;
    std::size_t keyDepth = 0;
    std::size_t keyOffset = 0;
    char previous = ',';
    for (std::size_t at = start; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '#' && (at == 0 || isSpacing(text[at - 1]))) {
            at = std::min(text.find('\n', at), text.size());
        } else if (isOneOf(c, "\"'") && isOneOf(previous, "[{,:")) {
            at = std::min(text.find(c, at + 1), text.size());
        } else if (c == '[' || c == '{') {
            if (++depth > deepestYaml)
                throw unwrapped.errorAt(at, nestedTooDeep);
            if (keyDepth == 0 && previous != ':')
                std::tie(keyDepth, keyOffset) = std::pair(depth, at);
        } else if ((c == ']' || c == '}') && depth > 0) {
            if (depth == keyDepth)
                keyDepth = 0;
            --depth;
        }
        if (keyDepth > 0 && at - keyOffset > longestPossibleKey)
            throw unwrapped.errorAt(keyOffset, "these brackets hold more than the limit of 1 MiB");
        previous = isSpacing(c) ? previous : c;
    }
}

std::size_t startOfYaml(std::string_view text, std::initializer_list<std::string_view> keys) {
    for (LineReader lines(text); !lines.atEnd();) {
        const std::string_view line = lines.take().text;
        if (trimmed(line).starts_with('{') ||
            std::ranges::any_of(keys, [line](std::string_view key) { return hasYamlKey(line, key); }))
            return line.data() - text.data();
    }
    return 0;
}

} // namespace

bool hasYamlKey(std::string_view text, std::string_view key) {
    constexpr std::string_view padding = " \t\"'";
    for (std::size_t at = 0; (at = text.find(key, at)) != std::string_view::npos; at += key.size()) {
        const std::size_t before = text.substr(0, at).find_last_not_of(padding);
        const std::size_t after = text.find_first_not_of(padding, at + key.size());
        if ((before == std::string_view::npos || isOneOf(text[before], "\n{,")) &&
            after != std::string_view::npos && text[after] == ':')
            return true;
    }
    return false;
}

struct YamlValue::Parsed {
    Parsed(std::string_view bytes, std::initializer_list<std::string_view> keys)
        : text(bytes, UnwrappedText::Syntax::Json) {
        if (text.text().size() > maxYamlBytes)
            throw text.errorAt(maxYamlBytes, "this goes on past the limit of 16 MiB for YAML");
        const std::size_t start = startOfYaml(text.text(), keys);
        refuseLargeBrackets(text, start);
        nodes = YamlBuilder(text, start).build();
    }

    UnwrappedText text;
    /// The root first.
    std::deque<YamlNode> nodes;
};

YamlValue YamlValue::parse(std::string_view bytes, std::initializer_list<std::string_view> keys) {
    return {std::make_shared<const Parsed>(bytes, keys), 0};
}

const std::vector<int>& YamlValue::keysAndValues() const {
    if (file_->nodes[node_].kind != YamlNode::Kind::Mapping && !isEmpty())
        throw error("expected lines of 'name: value' here");
    return file_->nodes[node_].children;
}

YamlValue YamlValue::operator[](std::string_view key) const {
    if (auto value = find(key))
        return std::move(*value);
    throw error(fmt::format("'{}' is missing here", key));
}

std::optional<YamlValue> YamlValue::find(std::string_view key) const {
    const std::vector<int>& children = keysAndValues();
    std::optional<YamlValue> found;
    for (std::size_t at = 0; at + 1 < children.size(); at += 2) {
        if (file_->nodes[children[at]].text != key)
            continue;
        if (found)
            throw YamlValue(file_, children[at]).error(fmt::format("'{}' is given twice", key));
        found = YamlValue(file_, children[at + 1]);
    }
    return found;
}

std::vector<std::pair<YamlValue, YamlValue>> YamlValue::members() const {
    const std::vector<int>& children = keysAndValues();
    std::vector<std::pair<YamlValue, YamlValue>> members;
    for (std::size_t at = 0; at + 1 < children.size(); at += 2)
        members.emplace_back(YamlValue(file_, children[at]), YamlValue(file_, children[at + 1]));
    return members;
}

std::vector<YamlValue> YamlValue::items() const {
    if (file_->nodes[node_].kind != YamlNode::Kind::List && !isEmpty())
        throw error("expected a list here");
    std::vector<YamlValue> items;
    for (const int child : file_->nodes[node_].children)
        items.push_back({file_, child});
    return items;
}

bool YamlValue::isEmpty() const {
    return file_->nodes[node_].kind != YamlNode::Kind::Scalar && file_->nodes[node_].children.empty();
}

const std::string& YamlValue::text() const {
    if (file_->nodes[node_].kind != YamlNode::Kind::Scalar)
        throw error("expected a number or a word here");
    return file_->nodes[node_].text;
}

int YamlValue::integer(std::string_view what, int lowest, int highest) const {
    const auto number = parseWhole(text(), highest);
    if (!number || *number < lowest)
        throw error(fmt::format("{} must be a whole number from {} to the limit of {}, not {}", what, lowest,
                                highest, inQuotes(text())));
    return *number;
}

InputError YamlValue::error(const std::string& message) const {
    return file_->text.errorAt(file_->nodes[node_].offset, message);
}

} // namespace triptych
