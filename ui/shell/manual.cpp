#include "ui/shell/manual.h"

#include "ui/shell/files.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QDesktopServices>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace triptych::ui {
namespace {

constexpr std::array manualPages{
    "getting-started.md", "workbench.md",    "haunted-house.md", "tetris-tangram.md",
    "piece-sets.md",      "growing-tree.md", "play.md",          "checking.md",
    "command-line.md",    "formats.md",      "performance.md",   "architecture.md"};

QString markdownOf(const QString& page) {
    return QString::fromStdString(readFile(":/docs/" + page));
}

QString anchorOf(const QString& heading) {
    return heading.toLower().remove(QRegularExpression(R"([^\w\- ])")).replace(' ', '-');
}

/// Qt sets Markdown tightly and takes no style sheet for it.
void loosen(const QTextBlock& block, const Theme& theme) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(format.headingLevel() == 1 ? 0 : 20);
        format.setBottomMargin(6);
    } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setBackground(mix(theme.canvas, theme.text, 0.06));
        format.setNonBreakableLines(false);
    } else if (!cursor.currentTable()) {
        format.setLineHeight(120, QTextBlockFormat::ProportionalHeight);
    }
    cursor.setBlockFormat(format);

    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        if (!range.format.fontFixedPitch() && !format.hasProperty(QTextFormat::BlockCodeFence))
            continue;
        QTextCharFormat code;
        code.setFont(monospaceFont());
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(code);
    }
}

/// Qt would show them at full size, or shrink them roughly.
void addPictures(const QTextBlock& block, QTextDocument& document) {
    constexpr int pictureWidth = 680;
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        if (!range.format.isImageFormat())
            continue;
        const QString name = range.format.toImageFormat().name();
        const double ratio = qApp->devicePixelRatio();
        QImage picture =
            QImage(":/docs/" + name).scaledToWidth(qRound(pictureWidth * ratio), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(ratio);
        document.addResource(QTextDocument::ImageResource, name, picture);
        QTextBlockFormat format;
        format.setLineHeight(0, QTextBlockFormat::SingleHeight);
        QTextCursor(block).mergeBlockFormat(format);
    }
}

void typeset(QTextDocument& document) {
    const Theme theme = Theme::current();
    document.setDocumentMargin(20);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        loosen(block, theme);
        addPictures(block, document);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(false);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorder(1);
            format.setCellSpacing(-1);
            format.setBorderBrush(theme.border);
            format.setCellPadding(5);
            format.setTopMargin(6);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
}

} // namespace

Manual::Manual(QWidget* parent) : QDialog(parent), contents_(new QListWidget), text_(new QTextBrowser) {
    setWindowTitle(tr("Manual"));
    resize(980, 600);
    contents_->setSpacing(3);
    contents_->setAccessibleName(tr("Contents"));
    contents_->setFixedWidth(24 * fontMetrics().averageCharWidth() + 20);
    for (const char* page : manualPages)
        contents_->addItem(markdownOf(page).section('\n', 0, 0).mid(2));
    text_->setAccessibleName(tr("Page"));
    text_->setOpenLinks(false);
    setLayout(makeRow({contents_, text_}));
    connect(contents_, &QListWidget::currentRowChanged, this,
            [this](int index) { showPage(manualPages[std::max(index, 0)]); });
    connect(text_, &QTextBrowser::anchorClicked, this, &Manual::follow);
    text_->setFocus();
}

void Manual::showPage(const QString& page) {
    const auto found = std::ranges::find(manualPages, page.section('#', 0, 0));
    const int index =
        found == manualPages.end() ? contents_->currentRow() : static_cast<int>(found - manualPages.begin());
    const QSignalBlocker quiet(contents_);
    contents_->setCurrentRow(index);
    text_->setMarkdown(markdownOf(manualPages[index]));
    typeset(*text_->document());

    for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == page.section('#', 1)) {
            // Coming from the end leaves the heading at the top of the view.
            text_->moveCursor(QTextCursor::End);
            text_->setTextCursor(QTextCursor(block));
        }
    }
}

void Manual::follow(const QUrl& link) {
    if (link.isRelative())
        showPage(link.toString());
    else
        QDesktopServices::openUrl(link);
}

} // namespace triptych::ui
