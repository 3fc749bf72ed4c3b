#pragma once

#include "ui/widgets/theme.h"

#include <QWidget>

#include <functional>
#include <vector>

namespace triptych::ui {

/// What the colours and marks on a canvas mean, in a strip under it. It wraps rather than clips.
class Legend : public QWidget {
    Q_OBJECT

public:
    using Ink = std::function<QColor(const Theme&)>;

    struct Item {
        QString text;
        /// Paints the mark before the text, if it has one.
        std::function<void(QPainter&, const QRectF&, const Theme&)> mark;
        /// In lines' heights.
        double markWidth = 0.85;
    };

    static Item swatch(const QString& text, Ink ink);
    /// `inkAt` takes 0 to 1.
    static Item ramp(const QString& text, std::function<QColor(const Theme&, double)> inkAt);

    Legend();

    void present(std::vector<Item> items);
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where each item goes.
    std::vector<QRectF> arrange(int width) const;
    double indentOf(const Item& item) const;

    std::vector<Item> items_;
};

} // namespace triptych::ui
