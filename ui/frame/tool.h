#pragma once

#include "ui/widgets/grid_canvas.h"

#include <QKeySequence>

namespace triptych::ui {

struct ToolInfo {
    /// Whether its name stands beside its icon.
    enum Button { IconOnly, Labelled };

    QString iconName;
    QString name;
    QKeySequence key;
    /// How to use it, for the status bar.
    QString hint;
    Button button = IconOnly;
    /// It only picks a cell, so dragging pans.
    bool dragPans = false;
};

/// What the pointer and the keys do on the canvas. All that it changes between a press and its release
/// becomes one step of the mode's history.
class Tool {
public:
    explicit Tool(ToolInfo info) : info_(std::move(info)) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    const ToolInfo& info() const { return info_; }

    /// Unless overridden, a press is the first bit of a drag.
    virtual void press(const Stroke& stroke) { drag(stroke); }
    virtual void drag(const Stroke& /*stroke*/) {}
    /// Does not come if the stroke was given up.
    virtual void release() {}

    /// What to show over the scene while the pointer or the cell cursor hovers on a cell.
    virtual Layers hover(Cell /*place*/) const { return {}; }

    /// A key that it wants goes to it, ahead of the cell cursor and of any shortcut.
    virtual bool wantsKey(const QKeyEvent& /*event*/) const { return false; }
    virtual void pressKey(const QKeyEvent& /*event*/) {}

private:
    ToolInfo info_;
};

using Tools = std::vector<std::unique_ptr<Tool>>;

template <typename SomeTool, typename... Arguments>
void append(Tools& tools, ToolInfo info, Arguments&&... arguments) {
    tools.push_back(std::make_unique<SomeTool>(std::move(info), std::forward<Arguments>(arguments)...));
}

/// A tool that does one thing at a press and at each move of the drag, and may show beforehand what that
/// would be.
class DragTool : public Tool {
public:
    using Preview = std::function<Layers(Cell)>;

    DragTool(ToolInfo info, std::function<void(const Stroke&)> act, Preview preview = {})
        : Tool(std::move(info)), act_(std::move(act)), preview_(std::move(preview)) {}

    void drag(const Stroke& stroke) override { act_(stroke); }
    Layers hover(Cell place) const override { return preview_ ? preview_(place) : Layers(); }

private:
    std::function<void(const Stroke&)> act_;
    Preview preview_;
};

/// The same for a cell that is clicked.
class ClickTool : public Tool {
public:
    ClickTool(ToolInfo info, std::function<void(Cell)> click, DragTool::Preview preview = {})
        : Tool(std::move(info)), click_(std::move(click)), preview_(std::move(preview)) {}

    void press(const Stroke& stroke) override {
        if (!stroke.erases)
            click_(stroke.origin);
    }
    Layers hover(Cell place) const override { return preview_ ? preview_(place) : Layers(); }

private:
    std::function<void(Cell)> click_;
    DragTool::Preview preview_;
};

} // namespace triptych::ui
