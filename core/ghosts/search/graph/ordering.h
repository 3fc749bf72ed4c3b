#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace triptych::ghosts {

/// `ghosts` by falling `key`, with ties left in their order. It stands in for std::stable_sort, in which
/// Clang 19 finds a deprecated call with GCC 12's library.
template <typename Key>
std::vector<int> highestFirst(const std::vector<int>& ghosts, Key key) {
    std::vector<std::pair<std::int64_t, std::size_t>> ranking;
    ranking.reserve(ghosts.size());
    for (const int ghost : ghosts)
        ranking.emplace_back(-std::int64_t{key(ghost)}, ranking.size());
    std::ranges::sort(ranking);
    std::vector<int> ordered;
    ordered.reserve(ghosts.size());
    for (const auto& [rank, index] : ranking)
        ordered.push_back(ghosts[index]);
    return ordered;
}

} // namespace triptych::ghosts
