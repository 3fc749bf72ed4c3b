#include "ui/widgets/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace triptych::ui {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, QColor Theme::* colour) : name_(std::move(name)), colour_(colour) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(name_, colour_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        const Theme theme = Theme::current();
        const QColor colour =
            mode == QIcon::Disabled ? mix(theme.mutedText, theme.surface, 0.5) : theme.*colour_;
        const int side = std::min(size.width(), size.height());
        const QString key = name_ + colour.name() + QString::number(side);
        QPixmap picture;
        QFile file(":/icons/" + name_ + ".svg");
        if (side <= 0 || QPixmapCache::find(key, &picture) || !file.open(QFile::ReadOnly))
            return picture;
        QSvgRenderer svg(file.readAll().replace("currentColor", colour.name().toLatin1()));
        picture = paintPixmap({side, side}, 1, [&](QPainter& painter) { svg.render(&painter); });
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString name_;
    QColor Theme::* colour_;
};

} // namespace

QIcon icon(const QString& name, QColor Theme::* colour) {
    Q_ASSERT(QFile::exists(":/icons/" + name + ".svg"));
    return QIcon(new ThemedIconEngine(name, colour));
}

QPixmap paintPixmap(QSize size, double pixelRatio, const std::function<void(QPainter&)>& paint) {
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    painter.end();
    return picture;
}

QIcon untintedIcon(const QPixmap& picture) {
    QIcon untinted(picture);
    untinted.addPixmap(picture, QIcon::Selected);
    return untinted;
}

void IconLabel::setIcon(const QIcon& shown) {
    icon_ = shown;
    update();
}

void IconLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    icon_.paint(&painter, rect());
}

} // namespace triptych::ui
