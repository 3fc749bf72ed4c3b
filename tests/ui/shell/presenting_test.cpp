#include "tests/ui/shell/shell_test.h"
#include "ui/frame/document.h"

#include <QCoreApplication>
#include <QMenuBar>

namespace triptych::ui {
namespace {

using testing::HasSubstr;

class Presenting : public ShellTest {};

TEST_F(Presenting, EveryModeShowsOnlyTheCanvasTheResultAndTheTimeline) {
    press(Qt::Key_F11);
    EXPECT_TRUE(waitFor([this] { return window().isFullScreen(); }));
    for (const Qt::Key tab : {Qt::Key_1, Qt::Key_2, Qt::Key_3}) {
        press(Qt::CTRL | tab);
        for (int mode = 0; mode < frame().modes().size() && frame().modes()[mode]->isOffered(); ++mode) {
            press(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + mode));
            settle();
            if (frame().mode().info().name == "Play")
                playLevel("1. ");
            ASSERT_EQ(&frame().mode(), frame().modes()[mode]);
            EXPECT_FALSE(frame().mode().pages().isVisible());
            EXPECT_TRUE(timeline().isVisible());
            EXPECT_THAT(visibleText(), HasSubstr(verdict().headline.toStdString()));
        }
    }
    EXPECT_FALSE(window().menuBar()->isVisible());
    press(Qt::Key_F11);
    EXPECT_TRUE(window().menuBar()->isVisible());
    EXPECT_TRUE(frame().mode().pages().isVisible());
}

TEST_F(Presenting, NextAndPreviousWorkInEveryMode) {
    chooseMenu({"Examples", "Our Set of Five"});
    settle();
    press(Qt::Key_F11);
    for (const Qt::Key mode : {Qt::Key_1, Qt::Key_2, Qt::Key_3}) {
        press(Qt::ALT | mode);
        const int before = boards().currentIndex();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Up})
            press(Qt::CTRL | key);
        settle();
        EXPECT_EQ(boards().currentIndex(), before + 1);
        EXPECT_THAT(visibleText(), HasSubstr("Board " + std::to_string(before + 2) + " of 5"));
    }
}

TEST_F(Presenting, AClickerStepsAndEscapeEnds) {
    showPage("Haunted House");
    settle();
    press(Qt::Key_F11);
    for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp})
        press(key);
    EXPECT_EQ(timeline().step(), 2);
    EXPECT_THAT(visibleText(), HasSubstr("Step 2"));
    press(Qt::Key_Escape);
    EXPECT_FALSE(window().isFullScreen());
}

TEST_F(Presenting, TheDocumentsAndTheTabOfLastTimeComeBack) {
    openFile(scratch.write("gone.txt", "(1,1);(2,1);(1,2);(2,2)\n"));
    openFile(scratch.write("niche.txt", "7 4 2\n#######\n#aB Ab#\n### ###\n#######\n0 0 0\n"));
    const std::string saved = saveDocument("talk.triptych");
    chooseMenu({"Examples", "The Challenge's Sapling"});
    settle();
    showPage("Haunted House");
    MainWindow* second = window().openAnother();
    second->workspace().setCurrent(*second->workspace().tabOfKind("ghosts"));
    ASSERT_TRUE(window().close());
    ASSERT_TRUE(second->close());
    QCoreApplication::sendPostedEvents(second, QEvent::DeferredDelete);
    std::filesystem::remove(scratch.path("gone.txt"));

    restart();
    window().reopenLastDocuments();
    settle();
    EXPECT_EQ(frame().document().path().toStdString(), saved);
    EXPECT_FALSE(frame().document().isModified());
    EXPECT_EQ(verdict().headline, "5 steps");
    EXPECT_EQ(window().workspace().tabOfKind("tree")->document().name(), "The Challenge's Sapling");
    EXPECT_EQ(problem(), "");
}

} // namespace
} // namespace triptych::ui
