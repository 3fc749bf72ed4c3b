#include "ui/widgets/tags.h"

#include <gmock/gmock.h>

namespace triptych::ui {
namespace {

class Tags : public testing::Test {
protected:
    QRectF frameAt(Cell figure, const std::vector<QRectF>& taken = {}) const {
        return tagFrameClearOf(taken, view, view.centreOf(figure), "home at step 12");
    }

    Viewport view{.area = {0, 0, 440, 440}, .origin = {40, 40}, .cell = {40, 40}, .theme = Theme::light()};
};

TEST_F(Tags, StandAboveTheirFigureButNotOnTheRuler) {
    EXPECT_LT(frameAt({5, 5}).bottom(), view.centreOf({5, 5}).y());
    EXPECT_GT(frameAt({5, 0}).top(), view.centreOf({5, 0}).y());
}

TEST_F(Tags, HideNothingWhicheverSideIsTaken) {
    const QRectF grid = view.rectOf(QRect(0, 0, 10, 10));
    for (const Cell figure : {Cell{5, 5}, Cell{5, 0}, Cell{0, 0}, Cell{9, 0}, Cell{5, 9}}) {
        for (const Cell side : sides) {
            const QRectF disc = view.rectOf(figure + side).adjusted(8, 8, -8, -8);
            const QRectF frame = frameAt(figure, {disc});
            EXPECT_FALSE(frame.intersects(disc));
            EXPECT_TRUE(grid.contains(frame));
        }
    }
}

} // namespace
} // namespace triptych::ui
