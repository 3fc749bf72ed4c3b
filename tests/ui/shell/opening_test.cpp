#include "tests/ui/shell/shell_test.h"
#include "tests/ui/support/drop.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>

namespace triptych::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using OpeningFiles = ShellTest;

constexpr auto smallHouse = "5 3 1\r\n#####\r\n#a A#\r\n#####\r\n0 0 0\r\n";

TEST_F(OpeningFiles, ContentDecidesTheTabWhateverTheName) {
    openFile(scratch.write("board.triptych", smallHouse));
    EXPECT_EQ(currentKind(), "ghosts");
    EXPECT_THAT(verdict().headline.toStdString(), HasSubstr("2"));
    openFile(scratch.write("house.map", "\xEF\xBB\xBFx,y\r\n1,2\r\n"));
    EXPECT_EQ(currentKind(), "tiling");
    EXPECT_THAT(holes(), ElementsAre(Cell{1, 2}));
    openFile(scratch.write("notes.txt", test::contentsOf(test::dataPath("saved/tree-format-1.triptych"))));
    EXPECT_EQ(verdict().headline, "Season 30");
    EXPECT_FALSE(window().isWindowModified());
}

TEST_F(OpeningFiles, EveryExampleAndSavedSampleOpensFromAnyTab) {
    for (const char* folder : {"resources/examples", "tests/data/saved"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(test::sourcePath(folder))) {
            if (!entry.is_regular_file() || entry.path().extension() == ".map")
                continue;
            showPage("Growing Tree");
            window().opener().openFiles({QString::fromStdString(entry.path().string())});
            ASSERT_TRUE(waitFor([&] { return !window().opener().isBusy(); }));
            EXPECT_EQ(problem(), "") << entry.path();
            EXPECT_THAT(entry.path().string(), HasSubstr(currentKind().toStdString()));
        }
    }
}

TEST_F(OpeningFiles, AnAnswerThatIsRefusedNamesItsTab) {
    showPage("Tetris Tangram");
    paste("7\n36\n77\n");
    EXPECT_THAT(problem(), testing::AllOf(HasSubstr("has no house"), HasSubstr("for the Haunted House tab")));
}

TEST_F(OpeningFiles, ADropOpensFilesAndPasteCanBeUndone) {
    dropFiles(window(), {scratch.write("a.txt", smallHouse)});
    settle();
    EXPECT_THAT(window().windowTitle().toStdString(), HasSubstr("a.txt"));

    paste("```json\n[[3, 4]]\n```");
    EXPECT_EQ(currentKind(), "tiling");
    EXPECT_THAT(holes(), ElementsAre(Cell{3, 4}));
    press(QKeySequence::Undo);
    EXPECT_TRUE(holes().empty());
}

TEST_F(OpeningFiles, TheSurestReaderGetsAWrappedText) {
    for (const auto& [text, kind] : {std::pair{"> #####\n> #a A#\n> #####", "ghosts"},
                                     {"[\"####\", \"#..#\"]", "tiling"},
                                     {"#####\n#   #\n#####", "ghosts"},
                                     {"width 8\nheight 6\n(1,1)", "tiling"},
                                     {"- 0 m.map 0 0 1 1 2 2 0", "ghosts"},
                                     {"0 1 0\n0 0 0", "tiling"},
                                     {"###\n #", "tiling"}}) {
        showPage("Growing Tree");
        paste(text);
        EXPECT_EQ(currentKind(), kind) << text;
    }
}

TEST_F(OpeningFiles, PasteAddsToTheListButTakesThePlaceOfABlankBoard) {
    paste("(1,1)");
    EXPECT_EQ(boards().count(), 1);
    paste("Set 1: (2,2);(3,3)\nSet 2: []");
    EXPECT_EQ(boards().count(), 3);
    EXPECT_THAT(holes(), ElementsAre(Cell{2, 2}, Cell{3, 3}));
    press(QKeySequence::Undo);
    EXPECT_THAT(holes(), ElementsAre(Cell{1, 1}));
}

TEST_F(OpeningFiles, OneClickGetsTheOtherReadingOfAPaste) {
    click({0, 0});
    paste("(1,1);(2,2)\n(3,3);(4,4)");
    EXPECT_EQ(note(), "The pasted text, line 1: these 2 lines of holes were read as one board.");
    clickButton("Read each line as a board");
    settle();
    EXPECT_EQ(boards().count(), 3);
    EXPECT_THAT(holes(), ElementsAre(Cell{1, 1}, Cell{2, 2}));
    EXPECT_EQ(note(), "");
    EXPECT_EQ(undoSteps(), 2);

    paste("####");
    EXPECT_NE(note(), "");
    click({0, 0});
    EXPECT_EQ(note(), "") << "the other reading would now undo the wrong step";
}

