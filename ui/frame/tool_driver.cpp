#include "ui/frame/tool_driver.h"

#include <QKeyEvent>

namespace triptych::ui {

ToolDriver::ToolDriver(GridCanvas& canvas) : canvas_(canvas) {
    canvas.installEventFilter(this);
    connect(&canvas, &GridCanvas::strokeBegan, this, [this](const Stroke& stroke) {
        history_->beginStroke();
        if (tool_)
            tool_->press(stroke);
        showPreview();
    });
    connect(&canvas, &GridCanvas::strokeMoved, this, [this](const Stroke& stroke) {
        if (tool_)
            tool_->drag(stroke);
    });
    connect(&canvas, &GridCanvas::strokeEnded, this, [this] {
        // A canvas that goes with its window ends its stroke after the tab's members are gone.
        if (!history_)
            return;
        if (tool_)
            tool_->release();
        history_->endStroke();
    });
    connect(&canvas, &GridCanvas::strokeCancelled, this, [this] { history_->cancelStroke(); });
    connect(&canvas, &GridCanvas::hoverChanged, this, &ToolDriver::showPreview);
}

void ToolDriver::hold(Tool* tool, DocumentBase& history) {
    canvas_.setDragPans(!tool || tool->info().dragPans);
    if (history_)
        history_->disconnect(this);
    tool_ = tool;
    history_ = &history;
    connect(&history, &DocumentBase::strokeFinished, this, [this] {
        canvas_.dropStroke();
        showPreview();
    });
    showPreview();
}

void ToolDriver::showPreview() {
    const auto place = canvas_.hovered();
    const bool hovers = tool_ && history_ && place && !history_->isInStroke();
    canvas_.setPreview(hovers ? tool_->hover(*place) : Layers());
}

bool ToolDriver::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (!tool_ || !history_ || history_->isInStroke() || !tool_->wantsKey(key))
        return false;
    if (event->type() == QEvent::KeyPress) {
        tool_->pressKey(key);
        showPreview();
    }
    event->accept();
    return true;
}

} // namespace triptych::ui
