#include "core/tree/story.h"

#include "core/tree/sunlight.h"

#include <unordered_map>

namespace triptych::tree {

Story storyOf(const FoodAccounts& accounts, const Species& species) {
    const double enough = Sunlight(species).enough;
    Story story{accounts.season};
    std::unordered_map<BranchId, int> fedByGiftAt;
    for (const Deed& deed : accounts.deeds) {
        const int step = story.lastStep();
        if (deed.kind == Deed::Kind::Gathered) {
            story.light.push_back(deed);
            story.lightSteps = std::clamp(deed.count + 1, story.lightSteps, Story::lastLightStep);
        } else if (deed.kind == Deed::Kind::Received) {
            if (deed.stock < enough)
                fedByGiftAt[deed.branch] = step - 1;
        } else {
            story.deeds.push_back(deed);
            if (story.turns.empty() || story.turns.back().branch != deed.branch) {
                const auto gift = fedByGiftAt.find(deed.branch);
                story.turns.push_back(
                    {deed.branch, gift == fedByGiftAt.end() ? story.lightSteps : gift->second});
            }
            story.turns.back().endsAt = step;
        }
    }
    return story;
}

} // namespace triptych::tree
