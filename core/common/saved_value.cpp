#include "core/common/saved_value.h"

#include "core/common/values/value_tree.h"

#include <fmt/format.h>

#include <cmath>
#include <limits>

namespace triptych {

void SavedValue::expectObject() const {
    if (const ValueTree::Kind kind = (*tree_)[node_].kind;
        kind != ValueTree::Kind::Object && kind != ValueTree::Kind::Empty)
        throw error("expected an object, with a name for each value");
}

SavedValue SavedValue::operator[](std::string_view key) const {
    if (auto value = find(key))
        return std::move(*value);
    throw error(fmt::format("the field \"{}\" is missing", key));
}

std::optional<SavedValue> SavedValue::find(std::string_view key) const {
    expectObject();
    const ValueTree& tree = *tree_;
    std::optional<SavedValue> found;
    for (auto name = node_ + 1; name < tree[node_].next; name = tree[tree[name].next].next) {
        if (tree.textOf(name) != key)
            continue;
        if (found)
            throw SavedValue(tree_, name).error(fmt::format("the field \"{}\" is given twice", key));
        found = SavedValue(tree_, tree[name].next);
    }
    return found;
}

std::vector<std::pair<SavedValue, SavedValue>> SavedValue::members() const {
    expectObject();
    const ValueTree& tree = *tree_;
    std::vector<std::pair<SavedValue, SavedValue>> members;
    for (auto name = node_ + 1; name < tree[node_].next; name = tree[tree[name].next].next)
        members.emplace_back(SavedValue(tree_, name), SavedValue(tree_, tree[name].next));
    return members;
}

std::vector<SavedValue> SavedValue::items(std::size_t limit) const {
    const ValueTree& tree = *tree_;
    if (!isList() && tree[node_].kind != ValueTree::Kind::Empty)
        throw error("expected a list");
    std::vector<SavedValue> items;
    for (auto item = node_ + 1; item < tree[node_].next; item = tree[item].next) {
        if (items.size() == limit)
            throw error(fmt::format("this list has more entries than the limit of {}", limit));
        items.push_back({tree_, item});
    }
    return items;
}

std::vector<SavedValue> SavedValue::itemsUnder(std::string_view key, std::size_t limit) const {
    const auto list = find(key);
    return list ? list->items(limit) : std::vector<SavedValue>();
}

bool SavedValue::isList() const {
    return (*tree_)[node_].kind == ValueTree::Kind::List;
}

bool SavedValue::isEmpty() const {
    const ValueTree::Node& node = (*tree_)[node_];
    return node.kind == ValueTree::Kind::Empty ||
           ((isList() || node.kind == ValueTree::Kind::Object) && node.next == node_ + 1);
}

bool SavedValue::boolean() const {
    if ((*tree_)[node_].kind != ValueTree::Kind::Boolean)
        throw error("expected true or false");
    return tree_->textOf(node_) == "true";
}

std::optional<double> SavedValue::asNumber() const {
    const ValueTree::Kind kind = (*tree_)[node_].kind;
    if (kind != ValueTree::Kind::Number && kind != ValueTree::Kind::Plain)
        return std::nullopt;
    // Most are whole, and those are far quicker to read.
    if (const auto whole = parseNumber<int>(tree_->textOf(node_)))
        return *whole;
    return parseNumber<double>(tree_->textOf(node_));
}

int SavedValue::integer(int lowest, int highest, std::string_view what) const {
    const std::optional<double> value = asNumber();
    if (!value || *value != std::floor(*value) || *value < lowest || *value > highest)
        throw error(fmt::format("{}{} a whole number from {} to the limit of {}", what,
                                what.empty() ? "expected" : " must be", lowest, highest));
    return static_cast<int>(*value);
}

double SavedValue::number() const {
    if (const std::optional<double> value = asNumber())
        return *value;
    throw error("expected a number");
}

std::string SavedValue::text() const {
    if (const ValueTree::Kind kind = (*tree_)[node_].kind;
        kind != ValueTree::Kind::String && kind != ValueTree::Kind::Plain)
        throw error("expected text in quotes");
    return std::string(tree_->textOf(node_));
}

std::uint64_t SavedValue::seed() const {
    if (const auto seed = parseNumber<std::uint64_t>(tree_->textOf(node_)))
        return *seed;
    throw error(fmt::format("expected a seed from 0 to {}", std::numeric_limits<std::uint64_t>::max()));
}

Cell SavedValue::cell(Size size) const {
    const auto pair = items(2);
    if (pair.size() != 2)
        throw error("expected a cell as [x, y]");
    return {pair[0].integer(0, size.width - 1, "x"), pair[1].integer(0, size.height - 1, "y")};
}

InputError SavedValue::error(const std::string& message, std::size_t inside) const {
    return tree_->source().errorAt((*tree_)[node_].offset + inside, message);
}

} // namespace triptych
