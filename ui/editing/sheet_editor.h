#pragma once

#include "ui/editing/selection.h"
#include "ui/frame/editor.h"
#include "ui/widgets/scene.h"

class QMenu;

namespace triptych::ui {

class Mode;
class TabFrame;

/// What a map editor can do, for any puzzle that is a sheet: the Area tool, the clipboard, mirroring,
/// turning, cropping, resizing, and drawing with symmetry.
class SheetEditor : public QObject, public Editor {
    Q_OBJECT

public:
    SheetEditor(TabFrame& tab, std::unique_ptr<SheetHolder> holder);

    /// Gives a mode the Area tool and a button for the commands, and refreshes it whenever marks() change.
    /// Returns the tool's action.
    QAction* addTo(Mode& mode);
    /// The selection and the axes of symmetry.
    Layers marks() const;
    /// These cells and, as far as symmetry is on, their mirror images.
    std::vector<Cell> withMirrorImages(std::vector<Cell> cells) const;

    QList<QAction*> commands() const override;
    bool copy() override;
    bool paste(const QMimeData& content) override;

private:
    QAction* addCommand(const QString& iconName, const QString& text, const QKeySequence& key,
                        const std::function<void()>& act);
    /// One undo step. `change` returns why it failed, if it did.
    void edit(const std::function<QString()>& change);
    /// Moves the selection, or else the whole puzzle.
    void transform(const QString& name, const std::function<QTransform(const QRect&)>& motionOf);
    void clear(const QString& name);
    void crop();
    std::optional<Sheet> partIn(const QMimeData& content) const;
    void followSelection();

    TabFrame& tab_;
    std::unique_ptr<SheetHolder> holder_;
    Selection selection_;
    QMenu* menu_;
    QAction* tool_ = nullptr;
    QList<QAction*> needSelection_;
    QAction* symmetryAcross_;
    QAction* symmetryDown_;
};

} // namespace triptych::ui
