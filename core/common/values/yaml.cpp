#include "core/common/values/value_tree.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <tuple>

namespace triptych {
namespace {

/// YAML takes no tabs for an indent, not even those before the whole text. Spaces keep every place.
std::string withIndentOfSpaces(std::string yaml) {
    const std::string indent = yaml.substr(0, yaml.find_first_not_of(" \t"));
    for (LineReader lines(yaml); isOneOf('\t', indent) && !lines.atEnd();)
        if (const std::string_view line = lines.take().text; line.starts_with(indent))
            std::fill_n(yaml.begin() + (line.data() - yaml.data()), indent.size(), ' ');
    return yaml;
}

class YamlBuilder : public YAML::EventHandler {
public:
    /// Reads the tree's source from `start` on.
    YamlBuilder(ValueTree& tree, std::size_t start)
        : tree_(tree), text_(tree.source().text()), start_(start) {}

    void build() && {
        std::istringstream stream(withIndentOfSpaces(std::string(text_.substr(start_))));
        try {
            YAML::Parser(stream).HandleNextDocument(*this);
        } catch (const YAML::Exception& error) {
            const std::string_view before = text_.substr(0, offsetOf(error.mark) + 1);
            throw tree_.source().errorAt(
                offsetOf(error.mark), isOneOf('\t', before.substr(before.rfind('\n') + 1))
                                          ? "this is not valid YAML, which indents with spaces and not tabs"
                                          : "this is not valid YAML");
        }
        if (tree_.size() == 0)
            tree_.add(Kind::Empty, 0);
    }

private:
    using Kind = ValueTree::Kind;
    using Style = YAML::EmitterStyle::value;

    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        anchored_[anchor] = tree_.size();
        tree_.add(Kind::Empty, offsetOf(mark));
    }
    void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                  const std::string& value) override {
        anchored_[anchor] = tree_.size();
        tree_.add(Kind::Plain, offsetOf(mark), value);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor, Style) override {
        open(Kind::List, mark, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor, Style) override {
        open(Kind::Object, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchored_.find(anchor);
        if (found == anchored_.end())
            throw tree_.source().errorAt(offsetOf(mark), "this alias stands inside the value that it names");
        tree_.repeat(found->second, offsetOf(mark));
    }

    void open(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        opened_.emplace_back(anchor, tree_.size());
        tree_.open(kind, offsetOf(mark));
    }
    void close() {
        tree_.close();
        anchored_[opened_.back().first] = opened_.back().second;
        opened_.pop_back();
    }

    std::size_t offsetOf(const YAML::Mark& mark) const {
        return std::min(start_ + std::max(mark.pos, 0), text_.size());
    }

    ValueTree& tree_;
    std::string_view text_;
    std::size_t start_;
    /// A value can be named by its anchor once it is whole.
    std::vector<std::pair<YAML::anchor_t, ValueTree::Index>> opened_;
    std::map<YAML::anchor_t, ValueTree::Index> anchored_;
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
            if (++depth > ValueTree::deepest)
                throw unwrapped.errorAt(at, ValueTree::nestedTooDeep);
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

SavedValue SavedValue::parseYaml(std::string_view bytes, std::initializer_list<std::string_view> keys) {
    const auto tree = std::make_shared<ValueTree>(bytes, maxYamlValues);
    const UnwrappedText& source = tree->source();
    if (source.text().size() > maxYamlBytes)
        throw source.errorAt(maxYamlBytes, "this goes on past the limit of 16 MiB for YAML");
    const std::size_t start = startOfYaml(source.text(), keys);
    refuseLargeBrackets(source, start);
    YamlBuilder(*tree, start).build();
    return {tree, 0};
}

} // namespace triptych
