#include "core/tree/formats.h"
#include "tests/ui/support/workbench_test.h"
#include "ui/tree/gallery_scene.h"
#include "ui/tree/tree_tab.h"

#include <QComboBox>
#include <QTableView>

namespace triptych::ui {
namespace {

using testing::HasSubstr;

class TreeTabTest : public WorkbenchTest {
protected:
    TreeTabTest() : WorkbenchTest([] { return std::vector<Tab*>{new TreeTab}; }) {}

    const tree::SavedTree& saved() const { return dynamic_cast<TreeTab&>(frame()).document().state(); }
    std::string expected(int season) const {
        return tree::grow(saved().recipe, season).tree.snapshot(season);
    }

    void showSapling(int season) {
        fillIn("Seed", "550");
        settle();
        fillIn("Season", QString::number(season));
        frame().setFocus();
    }
};

TEST_F(TreeTabTest, OpensOnTheFavouriteTree) {
    EXPECT_EQ(verdict().headline, "Season 40");
    EXPECT_EQ(exportText("Snapshots"), expected(10) + expected(40));
    EXPECT_FALSE(frame().document().isModified());
}

TEST_F(TreeTabTest, FromATypedSeedToAnExportedFile) {
    showSapling(2);
    press(Qt::Key_Right);
    EXPECT_EQ(exportText("This Season"), "Season 3:\n |_/ _\n   \\|\n____|____\n");
    showPage("Snapshots");
    fillIn("Snapshot seasons", "[10, 20, 50]");
    settle();
    EXPECT_EQ(timeline().length(), 50);
    EXPECT_EQ(exportText("Snapshots"), expected(10) + expected(20) + expected(50));
    EXPECT_THAT(exportText("Statistics (CSV)"), HasSubstr("\n3,7,0,3,5\n"));
}

TEST_F(TreeTabTest, ExportsAFileForEachSnapshotAtACommonScale) {
    showPage("Snapshots");
    clickButton("Common scale");
    onFileDialog(scratch.path("oak.txt"));
    clickButton("A File Each…");
    settle();
    const std::string young = test::contentsOf(scratch.path("oak-10.txt"));
    EXPECT_EQ(test::contentsOf(scratch.path("oak-40.txt")), expected(40));
    EXPECT_EQ(std::ranges::count(young, '\n'), std::ranges::count(expected(40), '\n'));
    EXPECT_TRUE(frame().document().isModified());
}

TEST_F(TreeTabTest, BadEntriesAreExplainedInPlaceAndChangeNothing) {
    fillIn("Seed", "-4");
    EXPECT_THAT(visibleText(), HasSubstr("A seed is a whole number"));
    fillIn("Seasons", "20");
    EXPECT_THAT(visibleText(), HasSubstr("There is a snapshot at season 40"));
    showPage("Snapshots");
    fillIn("Snapshot seasons", "[10,x]");
    EXPECT_THAT(visibleText(), HasSubstr("column 5: 'x' is not a season"));
    clickButton("One File…");
    EXPECT_THAT(problem(), HasSubstr("was not taken"));
    showPage("Species");
    fillIn("Branch cost", "0");
    EXPECT_THAT(visibleText(), HasSubstr("a branch must cost"));
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(TreeTabTest, TypingASeasonPastTheEndGrowsOnToIt) {
    fillIn("Season", "75");
    settle();
    EXPECT_EQ(verdict().headline, "Season 75");
    fillIn("Season", "2001");
    EXPECT_THAT(problem(), HasSubstr("limit"));
    EXPECT_EQ(saved().seasons, 75);
}

TEST_F(TreeTabTest, RollingGivesAnotherSeedThatUndoTakesBack) {
    const std::uint64_t before = saved().recipe.seed;
    clickButton("Roll a New Seed");
    clickButton("Roll a New Seed");
    EXPECT_NE(saved().recipe.seed, before);
    press(QKeySequence::Undo);
    press(QKeySequence::Undo);
    EXPECT_EQ(saved().recipe.seed, before);
}

TEST_F(TreeTabTest, AClickedCellTellsItsStory) {
    showSapling(2);
    click(flipped({-1, 1}));
    ASSERT_TRUE(waitFor([&] { return visibleText().find("Growth:") != std::string::npos; }));
    EXPECT_THAT(visibleText(), HasSubstr("Branch  \\  at (-1, 1)\n"));
    EXPECT_THAT(visibleText(), HasSubstr("|  at (0, 0)"));
    EXPECT_THAT(visibleText(), HasSubstr("paid 1 for _  at (-2, 2)"));
    press(Qt::Key_Home);
    EXPECT_THAT(visibleText(), HasSubstr("Nothing stands at (-1, 1)"));
}

TEST_F(TreeTabTest, APrunedTreeRegrowsUndoesAndIsSaved) {
    showSapling(3);
    press(Qt::Key_X);
    click(flipped({-1, 1}));
    settle();
    EXPECT_EQ(exportText("This Season"), "Season 3:\n     _\n    |\n____|____\n");
    const tree::SavedTree pruned = saved();
    const std::string path = saveDocument();

    press(QKeySequence::Undo);
    settle();
    EXPECT_TRUE(saved().recipe.cuts.empty());
    onQuestion(QMessageBox::Discard);
    openFile(path);
    EXPECT_EQ(saved(), pruned);
    EXPECT_EQ(exportText("This Season"), expected(40));

    click({0, 0});
    EXPECT_THAT(problem(), HasSubstr("trunk cannot be cut"));
    clickButton("Take Back This Cut");
    EXPECT_TRUE(saved().recipe.cuts.empty());
}

TEST_F(TreeTabTest, BookmarksShowSideBySideAndLeadBack) {
    showSapling(25);
    press(Qt::Key_B);
    EXPECT_THAT(saved().snapshots, testing::ElementsAre(10, 25, 40));
    press(Qt::Key_V);
    ASSERT_TRUE(std::dynamic_pointer_cast<const GalleryScene>(frame().canvas().scene()));
    EXPECT_EQ(frame().canvas().scene()->forAnimation()->caption(7), "Season 7");
    click({5, 5});
    EXPECT_EQ(verdict().headline, "Season 10");
    EXPECT_TRUE(std::dynamic_pointer_cast<const TreeScene>(frame().canvas().scene()));
}

TEST_F(TreeTabTest, ASpeciesIsChosenAndItsPatternsEdited) {
    showPage("Species");
    control("Species").setFocus();
    press(Qt::Key_Down);
    EXPECT_EQ(saved().recipe.species, tree::speciesNamed("sideways"));

    clickButton("Parent /");
    auto& table = control<QTableView>("Patterns");
    clickAt(*table.viewport(), table.visualRect(table.model()->index(0, 6)).center());
    type("12");
    press(Qt::Key_Return);
    settle();
    EXPECT_EQ(saved().recipe.species.weightOf(tree::Glyph::Right, {0, -1}, tree::Glyph::Upright), 12);
    EXPECT_EQ(control<QComboBox>("Species").currentIndex(), -1);
    EXPECT_EQ(exportText("This Season"), expected(40));
}

TEST_F(TreeTabTest, StopKeepsTheSeasonsSoFar) {
    fillIn("Seasons", "2000");
    EXPECT_EQ(verdict().tone, Tone::Working);
    clickButton("Stop");
    settle();
    EXPECT_EQ(verdict().tone, Tone::Warning);
    EXPECT_EQ(exportText("This Season"), expected(timeline().length()));
}

TEST_F(TreeTabTest, TheChartScrubsAndTheTrunkStaysStill) {
    press(Qt::Key_F);
    const auto foot = [&] {
        const QRectF trunk = frame().canvas().viewport().rectOf(Cell{});
        return QPointF(trunk.center().x(), trunk.bottom());
    };
    const QPointF before = foot();
    const double cellBefore = frame().canvas().viewport().cell.height();
    QWidget& chart = control("Chart of height and width");
    clickAt(chart, chart.rect().center());
    EXPECT_EQ(timeline().step(), 20);
    EXPECT_GT(frame().canvas().viewport().cell.height(), cellBefore);
    EXPECT_LE((foot() - before).manhattanLength(), 1.5);
}

TEST_F(TreeTabTest, EachColouringPaintsAnotherPicture) {
    moveTo(control("Colour by"), {5, 5});
    const QImage byAge = frame().canvas().grab().toImage();
    control("Colour by").setFocus();
    press(Qt::Key_Down);
    const QImage byLight = frame().canvas().grab().toImage();
    EXPECT_NE(byLight, byAge);
    press(Qt::Key_Down);
    const tree::Tree grown = tree::grow(saved().recipe, 40).tree;
    const auto ledger = std::make_shared<const tree::Ledger>(tree::ledgerAt(grown.history(), 40).value());
    GridCanvas byFood;
    byFood.resize(frame().canvas().size());
    byFood.setScene(std::make_shared<TreeScene>(grown, TreeLook{Colouring::Food, true, false, {}, ledger}));
    byFood.setTime(40);
    EXPECT_NE(byFood.grab().toImage(), byLight);
    EXPECT_TRUE(waitFor([&] { return frame().canvas().grab().toImage() == byFood.grab().toImage(); }));
}

} // namespace
} // namespace triptych::ui
