#include "ui/shell/pictures/booklet_layout.h"

#include "ui/shell/pictures/camera.h"

namespace triptych::ui {
namespace {

constexpr QSize a4(794, 1123);

QRectF takeTop(QRectF& room, double height) {
    room.setTop(room.top() + height);
    return {room.left(), room.top() - height, room.width(), height};
}

void paintLegend(QPainter& painter, const std::vector<LegendItem>& legend, const QRectF& room,
                 const Theme& theme) {
    const auto count = static_cast<int>(legend.size());
    const QSize grid = gridFor(count, {1, 1}, room.size());
    const double side = std::min({80.0, room.width() / grid.width(), room.height() / grid.height()});
    const int columns = std::min(count, qFloor(room.width() / side + 0.01));
    const QPointF corner(room.center().x() - columns * side / 2, room.top());
    for (int index = 0; const LegendItem& item : legend) {
        const auto [row, column] = std::div(index++, columns);
        const QRectF slot(corner + QPointF(column, row) * side, QSizeF(side, side));
        item.paint(painter, slot.adjusted(side * 0.1, 0, -side * 0.1, -side * 0.34));
        drawLine(painter, slot.adjusted(0, side * 0.62, 0, 0), item.label, theme.text, Qt::AlignHCenter);
    }
}

void paintTask(QPainter& painter, QRectF room, const BookletTask& task, int number, bool isSolution) {
    const Theme theme = Theme::light();
    drawLine(painter, takeTop(room, 30),
             task.name.isEmpty() ? QString::number(number)
                                 : QString("%1. %2").arg(QString::number(number), task.name),
             theme.text, Qt::AlignLeft, true);
    drawLine(painter, takeTop(room, 24), isSolution ? task.answer : task.note, theme.mutedText,
             Qt::AlignLeft);
    const std::vector<LegendItem> legend =
        task.legend && !isSolution ? task.legend() : std::vector<LegendItem>();
    const Camera camera({task.scene()}, {}, theme, {0, task.steps});
    const QSizeF wanted =
        QSizeF(camera.sizeFor(1000))
            .scaled(room.width(), room.height() * (legend.empty() ? 1 : 0.7), Qt::KeepAspectRatio);
    painter.save();
    (isSolution ? camera : camera.withoutAnswer())
        .paint(painter, takeTop(room, wanted.height()), isSolution ? task.steps : 0);
    painter.restore();
    if (!legend.empty())
        paintLegend(painter, legend, room, theme);
}

void paintBookletPage(QPainter& painter, const BookletLayout& layout, int page, bool isSolution,
                      const KeepGoing& keepGoing) {
    const Theme theme = Theme::light();
    QRectF room = QRectF({}, a4).adjusted(56, 44, -56, -56);
    drawLine(painter, {room.bottomLeft(), QSizeF(room.width(), 24)},
             QString("%1 / %2").arg(page + 1).arg(layout.pagesOfPart()), theme.mutedText, Qt::AlignHCenter);
    drawLine(painter, takeTop(room, 50), isSolution ? tr("%1: solutions").arg(layout.title) : layout.title,
             theme.text, Qt::AlignLeft, true);
    if (!isSolution) {
        painter.setFont(pixelFont(15));
        painter.setPen(theme.text);
        const double height = painter.boundingRect(room, Qt::TextWordWrap, layout.booklet.question).height();
        painter.drawText(takeTop(room, std::min(160.0, height + 8)), Qt::TextWordWrap,
                         layout.booklet.question);
    }
    const int columns = layout.tasksOnAPage > 2 ? 2 : 1;
    const int rows = layout.tasksOnAPage / columns;
    const QSizeF slot(room.width() / columns, room.height() / rows);
    for (int place = 0, index = page * layout.tasksOnAPage;
         place < layout.tasksOnAPage && index < std::ssize(layout.booklet.tasks) &&
         keepGoing(1.0 * place / layout.tasksOnAPage);
         ++place, ++index) {
        const auto [row, column] = std::div(place, columns);
        const QRectF frame(room.topLeft() + QPointF(column * slot.width(), row * slot.height()), slot);
        paintTask(painter, frame.adjusted(column * 12, 12, (column + 1 - columns) * 12, 0),
                  layout.booklet.tasks[index], index + 1, isSolution);
    }
}

} // namespace

int BookletLayout::pagesOfPart() const {
    return (static_cast<int>(booklet.tasks.size()) + tasksOnAPage - 1) / tasksOnAPage;
}

Artwork BookletLayout::artworkOf(Part part) const {
    const int first = part == Part::Solutions ? pagesOfPart() : 0;
    return {.size = a4,
            .ground = Qt::white,
            .title = title,
            .paint =
                [layout = std::make_shared<const BookletLayout>(*this), first](QPainter& painter, int page,
                                                                               const KeepGoing& keepGoing) {
                    const auto [partIndex, pageOfPart] = std::div(first + page, layout->pagesOfPart());
                    paintBookletPage(painter, *layout, pageOfPart, partIndex > 0, keepGoing);
                },
            .pages = (part == Part::Both ? 2 : 1) * pagesOfPart()};
}

Artwork BookletLayout::sample(bool withSolutions) const {
    Artwork artwork = artworkOf(Part::Both);
    artwork.paint = [paint = artwork.paint, stride = pagesOfPart()](QPainter& painter, int page,
                                                                    const KeepGoing& keepGoing) {
        paint(painter, page * stride, keepGoing);
    };
    artwork.pages = withSolutions ? 2 : 1;
    return artwork;
}

} // namespace triptych::ui
