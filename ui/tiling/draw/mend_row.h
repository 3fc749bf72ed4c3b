#pragma once

#include "ui/frame/derived.h"
#include "ui/tiling/tiling_document.h"
#include "ui/widgets/scene.h"

#include <QWidget>

class QPushButton;

namespace triptych::ui {

/// The two ways to mend a board that has no tiling, as a row of buttons: the fewest holes added, or the
/// fewest removed. Pointing at a button, or giving it the focus, previews it.
class MendRow : public QWidget {
    Q_OBJECT

public:
    explicit MendRow(TilingDocument& document);

    DerivedBase& holesToClear() { return holesToClear_; }

    /// For the current board. Without a packing there is nothing to mend.
    void present(const tiling::Result* answer);
    Layers preview() const;

signals:
    void previewChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Way {
        QAction* action = nullptr;
        QPushButton* button = nullptr;
        bool makesHoles = false;
        std::vector<Cell> cells;
        /// A tiling of the mended board.
        tiling::Pieces pieces;
    };

    void offer(Way& way, std::vector<Cell> cells, tiling::Pieces pieces, const QString& text,
               const QString& toolTip);
    void offerAdding(const tiling::Result& answer);
    void offerRemoving(const tiling::Pieces& packing);
    void mend(const Way& way);

    TilingDocument& document_;
    /// By puzzle and best packing.
    Derived<std::pair<tiling::Puzzle, tiling::Pieces>, tiling::HolesToClear> holesToClear_;
    Way adding_;
    Way removing_;
    const Way* pointedAt_ = nullptr;
};

} // namespace triptych::ui
