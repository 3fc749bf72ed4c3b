#include "tests/ui/shell/shell_test.h"
#include "ui/shell/gif_palette.h"

#include <QApplication>
#include <QClipboard>
#include <QImageReader>
#include <QStatusBar>
#include <QSvgRenderer>

namespace triptych::ui {
namespace {

using testing::HasSubstr;

class Exporting : public ShellTest {
protected:
    QString startExport(const QString& title, const std::string& name) {
        onFileDialog(scratch.path(name));
        chooseMenu({"File", "Export", title});
        return QString::fromStdString(scratch.path(name));
    }

    QString finishExport(const QString& title, const std::string& name) {
        std::filesystem::remove(scratch.path(name));
        QString path = startExport(title, name);
        settle();
        return path;
    }

    /// Over an old file, and long enough that it cannot end by itself before the test has acted.
    std::string startLongGif() {
        showPage("Growing Tree");
        fillIn("Seasons", "300");
        settle();
        std::string path = scratch.write("old.gif", "precious");
        onFileDialog(path);
        onQuestion(QMessageBox::Yes);
        chooseMenu({"File", "Export", "Animation (GIF)…"});
        return path;
    }
};

TEST_F(Exporting, EveryTabMakesPicturesOfTheFrameOnScreen) {
    for (const char* title : {"Haunted House", "Tetris Tangram", "Growing Tree"}) {
        SCOPED_TRACE(title);
        showPage(title);
        settle();
        press(Qt::Key_End);
        const QImage last(finishExport("Picture (PNG)…", "frame.png"));
        EXPECT_TRUE(QSvgRenderer(finishExport("Drawing (SVG)…", "frame.svg")).isValid());
        EXPECT_THAT(test::contentsOf(scratch.path("frame.svg")), HasSubstr("</text>"));
        press(Qt::Key_Home);
        const QImage first(finishExport("Picture (PNG)…", "frame.png"));
        EXPECT_GT(first.width(), 500);
        EXPECT_EQ(first.size(), last.size());
        EXPECT_NE(first, last);

        press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        settle();
        EXPECT_EQ(QApplication::clipboard()->image().convertedTo(first.format()), first);
    }
}

TEST_F(Exporting, AGifHasAFrameForEachSeasonInTrueColours) {
    chooseMenu({"Examples", "The Challenge's Sapling"});
    settle();
    QImageReader gif(finishExport("Animation (GIF)…", "sapling.gif"));
    EXPECT_EQ(gif.imageCount(), 13);
    EXPECT_EQ(gif.loopCount(), -1);
    const QImage first = gif.read();
    EXPECT_EQ(first.pixelColor(0, 0), Theme::current().canvas);
    EXPECT_NE(gif.read(), first);
}

TEST_F(Exporting, CopyGivesTheTextOfTheExport) {
    press(QKeySequence::Copy);
    settle();
    EXPECT_EQ(QApplication::clipboard()->text().toStdString(), exportText("This Tiling"));
    chooseMenu({"Edit", "Copy Other Text", "Boards as Coordinates"});
    settle();
    EXPECT_EQ(QApplication::clipboard()->text(), "[]\n");
}

TEST_F(Exporting, CancelLeavesTheOldFileWholeAndSaysSo) {
    const std::string path = startLongGif();
    clickButton("Cancel");
    settle();
    EXPECT_EQ(test::contentsOf(path), "precious");
    EXPECT_THAT(window().statusBar()->currentMessage().toStdString(), HasSubstr("No file was changed"));
}

TEST_F(Exporting, QuittingDuringAnExportAsksAndLeavesNoStump) {
    const std::string path = startLongGif();
    onQuestion(QMessageBox::No);
    EXPECT_FALSE(window().close());
    onQuestion(QMessageBox::Yes);
    onQuestion(QMessageBox::Discard);
    EXPECT_TRUE(window().close());
    restart();
    EXPECT_EQ(test::contentsOf(path), "precious");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
}

TEST_F(Exporting, FilesThatTheDialogDidNotNameAreNotReplacedUnasked) {
    showPage("Growing Tree");
    settle();
    const std::string taken = scratch.write("oak-16.txt", "precious");
    onFileDialog(scratch.path("oak.txt"));
    onQuestion(QMessageBox::Cancel);
    chooseMenu({"File", "Export", "Snapshots, a File Each…"});
    settle();
    EXPECT_EQ(test::contentsOf(taken), "precious");
}

TEST(GifColours, AThousandColoursFitAndFlatAreasStayExact) {
    QImage picture(100, 100, QImage::Format_RGB32);
    picture.fill(0xFFFAF9FD);
    for (int pixel = 0; pixel < 1000; ++pixel)
        picture.setPixel(pixel % 100, pixel / 100,
                         qRgb(pixel % 10 * 25, pixel / 10 % 10 * 25, pixel / 100 * 25));
    const GifPalette palette({picture});
    EXPECT_EQ(palette.channels().size(), 3 * 255U);
    const std::uint8_t* background = &palette.channels()[3 * palette.indicesOf(picture).back()];
    EXPECT_EQ(qRgb(background[0], background[1], background[2]), 0xFFFAF9FD);
}

} // namespace
} // namespace triptych::ui
