#pragma once

#include "ui/widgets/theme.h"

#include <QIcon>
#include <QWidget>

#include <functional>

namespace triptych::ui {

/// `resources/icons/NAME.svg`, sharp at any scale, in a colour that follows the theme.
QIcon icon(const QString& name, QColor Theme::* colour = &Theme::text);

/// What `paint` draws smoothly on nothing. `size` is in the painter's units.
QPixmap paintPixmap(QSize size, double pixelRatio, const std::function<void(QPainter&)>& paint);
/// For a picture whose colours matter, which a selection would otherwise tint.
QIcon untintedIcon(const QPixmap& picture);

/// Shows an icon. A QLabel would keep a pixmap of the old theme and scale.
class IconLabel : public QWidget {
public:
    explicit IconLabel(int side) { setFixedSize(side, side); }
    void setIcon(const QIcon& shown);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon icon_;
};

} // namespace triptych::ui
