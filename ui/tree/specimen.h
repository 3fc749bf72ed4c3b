#pragma once

#include "core/tree/skeleton.h"
#include "core/tree/tree.h"

#include <QRect>

namespace triptych::ui {

/// The canvas counts rows downward and the tree upward; this turns either into the other.
constexpr Cell flipped(Cell place) {
    return {place.x, -place.y};
}

/// A grown tree, with the skeletons of the seasons that were last looked at. Copies share both, and any
/// thread may use them.
class Specimen {
public:
    explicit Specimen(tree::Tree grown);

    const tree::Tree& tree() const { return tree_; }
    const tree::History& history() const { return tree_.history(); }
    int lastSeason() const { return tree_.lastSeason(); }
    int seasonAt(double time) const { return std::min(static_cast<int>(time), lastSeason()); }
    /// The canvas's cells that it takes in a season, and one more all around.
    QRect extentAt(int season) const;
    std::shared_ptr<const tree::Skeleton> skeletonAt(int season) const;

    bool operator==(const Specimen& other) const { return &history() == &other.history(); }

private:
    struct Skeletons;

    tree::Tree tree_;
    std::shared_ptr<Skeletons> skeletons_;
};

} // namespace triptych::ui
