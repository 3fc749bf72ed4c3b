#pragma once

#include "ui/editing/selection.h"
#include "ui/frame/tool.h"

namespace triptych::ui {

/// Selects a rectangle, or drags the one that is selected.
class AreaTool : public QObject, public Tool {
    Q_OBJECT

public:
    AreaTool(const SheetHolder& holder, Selection& selection);

    void press(const Stroke& stroke) override;
    void drag(const Stroke& stroke) override;
    void release() override { isMoving_ = false; }
    bool wantsKey(const QKeyEvent& event) const override;
    void pressKey(const QKeyEvent& event) override;

signals:
    void clearRequested();

private:
    Selection& selection_;
    bool isMoving_ = false;
};

} // namespace triptych::ui
