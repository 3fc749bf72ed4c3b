#include "tests/ui/shell/shell_test.h"

#include <QApplication>
#include <QDirIterator>
#include <QStandardPaths>

namespace triptych::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// restart() stands in for a crash here: it destroys the window without closing it.
class Recovering : public ShellTest {
protected:
    static QStringList keptFiles() {
        QStringList files;
        QDirIterator found(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation),
                           {"*.triptych"}, QDir::Files, QDirIterator::Subdirectories);
        while (found.hasNext())
            files.append(found.next());
        return files;
    }

    std::string offer() const { return window().workspace().offers().message().toStdString(); }
};

TEST_F(Recovering, WorkIsKeptUnaskedAndComesBackWithItsFile) {
    const std::string path = saveDocument("mine.triptych");
    mouseDown({1, 1});
    ASSERT_TRUE(waitFor([] { return keptFiles().size() == 1; })) << "even in the middle of a stroke";
    mouseUp();
    restart();
    EXPECT_THAT(offer(), HasSubstr("“mine.triptych” in Tetris Tangram"));
    restart();
    clickButton("Restore");
    EXPECT_THAT(holes(), ElementsAre(Cell{1, 1}));
    EXPECT_TRUE(boards().isModified());
    EXPECT_EQ(boards().path().toStdString(), path);
    EXPECT_EQ(keptFiles().size(), 1) << "the restored work is kept again at once";
}

TEST_F(Recovering, ADocumentTooLargeToOpenLeavesTheLastGoodCopy) {
    click({1, 1});
    ASSERT_TRUE(window().recovery().flush());
    boards().edit("Grow", [](BoardList& saved) {
        saved.boards.resize(1100, tiling::SavedBoard{{tiling::Board({256, 256})}});
    });
    EXPECT_FALSE(window().recovery().flush());
    ASSERT_TRUE(waitFor([this] { return !problem().empty(); }));
    EXPECT_THAT(problem(), HasSubstr("larger than the limit of 64 MiB"));
    restart();
    clickButton("Restore");
    EXPECT_THAT(holes(), ElementsAre(Cell{1, 1}));
}

TEST_F(Recovering, TwoWindowsBothComeBackButNotWhileAlive) {
    click({1, 1});
    window().recovery().flush();
    auto second = std::make_unique<MainWindow>(makeAllTabs);
    second->offerRecovery();
    EXPECT_EQ(second->workspace().offers().message(), "");
    boardsOf(*second).edit("Paint", [](BoardList& saved) { saved.codeBytes = 2; });
    second->recovery().flush();
    second.reset();

    restart();
    clickButton("Restore");
    std::vector<int> restored;
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* other = qobject_cast<MainWindow*>(widget)) {
            restored.push_back(boardsOf(*other).state().codeBytes.value_or(0));
            EXPECT_TRUE(boardsOf(*other).isModified());
            if (other != &window())
                other->deleteLater();
        }
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    EXPECT_THAT(restored, testing::UnorderedElementsAre(0, 2));
}

TEST_F(Recovering, SavedDiscardedOrProperlyClosedWorkIsNotOffered) {
    click({1, 1});
    window().recovery().flush();
    saveDocument();
    window().recovery().flush();
    EXPECT_TRUE(keptFiles().isEmpty());

    click({2, 2});
    window().recovery().flush();
    restart();
    clickButton("Discard");
    EXPECT_TRUE(keptFiles().isEmpty());

    showPage("Tetris Tangram");
    click({3, 3});
    window().recovery().flush();
    onQuestion(QMessageBox::Discard);
    EXPECT_TRUE(window().close());
    restart();
    EXPECT_EQ(offer(), "");
}

TEST_F(Recovering, ADamagedCopyIsSetAsideAndTheRestComesBack) {
    click({1, 1});
    showPage("Growing Tree");
    press(Qt::CTRL | Qt::Key_R);
    window().recovery().flush();
    const QString damaged = keptFiles().filter("tree.triptych").constFirst();
    ASSERT_TRUE(QFile::resize(damaged, 40));
    restart();
    clickButton("Restore");
    EXPECT_THAT(problem(), HasSubstr("is damaged"));
    EXPECT_THAT(holes(), ElementsAre(Cell{1, 1}));
}

} // namespace
} // namespace triptych::ui
