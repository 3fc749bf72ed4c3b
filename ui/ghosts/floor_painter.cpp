#include "ui/ghosts/floor_painter.h"

#include "ui/ghosts/house_inks.h"

#include <QImage>
#include <QPaintEngine>
#include <QPainter>
#include <QtMath>

namespace triptych::ui {
namespace {

constexpr double smallestTile = 4;
constexpr double smallestDetailedTile = 10;

class FloorPainter {
public:
    FloorPainter(QPainter& painter, const Viewport& view, const HouseInks& inks, const HouseFloor& floor)
        : painter_(painter), view_(view), inks_(inks), floor_(floor), walls_(floor.house->walls),
          cells_(view.visibleCells(cellsOf(walls_.size()))) {
        for (const QColor& colour : inks.heat)
            colours_.push_back(colour.rgb());
        colours_.append({inks.markedFloor.rgb(), inks.wall.rgb(), inks.markedWall.rgb()});
    }

    void paint() {
        if (cells_.isEmpty())
            return;
        if (view_.cell.height() < smallestTile)
            return paintPixels();

        painter_.fillRect(view_.rectOf(cells_), inks_.floor);
        paintRuns();
        if (view_.cell.height() < smallestDetailedTile)
            return;
        paintTileEdges();
        paintDetails();
    }

private:
    // The inks that follow those of the heat map.
    static constexpr int markedFloor = Playback::hottest + 1;
    static constexpr int wall = markedFloor + 1;
    static constexpr int markedWall = wall + 1;

    int inkOf(Cell cell) const {
        if (walls_[cell])
            return floor_.isMarked(cell) ? markedWall : wall;
        return floor_.isMarked(cell) ? markedFloor : floor_.heat ? (*floor_.heat)[cell] : 0;
    }

    /// One sample a cell or a pixel, whichever is fewer.
    void paintPixels() {
        const QRectF target = view_.rectOf(cells_);
        const QSize pixels = (target.size() * painter_.device()->devicePixelRatio()).toSize();
        QImage image(cells_.size().boundedTo(pixels).expandedTo({1, 1}), QImage::Format_RGB32);
        std::vector<int> columns(image.width());
        for (int x = 0; x < image.width(); ++x)
            columns[x] = cells_.left() + (2 * x + 1) * cells_.width() / (2 * image.width());
        const QRgb* const colours = colours_.constData();
        for (int y = 0; y < image.height(); ++y) {
            const int row = cells_.top() + (2 * y + 1) * cells_.height() / (2 * image.height());
            auto* pixel = reinterpret_cast<QRgb*>(image.scanLine(y));
            for (const int column : columns)
                *pixel++ = colours[inkOf({column, row})];
        }
        painter_.drawImage(target, image);
    }

    /// Fills each row's runs of one ink, on the plain floor.
    void paintRuns() {
        for (int y = cells_.top(); y <= cells_.bottom(); ++y) {
            for (int x = cells_.left(); x <= cells_.right();) {
                const int begin = x;
                const int ink = inkOf({x, y});
                while (x <= cells_.right() && inkOf({x, y}) == ink)
                    ++x;
                if (ink != 0)
                    painter_.fillRect(view_.rectOf(QRect(begin, y, x - begin, 1)), QColor(colours_[ink]));
            }
        }
    }

    void paintTileEdges() {
        const QRectF area = view_.rectOf(cells_);
        // Qt would share out each tall, translucent rectangle among threads, which takes longer than filling
        // it.
        const bool isRaster = painter_.paintEngine()->type() == QPaintEngine::Raster;
        const int height = qCeil(area.height());
        const int piece = isRaster ? 32 : height;
        for (int top = 0; top < height; top += piece)
            for (int x = 0; x <= cells_.width(); ++x)
                painter_.fillRect(QRectF(area.left() + x * view_.cell.width() - (x > 0 ? 1 : 0),
                                         area.top() + top, 1, std::min(piece, height - top)),
                                  inks_.tileEdge);
        for (int y = 0; y <= cells_.height(); ++y)
            painter_.fillRect(
                QRectF(area.left(), area.top() + y * view_.cell.height() - (y > 0 ? 1 : 0), area.width(), 1),
                inks_.tileEdge);
    }

    /// The faces that give walls height, and a slash that marks a cell without colour.
    void paintDetails() {
        const double face = qRound(view_.cell.height() * 0.16);
        QList<QLineF> slashes;
        for (int y = cells_.top(); y <= cells_.bottom(); ++y) {
            for (int x = cells_.left(); x <= cells_.right(); ++x) {
                const QRectF tile = view_.rectOf(Cell{x, y});
                if (walls_[{x, y}] && (y + 1 == walls_.height() || !walls_[{x, y + 1}]))
                    painter_.fillRect(tile.adjusted(0, tile.height() - face, 0, 0), inks_.wallFace);
                if (floor_.isMarked({x, y}))
                    slashes.append({tile.bottomLeft(), tile.topRight()});
            }
        }
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.setPen(QPen(view_.theme.danger, 1));
        painter_.drawLines(slashes);
    }

    QPainter& painter_;
    const Viewport& view_;
    const HouseInks& inks_;
    const HouseFloor& floor_;
    const Grid<bool>& walls_;
    QRect cells_;
    QList<QRgb> colours_;
};

} // namespace

void paintHouseFloor(QPainter& painter, const Viewport& view, const HouseFloor& floor) {
    const HouseInks inks(view.theme);
    painter.setRenderHint(QPainter::Antialiasing, false);
    FloorPainter(painter, view, inks, floor).paint();
    // Without a line around it, a house could fade into the canvas.
    painter.setPen(QPen(inks.isDark ? inks.floor : inks.wall, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(view.rectOf(cellsOf(floor.house->size())).adjusted(-0.5, -0.5, 0.5, 0.5));
}

} // namespace triptych::ui
