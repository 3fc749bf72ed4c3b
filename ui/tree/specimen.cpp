#include "ui/tree/specimen.h"

#include <deque>
#include <mutex>

namespace triptych::ui {

struct Specimen::Skeletons {
    std::mutex mutex;
    std::deque<std::shared_ptr<const tree::Skeleton>> newestFirst;
};

Specimen::Specimen(tree::Tree grown) : tree_(std::move(grown)), skeletons_(std::make_shared<Skeletons>()) {}

QRect Specimen::extentAt(int season) const {
    const tree::Census& census = history().censuses[season];
    return {QPoint(census.left - 1, -census.top - 1), QPoint(census.right + 1, 0)};
}

std::shared_ptr<const tree::Skeleton> Specimen::skeletonAt(int season) const {
    constexpr std::size_t mostKept = 12;
    const std::scoped_lock lock(skeletons_->mutex);
    auto& kept = skeletons_->newestFirst;
    if (const auto found = std::ranges::find(kept, season, &tree::Skeleton::season); found != kept.end())
        return *found;
    kept.push_front(std::make_shared<const tree::Skeleton>(history(), season));
    kept.resize(std::min(kept.size(), mostKept));
    return kept.front();
}

} // namespace triptych::ui
