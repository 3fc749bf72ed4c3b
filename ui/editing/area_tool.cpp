#include "ui/editing/area_tool.h"

#include "ui/frame/document.h"

#include <QKeyEvent>

namespace triptych::ui {

AreaTool::AreaTool(const SheetHolder& holder, Selection& selection)
    : Tool({"area", tr("Area"), Qt::Key_B,
            tr("Drag to select an area, and drag that to move it. Cut, copy, paste, mirror and turn are in "
               "the Edit menu.")}),
      selection_(selection) {
    connect(&holder.document(), &DocumentBase::strokeFinished, this, [this] {
        if (std::exchange(isMoving_, false))
            selection_.putBack();
    });
}

void AreaTool::press(const Stroke& stroke) {
    const bool isInside = selection_.area().contains(stroke.origin.x, stroke.origin.y);
    if (!isInside) {
        selection_.select({});
    } else if (stroke.erases) {
        emit clearRequested();
    } else {
        isMoving_ = true;
        selection_.pickUp();
    }
}

void AreaTool::drag(const Stroke& stroke) {
    const Cell way = stroke.current - stroke.origin;
    // Where it cannot be put down, it stays at the last place where it could.
    if (isMoving_)
        selection_.move(tr("Move Area"), QTransform::fromTranslate(way.x, way.y));
    else if (!stroke.erases)
        selection_.select(
            QRect::span({stroke.origin.x, stroke.origin.y}, {stroke.current.x, stroke.current.y}));
}

bool AreaTool::wantsKey(const QKeyEvent& event) const {
    return !selection_.area().isEmpty() && event.modifiers() == Qt::NoModifier &&
           (event.key() == Qt::Key_Escape || event.key() == Qt::Key_Delete ||
            event.key() == Qt::Key_Backspace);
}

void AreaTool::pressKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape)
        selection_.select({});
    else
        emit clearRequested();
}

} // namespace triptych::ui
