#pragma once

#include "core/tree/species.h"

#include <QWidget>

#include <optional>

namespace triptych::ui {

/// A parent's glyph amid its eight neighbours, each with a slot for each offshoot that could grow there.
class PatternPicture : public QWidget {
    Q_OBJECT

public:
    struct Slot {
        Cell offset{0, 1};
        tree::Glyph offshoot = tree::Glyph::Upright;

        friend bool operator==(Slot, Slot) = default;
    };
    /// One moment of growth, to show in place of the weights.
    struct Moment {
        /// A bit for each of the parent's patterns that has room.
        std::uint32_t freePatterns = 0;
        std::optional<Slot> picked;
    };

    /// An editable one takes clicks, the arrow keys and Space.
    explicit PatternPicture(bool isEditable);

    void present(tree::Glyph parent, std::vector<tree::Pattern> patterns, std::optional<Moment> moment = {});
    Slot currentSlot() const;
    QRectF frameOf(Slot slot) const;

signals:
    void slotToggled();
    void currentSlotChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRectF tileOf(Cell offset) const;
    void paintSlot(QPainter& painter, Slot slot) const;
    void moveCursor(Cell place);

    bool isEditable_;
    tree::Glyph parent_ = tree::Glyph::Upright;
    std::vector<tree::Pattern> patterns_;
    std::optional<Moment> moment_;
    /// Among the six by six slots, from the top left; never on the parent.
    Cell cursor_{2, 0};
};

} // namespace triptych::ui