TEST_F(OpeningFiles, OneClickGetsTheOtherReadingOfAFileAmongSeveral) {
    window().opener().openFiles({QString::fromStdString(scratch.write("shape.txt", "##\n#")),
                                 QString::fromStdString(scratch.write("house.txt", smallHouse))});
    settle();
    EXPECT_THAT(holes(), ElementsAre(Cell{1, 1}));
    EXPECT_THAT(note(), HasSubstr("shape.txt, line 1: # was read as a cell to cover"));
    clickButton("Read the marks as holes");
    settle();
    EXPECT_THAT(holes(), testing::SizeIs(3));
    EXPECT_FALSE(boards().isModified());
}

TEST_F(OpeningFiles, BadInputNamesItsPlaceChangesNothingAndCanBeMended) {
    click({0, 0});
    openFile(scratch.write("<b>holes.txt", "(1,1);\n(2,-3)\n"));
    EXPECT_THAT(problem(), HasSubstr("<b>holes.txt was not opened. Line 2, column 4"));
    EXPECT_THAT(holes(), ElementsAre(Cell{0, 0}));
    const std::string ownFile = saveDocument();
    openFile(scratch.path("<b>holes.txt"));
    onDialog([](QDialog& dialog) {
        QTest::keyClick(dialog.findChild<QPlainTextEdit*>(), Qt::Key_Delete);
        QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Open),
                          Qt::LeftButton);
    });
    clickButton("Mend…");
    settle();
    EXPECT_THAT(holes(), ElementsAre(Cell{1, 1}, Cell{2, 3}));
    EXPECT_EQ(problem(), "");
    EXPECT_TRUE(boards().isModified());
    EXPECT_NE(boards().path().toStdString(), ownFile)
        << "Save would overwrite the document that was open before";
}

TEST_F(OpeningFiles, EachBadFileOfSeveralIsNamed) {
    window().opener().openFiles({QString::fromStdString(scratch.write("first.txt", "(1,)")), "second.txt"});
    settle();
    EXPECT_THAT(problem(), testing::AllOf(HasSubstr("first.txt"), HasSubstr("second.txt")));
}

TEST_F(OpeningFiles, OfSeveralFilesEachTabKeepsItsLastAndSaysSo) {
    const auto file = [&](const char* name, const char* text) {
        return QString::fromStdString(scratch.write(name, text));
    };
    window().opener().openFiles(
        {file("one.txt", "(1,1)"), file("house.txt", smallHouse), file("two.txt", "(2,2)")});
    settle();
    EXPECT_THAT(holes(), ElementsAre(Cell{2, 2}));
    EXPECT_EQ(problem(), "one.txt gave way to two.txt, since a tab holds one file at a time.");
    openFile(scratch.path("one.txt"));
    EXPECT_EQ(problem(), "");
}

TEST_F(OpeningFiles, WhatCannotBeOpenedSaysWhy) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"format": 3, "kind": "tree"})", "format 3, from a newer Triptych"},
        {R"({"format": 1, "kind": "sudoku"})", "no puzzle of kind 'sudoku'"},
        {std::string("\x89PNG\0\0", 6), "not a text file"},
        {"season,branches,fruit,height,width\n0,1,0,1,1\n", "do not hold its seed"},
        {"", "empty"},
    };
    for (const auto& [bytes, reason] : cases) {
        openFile(scratch.write("odd.txt", bytes));
        EXPECT_THAT(problem(), HasSubstr(reason));
    }
    window().opener().openFiles({"no such file"});
    settle();
    EXPECT_THAT(problem(), HasSubstr("no such file could not be read"));
}

TEST_F(OpeningFiles, RecentFilesOutliveTheWindow) {
    openFile(scratch.write("mine.txt", "(5,5)"));
    restart();
    const QString folder = QString::fromStdString(scratch.path()).chopped(1);
    chooseMenu({"File", "Open Recent", "mine.txt  —  " + folder});
    settle();
    EXPECT_THAT(holes(), ElementsAre(Cell{5, 5}));
}

} // namespace
} // namespace triptych::ui
