#include "tests/ui/shell/shell_test.h"

#include <QAbstractButton>
#include <QTest>

namespace triptych::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A document that has unsaved work, while its file has been given another board.
class ChangedFile : public ShellTest {
protected:
    ChangedFile() : path(saveDocument("mine.triptych")) {
        click({1, 1});
        scratch.write("mine.triptych", theirs);
    }

    void onConflict(const QString& choice) {
        onDialog([choice](QDialog& dialog) {
            for (QAbstractButton* button : dynamic_cast<QMessageBox&>(dialog).buttons())
                if (button->text().remove('&') == choice)
                    return QTest::mouseClick(button, Qt::LeftButton);
            ADD_FAILURE() << "no button " << choice.toStdString();
            dialog.reject();
        });
    }

    void save() {
        press(QKeySequence::Save);
        settle();
    }

    const std::string theirs = tiling::writeSavedBoards({{{{tiling::Board({4, 4}, {{3, 3}})}}}});
    const std::string path;
};

TEST_F(ChangedFile, IsOverwrittenOnlyWhenTheUserSaysSo) {
    onQuestion(QMessageBox::Cancel);
    save();
    EXPECT_EQ(test::contentsOf(path), theirs);
    EXPECT_TRUE(boards().isModified());

    onConflict("Overwrite");
    save();
    click({2, 2});
    save();
    EXPECT_EQ(holesIn(path), holes());
}

TEST_F(ChangedFile, ACopyKeepsBothVersions) {
    onConflict("Save a Copy…");
    onFileDialog(scratch.path("copy.triptych"));
    save();
    EXPECT_EQ(test::contentsOf(path), theirs);
    EXPECT_EQ(holesIn(scratch.path("copy.triptych")), holes());
    EXPECT_EQ(boards().name(), "copy.triptych");
}

TEST_F(ChangedFile, ReloadCanBeUndoneAndKeepsAClosingWindowOpen) {
    onQuestion(QMessageBox::Save);
    onConflict("Reload");
    EXPECT_FALSE(window().close());
    EXPECT_THAT(holes(), ElementsAre(Cell{3, 3}));
    EXPECT_FALSE(boards().isModified());
    boards().undo();
    EXPECT_THAT(holes(), ElementsAre(Cell{1, 1}));
    EXPECT_TRUE(boards().isModified());
}

TEST_F(ChangedFile, ThatNoLongerReadsIsNotReloaded) {
    scratch.write("mine.triptych", "{\"format\": 1,");
    onConflict("Reload");
    save();
    EXPECT_THAT(problem(), HasSubstr("mine.triptych was not reloaded"));
    EXPECT_THAT(holes(), ElementsAre(Cell{1, 1}));
}

TEST_F(ChangedFile, IsNoticedAfterARecovery) {
    window().recovery().flush();
    restart();
    clickButton("Restore");
    onQuestion(QMessageBox::Cancel);
    save();
    EXPECT_EQ(test::contentsOf(path), theirs);
}

TEST_F(ChangedFile, OnceOpenedAgainIsSavedWithoutAQuestion) {
    onQuestion(QMessageBox::Discard);
    openFile(path);
    click({0, 0});
    window().recovery().flush();
    restart();
    clickButton("Restore");
    save();
    EXPECT_FALSE(boards().isModified());
}

} // namespace
} // namespace triptych::ui
