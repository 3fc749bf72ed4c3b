#include "core/ghosts/facts.h"

#include "core/common/overloaded.h"

#include <algorithm>

namespace triptych::ghosts {

std::vector<int> ghostsOf(const Fact& fact) {
    return std::visit(Overloaded{[](const LoneGhost& lone) { return std::vector{lone.ghost}; },
                                 [](const WalledOff& walled) { return std::vector{walled.ghost}; },
                                 [](const GroupBound& group) { return group.ghosts; },
                                 [](const SumBound& sum) { return sum.ghosts; },
                                 [](const Deadlock& deadlock) { return deadlock.ghosts; },
                                 [](const Bottleneck& bottleneck) {
                                     std::vector<int> ghosts(bottleneck.queue.size());
                                     std::ranges::transform(bottleneck.queue, ghosts.begin(),
                                                            &Crossing::ghost);
                                     std::ranges::sort(ghosts);
                                     return ghosts;
                                 },
                                 [](const auto&) { return std::vector<int>(); }},
                      fact);
}

} // namespace triptych::ghosts
