#pragma once

#include "ui/frame/derived.h"
#include "ui/tree/specimen.h"
#include "ui/tree/tree_document.h"

namespace triptych::ui {

/// A recipe, and how many seasons to grow it.
using TreeOrder = std::pair<tree::Recipe, int>;

struct GrownTree {
    Specimen specimen;
    /// It has all the seasons that were ordered.
    bool isWhole = false;
};

/// Its progress is the last season grown.
using DerivedTree = Derived<TreeOrder, GrownTree, int>;
DerivedTree::Rules growingRules();

/// The document's tree.
class Nursery : public DerivedTree {
public:
    explicit Nursery(const TreeDocument& document);

    /// While isGrowing(), the tree before or a bare trunk.
    const Specimen& current() const { return tree_; }
    bool isGrowing() const { return isDue(); }
    bool isFullGrown() const { return !isGrowing() && tree_.lastSeason() == seasonsOrdered(); }
    int seasonsOrdered() const { return document_.state().seasons; }
    int seasonsSoFar() const { return progress() ? *progress() : 0; }

private:
    void catchUp();

    const TreeDocument& document_;
    Specimen tree_;
};

} // namespace triptych::ui
