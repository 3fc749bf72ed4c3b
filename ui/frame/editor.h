#pragma once

#include <QList>

class QAction;
class QMimeData;

namespace triptych::ui {

/// A mode's share of the Edit menu.
class Editor {
public:
    virtual ~Editor() = default;

    virtual QList<QAction*> commands() const = 0;
    // These return false to leave the matter to the shell, which copies and pastes whole puzzles.
    virtual bool copy() = 0;
    virtual bool paste(const QMimeData& content) = 0;
};

} // namespace triptych::ui
