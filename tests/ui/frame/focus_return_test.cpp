#include <QBoxLayout>
#include <QPushButton>
#include <QTest>

#include <gmock/gmock.h>

namespace triptych::ui {
namespace {

class FocusOfDisabledButtons : public testing::Test {
protected:
    void SetUp() override {
        auto* row = new QHBoxLayout(&window);
        for (QPushButton* button : {first, second, last})
            row->addWidget(button);
        window.show();
        window.activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
        first->setFocus();
        first->setEnabled(false);
        second->setEnabled(false);
        ASSERT_TRUE(last->hasFocus());
    }

    QWidget window;
    QPushButton* first = new QPushButton;
    QPushButton* second = new QPushButton;
    QPushButton* last = new QPushButton;
};

TEST_F(FocusOfDisabledButtons, ReturnsToTheOneThatHadItFirst) {
    second->setEnabled(true);
    EXPECT_TRUE(last->hasFocus());
    first->setEnabled(true);
    EXPECT_TRUE(first->hasFocus());
}

TEST_F(FocusOfDisabledButtons, StaysWhereTheUserHasGoneOn) {
    QTest::keyClick(last, Qt::Key_Space);
    first->setEnabled(true);
    EXPECT_TRUE(last->hasFocus());
}

} // namespace
} // namespace triptych::ui
