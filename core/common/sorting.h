#pragma once

#include <algorithm>
#include <functional>

namespace triptych {

/// Sorts a short list by rising `key`, and leaves ties in their order, so that it does the same on every
/// machine. It stands in for std::stable_sort, which allocates, and which clang 19 warns of with
/// libstdc++ 12.
template <typename Items, typename Key>
void sortFew(Items& items, Key key) {
    for (auto next = items.begin(); next != items.end(); ++next)
        std::rotate(std::ranges::upper_bound(items.begin(), next, std::invoke(key, *next), {}, key), next,
                    next + 1);
}

} // namespace triptych
