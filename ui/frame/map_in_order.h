#pragma once

#include <functional>
#include <utility>

namespace triptych::ui {

/// What is to be done with one item's result. Returns whether to go on.
using TakeItem = std::function<bool()>;

void mapErasedInOrder(int count, const std::function<TakeItem(int)>& make);

/// For a job with many items, such as thumbnails or frames. Calls `make(index)` for each index below `count`
/// on the job's share of the cores, and `take(index, result)` in order on the caller's thread, until that
/// returns false. Only a few results for each core are held at a time. What `make` throws is thrown again
/// here.
template <typename Make, typename Take>
void mapInOrder(int count, const Make& make, const Take& take) {
    mapErasedInOrder(count, [&](int index) -> TakeItem {
        return [&take, index, result = make(index)]() mutable { return take(index, std::move(result)); };
    });
}

} // namespace triptych::ui
