#include "ui/tree/nursery.h"

#include "core/tree/history.h"

namespace triptych::ui {
namespace {

Nursery::Rules growingRules() {
    return {
        .work =
            [](const TreeOrder& order, const Nursery::Task& task) {
                return tree::grow(order.first, order.second, task.budget,
                                  [&](int season) { task.report(season); });
            },
        .isTimed = false,
        .isFinal = [](const tree::Growth& growth) { return growth.status == Status::Optimal; },
        .keepTheBetter =
            [](const TreeOrder&, tree::Growth& fresh, const tree::Growth& earlier) {
                if (earlier.tree.lastSeason() > fresh.tree.lastSeason())
                    fresh = earlier;
            },
        .bytes = [](const TreeOrder&, const tree::Growth& growth) { return growth.tree.history().bytes(); }};
}

} // namespace

Nursery::Nursery(const TreeDocument& document)
    : Derived(growingRules()), document_(document), tree_(tree::grow(document.state().recipe, 0).tree) {
    connect(&document, &DocumentBase::advanced, this, &Nursery::catchUp);
    // Made before anybody else can connect.
    connect(this, &DerivedBase::changed, this, &Nursery::catchUp);
    catchUp();
}

void Nursery::catchUp() {
    const tree::Recipe& recipe = document_.state().recipe;
    if (const auto growth = of({recipe, seasonsOrdered()}))
        tree_ = growth->tree;
    // The old tree bridges a quick regrowth without a flicker, but must not pass for the new one.
    else if (!isGrowing() || (progress() && tree_.history().recipe != recipe))
        tree_ = tree::grow(recipe, 0).tree;
}

} // namespace triptych::ui
