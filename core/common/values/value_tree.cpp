#include "core/common/values/value_tree.h"

#include <fmt/format.h>

namespace triptych {

void ValueTree::add(Kind kind, std::size_t offset, std::string_view text) {
    admitChild(1, offset);
    nodes_.push_back({kind, static_cast<std::uint32_t>(offset), size() + 1,
                      static_cast<std::uint32_t>(texts_.size()), static_cast<std::uint32_t>(text.size())});
    texts_ += text;
}

void ValueTree::open(Kind kind, std::size_t offset) {
    if (opened_.size() == deepest)
        throw source_.errorAt(offset, nestedTooDeep);
    Opened opened{size()};
    if (!opened_.empty() && nodes_[opened_.back().node].kind == Kind::Object &&
        opened_.back().children % 2 == 1)
        opened.key = opened_.back().lastChild;
    add(kind, offset);
    opened_.push_back(opened);
}

void ValueTree::close() {
    nodes_[opened_.back().node].next = size();
    opened_.pop_back();
}

void ValueTree::repeat(Index node, std::size_t offset) {
    // A long scalar costs its length whenever it is read.
    constexpr std::size_t bytesPerValue = 64;
    const Index end = nodes_[node].next;
    std::size_t values = 0;
    for (Index each = node; each < end; ++each)
        values += 1 + nodes_[each].textSize / bytesPerValue;
    admitChild(values, offset);
    for (const Index shift = size() - node; node < end; ++node)
        nodes_.emplace_back(nodes_[node]).next += shift;
}

void ValueTree::admitChild(std::size_t values, std::size_t offset) {
    values_ += values;
    if (values_ > mostValues_)
        throw source_.errorAt(offset,
                              fmt::format("the text has more values than the limit of {}", mostValues_));
    if (opened_.empty())
        return;
    Opened& parent = opened_.back();
    for (const auto& [key, entries] : limits_)
        if (parent.children == entries && parent.key && nodes_[parent.node].kind == Kind::List &&
            textOf(*parent.key) == key)
            throw source_.errorAt(nodes_[parent.node].offset,
                                  fmt::format("this list has more entries than the limit of {}", entries));
    ++parent.children;
    parent.lastChild = size();
}

} // namespace triptych
