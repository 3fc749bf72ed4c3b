#include "ui/tree/nursery.h"

namespace triptych::ui {

DerivedTree::Rules growingRules() {
    return {.work =
                [](const TreeOrder& order, const DerivedTree::Task& task) {
                    const auto [status, grown] = tree::grow(order.first, order.second, task.budget,
                                                            [&](int season) { task.report(season); });
                    return GrownTree{Specimen(grown), status == Status::Optimal};
                },
            .isTimed = false,
            .isFinal = &GrownTree::isWhole,
            .keepTheBetter =
                keepTheFurther([](const GrownTree& grown) { return grown.specimen.lastSeason(); }),
            .bytes = [](const TreeOrder&,
                        const GrownTree& grown) { return 3 * grown.specimen.history().bytes() / 2; }};
}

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
        tree_ = growth->specimen;
    // The old tree bridges a quick regrowth without a flicker, but must not pass for the new one.
    else if (!isGrowing() || (progress() && tree_.history().recipe != recipe))
        tree_ = Specimen(tree::grow(recipe, 0).tree);
}

} // namespace triptych::ui
