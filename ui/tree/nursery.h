#pragma once

#include "core/tree/tree.h"
#include "ui/frame/derived.h"
#include "ui/tree/tree_document.h"

namespace triptych::ui {

/// A recipe, and how many seasons to grow it.
using TreeOrder = std::pair<tree::Recipe, int>;

/// The document's tree. Its progress is the last season grown.
class Nursery : public Derived<TreeOrder, tree::Growth, int> {
public:
    explicit Nursery(const TreeDocument& document);

    /// While isGrowing(), the tree before or a bare trunk.
    const tree::Tree& current() const { return tree_; }
    bool isGrowing() const { return isDue(); }
    bool isFullGrown() const { return !isGrowing() && tree_.lastSeason() == seasonsOrdered(); }
    int seasonsOrdered() const { return document_.state().seasons; }
    int seasonsSoFar() const { return progress() ? *progress() : 0; }

private:
    void catchUp();

    const TreeDocument& document_;
    tree::Tree tree_;
};

} // namespace triptych::ui
