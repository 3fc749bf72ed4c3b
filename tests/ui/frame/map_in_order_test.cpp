#include "ui/frame/map_in_order.h"

#include <gmock/gmock.h>

#include <atomic>
#include <stdexcept>

namespace triptych::ui {
namespace {

TEST(MapInOrder, HandsOverEachResultInOrderAndStopsWhenAsked) {
    constexpr int items = 100'000;
    std::atomic<int> made = 0;
    int taken = 0;
    mapInOrder(
        items, [&](int index) { return ++made, 2 * index; },
        [&](int index, int result) {
            EXPECT_EQ(index, taken);
            EXPECT_EQ(result, 2 * taken);
            return ++taken < 100;
        });
    EXPECT_EQ(taken, 100);
    EXPECT_LT(made, items);
}

TEST(MapInOrder, ThrowsWhatAnItemThrew) {
    const auto failAtThree = [](int index) { return index == 3 ? throw std::range_error("three") : index; };
    EXPECT_THROW(mapInOrder(10, failAtThree, [](int, int) { return true; }), std::range_error);
}

} // namespace
} // namespace triptych::ui
