#pragma once

#include "ui/frame/document.h"
#include "ui/frame/tool.h"

#include <QPointer>

namespace triptych::ui {

/// Hands a canvas's strokes and keys to the tool in hand, makes each stroke one step of a history, and shows
/// the tool's preview.
class ToolDriver : public QObject {
    Q_OBJECT

public:
    explicit ToolDriver(GridCanvas& canvas);

    /// Ends any stroke. `tool` may be null, and must otherwise live until the next call.
    void hold(Tool* tool, DocumentBase& history);
    void showPreview();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    GridCanvas& canvas_;
    Tool* tool_ = nullptr;
    QPointer<DocumentBase> history_;
};

} // namespace triptych::ui
