#include "tests/ui/frame/waiting.h"
#include "ui/frame/derived.h"
#include "ui/frame/list_document.h"

#include <atomic>

namespace triptych::ui {
namespace {

using testing::ElementsAre;

struct Numbers {
    std::vector<int> keys{1, 2, 3};

    friend bool operator==(const Numbers&, const Numbers&) = default;
};

/// A key's final value is its square. The work on a negative key lasts until it is stopped, and then gives
/// `partial`. That on 0 throws.
class DerivedTest : public testing::Test {
protected:
    using Squares = Derived<int, int, std::vector<int>>;

    int work(int key, const Squares::Task& task) {
        ++tries;
        if (key == 0)
            throw std::runtime_error("zero");
        if (key > 0)
            return key * key;
        for (const int item : {4, 5, 6})
            task.stream([item](std::vector<int>& items) { items.push_back(item); });
        waitForTheEndOf(task.budget);
        ++ended;
        return partial;
    }

    [[nodiscard]] bool rests() {
        return eventually([this] { return !squares.isBusy(); });
    }
    [[nodiscard]] bool streams() {
        return eventually([this] { return squares.progress() && squares.progress()->size() == 3; });
    }
    void setKeys(std::vector<int> keys) { document.replace("Edit", {std::move(keys)}); }

    std::atomic<int> tries = 0;
    std::atomic<int> ended = 0;
    std::atomic<int> partial = -1;
    std::size_t bytes = 1;
    ListDocument<Numbers, int, &Numbers::keys> document;
    Squares squares{{.work = std::bind_front(&DerivedTest::work, this),
                     .isReady = [](int key) { return key != 99; },
                     .isFinal = [](int value) { return value > 0; },
                     .keepTheBetter = [](int, int& fresh, int earlier) { fresh = std::max(fresh, earlier); },
                     .bytes = [this](int, int) { return bytes; }}};
};

TEST_F(DerivedTest, ARecentKeyBringsItsValueBackWithoutWork) {
    EXPECT_FALSE(squares.of(3));
    ASSERT_TRUE(rests());
    EXPECT_FALSE(squares.of(4));
    ASSERT_TRUE(rests());
    EXPECT_EQ(*squares.of(3), 9);
    EXPECT_FALSE(squares.isBusy());
    EXPECT_EQ(tries, 2);
}

TEST_F(DerivedTest, ItForgetsTheOldestValuesToStayWithinItsMemory) {
    bytes = DerivedBase::rememberedBytes / 2;
    for (const int key : {1, 2, 3, 4}) {
        squares.of(key);
        ASSERT_TRUE(rests());
    }
    squares.release();
    EXPECT_TRUE(squares.of(3));
    EXPECT_FALSE(squares.of(2));
}

TEST_F(DerivedTest, AJobWhoseKeyIsGoneIsCancelledAndLeavesNothing) {
    squares.of(-1);
    ASSERT_TRUE(streams());
    EXPECT_THAT(*squares.progress(), ElementsAre(4, 5, 6));
    squares.of(2);
    EXPECT_FALSE(squares.progress());
    ASSERT_TRUE(rests());
    EXPECT_EQ(ended, 1);
    EXPECT_EQ(*squares.value(), 4);
    EXPECT_FALSE(squares.of(-1));
}

TEST_F(DerivedTest, NoSecondTryLeavesAWorseValue) {
    squares.setAutomatic(false);
    squares.of(-1);
    for (const auto& [found, kept] : {std::pair{-5, -5}, {-9, -5}, {-2, -2}}) {
        partial = found;
        found == -9 ? squares.startAll() : squares.start();
        ASSERT_TRUE(streams());
        squares.stop();
        ASSERT_TRUE(rests());
        EXPECT_EQ(*squares.value(), kept);
    }
}

TEST_F(DerivedTest, FailuresAndUnreadyKeysAreNotTriedUnasked) {
    int failures = 0;
    QObject::connect(&squares, &DerivedBase::failed, [&] { ++failures; });
    setKeys({0, 99, 5});
    squares.track(document, std::identity());
    ASSERT_TRUE(eventually([&] { return squares.value(2) != nullptr; }));
    setKeys({0, 99, 6});
    ASSERT_TRUE(rests());
    EXPECT_EQ(failures, 1);
    EXPECT_EQ(tries, 3);
    document.setCurrentIndex(1);
    squares.start();
    EXPECT_FALSE(squares.isBusy());
}

TEST_F(DerivedTest, ValuesFollowTheirKeysThroughAListWhoeverListensFirst) {
    std::vector<int> heard;
    QObject::connect(&document, &DocumentBase::changed, [&] { heard.push_back(*squares.value(0)); });
    squares.track(document, std::identity());
    ASSERT_TRUE(eventually([&] { return squares.value(2) != nullptr; }));
    setKeys({2, 1, 3});
    setKeys({1, 3});
    document.undo();
    EXPECT_THAT(heard, ElementsAre(4, 1, 4));
    EXPECT_FALSE(squares.isBusy());
    EXPECT_EQ(tries, 3);
}

TEST_F(DerivedTest, TheCurrentKeyGoesAheadOfALongJob) {
    setKeys({-1, 2});
    squares.track(document, std::identity());
    ASSERT_TRUE(streams());
    document.setCurrentIndex(1);
    ASSERT_TRUE(eventually([&] { return squares.value() != nullptr; }));
    EXPECT_TRUE(squares.isDue(0));
}

} // namespace
} // namespace triptych::ui
