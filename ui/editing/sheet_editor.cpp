#include "ui/editing/sheet_editor.h"

#include "core/common/input_error.h"
#include "core/common/saved_file.h"
#include "ui/editing/area_tool.h"
#include "ui/editing/resize_dialog.h"
#include "ui/frame/document.h"
#include "ui/frame/tab_frame.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPainter>

namespace triptych::ui {
namespace {

/// Plain text to other programs. Within this one it also keeps what that text cannot say.
struct CopiedPart : QMimeData {
    Sheet part;
    QString kind;
};

Layer areaLayer(const QRect& area) {
    return {[area](QPainter& painter, const Viewport& view, double) {
                painter.setPen(QPen(view.theme.canvas, 2));
                painter.setBrush(withAlpha(view.theme.accent, 0.18));
                painter.drawRect(view.rectOf(area));
                painter.setPen(QPen(view.theme.accent, 2, Qt::DashLine));
                painter.setBrush(Qt::NoBrush);
                painter.drawRect(view.rectOf(area));
            },
            Layer::Role::Aid};
}

Layer axisLayer(const QRect& bounds, Qt::Orientation swapped) {
    return {[bounds, swapped](QPainter& painter, const Viewport& view, double) {
                const QRectF frame = view.rectOf(bounds).adjusted(-6, -6, 6, 6);
                const auto [x, y] = frame.center();
                const QLineF axis = swapped == Qt::Horizontal ? QLineF(x, frame.top(), x, frame.bottom())
                                                              : QLineF(frame.left(), y, frame.right(), y);
                painter.setPen(QPen(view.theme.canvas, 2));
                painter.drawLine(axis);
                painter.setPen(QPen(view.theme.accent, 2, Qt::DashLine));
                painter.drawLine(axis);
            },
            Layer::Role::Aid};
}

} // namespace

SheetEditor::SheetEditor(TabFrame& tab, std::unique_ptr<SheetHolder> holder)
    : tab_(tab), holder_(std::move(holder)), selection_(*holder_), menu_(new QMenu(tr("Arrange"), &tab)),
      symmetryAcross_(makeSwitch(this, tr("Draw with Left–Right Symmetry"), Qt::Key_Y)),
      symmetryDown_(makeSwitch(this, tr("Draw with Top–Bottom Symmetry"), Qt::SHIFT | Qt::Key_Y)) {
    menu_->setIcon(icon("crop"));
    menu_->menuAction()->setToolTip(tr("Mirror, turn, crop, resize, and draw with symmetry"));
    needSelection_ << addCommand("scissors", tr("Cut"), Qt::CTRL | Qt::Key_X, [this] {
        if (copy())
            clear(tr("Cut"));
    });
    addCommand("area", tr("Select All"), Qt::CTRL | Qt::Key_A, [this] {
        tool_->setChecked(true);
        selection_.select(selection_.bounds());
    });
    menu_->addSeparator();
    addCommand("mirror", tr("Mirror Left to Right"), Qt::CTRL | Qt::Key_M, [this] {
        transform(tr("Mirror"), [](const QRect& area) { return mirroringOf(area, Qt::Horizontal); });
    });
    addCommand({}, tr("Mirror Top to Bottom"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, [this] {
        transform(tr("Mirror"), [](const QRect& area) { return mirroringOf(area, Qt::Vertical); });
    });
    addCommand("turn", tr("Turn Clockwise"), Qt::CTRL | Qt::Key_T,
               [this] { transform(tr("Turn"), turningOf); });
    needSelection_ << addCommand("crop", tr("Crop to the Area"), Qt::CTRL | Qt::SHIFT | Qt::Key_X,
                                 [this] { crop(); });
    addCommand({}, tr("Resize…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, [this] {
        selection_.select({});
        ResizeDialog(&tab_, *holder_).exec();
    });
    menu_->addSeparator();
    menu_->addActions({symmetryAcross_, symmetryDown_});
    connect(&selection_, &Selection::changed, this, &SheetEditor::followSelection);
    // The editor's own changes are all strokes. After any other, such as Undo, the area would hold other
    // cells.
    connect(&holder_->document(), &DocumentBase::changed, this, [this] {
        if (!holder_->document().isInStroke())
            selection_.select({});
    });
    followSelection();
}

QAction* SheetEditor::addCommand(const QString& iconName, const QString& text, const QKeySequence& key,
                                 const std::function<void()>& act) {
    QAction* action = makeAction(this, iconName, text, key, [this, act] {
        holder_->document().endStroke();
        act();
    });
    menu_->addAction(action);
    return action;
}

QAction* SheetEditor::addTo(Mode& mode) {
    auto tool = std::make_unique<AreaTool>(*holder_, selection_);
    connect(tool.get(), &AreaTool::clearRequested, this, [this] { clear(tr("Clear Area")); });
    tool_ = mode.addTool(std::move(tool));
    connect(tool_, &QAction::toggled, this, [this] { selection_.select({}); });
    addMenuButton(mode.toolBar(), menu_->menuAction());
    connect(&selection_, &Selection::changed, &mode, &Mode::update);
    for (const QAction* symmetry : {symmetryAcross_, symmetryDown_})
        connect(symmetry, &QAction::toggled, &mode, &Mode::update);
    return tool_;
}

QList<QAction*> SheetEditor::commands() const {
    return menu_->actions();
}

void SheetEditor::followSelection() {
    for (QAction* action : std::as_const(needSelection_))
        action->setEnabled(!selection_.area().isEmpty());
}

Layers SheetEditor::marks() const {
    Layers layers;
    if (symmetryAcross_->isChecked())
        layers.push_back(axisLayer(selection_.bounds(), Qt::Horizontal));
    if (symmetryDown_->isChecked())
        layers.push_back(axisLayer(selection_.bounds(), Qt::Vertical));
    if (!selection_.area().isEmpty())
        layers.push_back(areaLayer(selection_.area()));
    return layers;
}

std::vector<Cell> SheetEditor::withMirrorImages(std::vector<Cell> cells) const {
    const auto mirror = [&](int Cell::* coordinate, int side) {
        for (Cell image : std::vector(cells)) {
            image.*coordinate = side - 1 - image.*coordinate;
            cells.push_back(image);
        }
    };
    if (symmetryAcross_->isChecked())
        mirror(&Cell::x, holder_->size().width);
    if (symmetryDown_->isChecked())
        mirror(&Cell::y, holder_->size().height);
    return cells;
}

void SheetEditor::edit(const std::function<QString()>& change) {
    holder_->document().beginStroke();
    const QString refusal = change();
    holder_->document().endStroke();
    if (!refusal.isEmpty())
        emit tab_.complained(refusal);
}

void SheetEditor::transform(const QString& name, const std::function<QTransform(const QRect&)>& motionOf) {
    edit([&] {
        const QRect area = selection_.area();
        if (area.isEmpty() || area == selection_.bounds()) {
            selection_.select({});
            return holder_->draw(name, transformed(holder_->sheet(), motionOf(selection_.bounds())));
        }
        selection_.pickUp();
        return selection_.move(name, motionOf(area));
    });
}

void SheetEditor::clear(const QString& name) {
    edit([&] { return holder_->draw(name, cleared(holder_->sheet(), selection_.area())); });
}

void SheetEditor::crop() {
    const Sheet before = holder_->sheet();
    const Sheet after = cropped(before, selection_.area());
    selection_.select({});
    edit([&] { return holder_->draw(tr("Crop"), after); });
    if (after.figures.size() < before.figures.size())
        emit tab_.informed(tr("Cropped. What was not wholly inside is gone; Undo brings it back."));
}

bool SheetEditor::copy() {
    const QRect area = selection_.area();
    if (area.isEmpty())
        return false;
    auto* content = new CopiedPart;
    content->part = partOf(holder_->sheet(), area);
    content->kind = tab_.info().kind;
    content->setText(QString::fromStdString(holder_->write(content->part)));
    QGuiApplication::clipboard()->setMimeData(content);
    emit tab_.informed(tr("Copied %1 × %2 cells.").arg(area.width()).arg(area.height()));
    return true;
}

std::optional<Sheet> SheetEditor::partIn(const QMimeData& content) const {
    if (const auto* copied = dynamic_cast<const CopiedPart*>(&content))
        return copied->kind == tab_.info().kind ? copied->part : Sheet{copied->part.solid};
    // No part is longer than twice the cells of the largest puzzle, and longer texts are for a worker to
    // read.
    const std::string text =
        tool_->isChecked() && !content.hasUrls() ? content.text().toStdString() : std::string();
    if (text.empty() || std::ssize(text) > 2LL * holder_->largestSide() * holder_->largestSide() ||
        holdsSavedFile(text))
        return std::nullopt;
    try {
        return holder_->read(text);
    } catch (const InputError&) {
        // The ordinary paste finds the tab that it is for, or says what is wrong with it.
        return std::nullopt;
    }
}

bool SheetEditor::paste(const QMimeData& content) {
    const std::optional<Sheet> part = partIn(content);
    if (!part)
        return false;
    tool_->setChecked(true);
    const QRect area = selection_.area();
    const Cell corner = tab_.canvas().hovered().value_or(Cell{area.x(), area.y()});
    edit([&] {
        selection_.pickUp(*part);
        return selection_.move(tr("Paste"), QTransform::fromTranslate(corner.x, corner.y));
    });
    return true;
}

} // namespace triptych::ui
