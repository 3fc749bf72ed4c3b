#include "ui/shell/pictures/layouts.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace triptych::ui {
namespace {

/// Shrinks the words a little, and then cuts them short, to keep them on one line.
void drawLine(QPainter& painter, const QRectF& frame, const QString& text, const QColor& ink,
              Qt::Alignment alignment, bool isBold = false) {
    QFont font;
    font.setBold(isBold);
    const double usual = frame.height() * 0.52;
    font.setPixelSize(std::max(1, qRound(usual)));
    const double excess = QFontMetricsF(font).horizontalAdvance(text) / frame.width();
    font.setPixelSize(std::max(1, qFloor(usual / std::clamp(excess * 1.03, 1.0, 1.6))));
    painter.save();
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(frame, static_cast<int>(alignment | Qt::AlignVCenter),
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, frame.width()));
    painter.restore();
}

/// Paints any time of a film into a frame, always at the same scale.
class Camera {
public:
    /// It keeps in view all that the film shows at these steps.
    Camera(const Film& film, const PictureOptions& options, const Theme& theme, const std::vector<int>& steps)
        : scene_(film.scene), view_{.theme = theme,
                                    .forExport = true,
                                    .showsAids = options.showsAids,
                                    .hiddenLayers = options.hiddenLayers},
          hasCaption_(options.hasCaption) {
        for (const int step : steps)
            bounds_ |= scene_->bounds(step);
        extent_ = QSizeF(bounds_.width() * scene_->cellAspect(), bounds_.height()).expandedTo({1, 1});
    }

    const Theme& theme() const { return view_.theme; }
    Camera withoutAnswer() const {
        Camera copy = *this;
        copy.view_.showsAnswer = false;
        // Rings and bands give the answer away.
        copy.view_.showsAids = false;
        return copy;
    }
    Camera withoutCaption() const {
        Camera copy = *this;
        copy.hasCaption_ = false;
        return copy;
    }

    /// The longer side that keeps cells readable, within reason.
    int fittingSide(int usual, int largest) const {
        const int cells = qCeil(std::max(extent_.width(), extent_.height()));
        return std::min(qBound(usual, 20 * cells, largest), 96 * cells + 100);
    }

    /// Of a frame whose longer side is `longSide`.
    QSize sizeFor(int longSide) const {
        const QSizeF trim = trimFor(longSide);
        const QSizeF whole = extent_.scaled(QSizeF(longSide, longSide) - trim, Qt::KeepAspectRatio) + trim;
        return whole.toSize().expandedTo({hasCaption_ ? longSide / 3 : 1, 1});
    }

    void paint(QPainter& painter, const QRectF& frame, double time) const {
        const double longSide = std::max(frame.width(), frame.height());
        const double fitting =
            extent_.scaled(frame.size() - trimFor(longSide), Qt::KeepAspectRatio).height() / extent_.height();
        const double height = fitting >= 6 ? std::floor(fitting) : std::max(fitting, 1e-3);
        const double caption = captionHeight(longSide);
        Viewport view = view_;
        view.cell = {height * scene_->cellAspect(), height};
        view.area = frame.adjusted(0, 0, 0, -caption);
        const QPointF middle = QRectF(bounds_).center();
        view.origin =
            (view.area.center() - QPointF(middle.x() * view.cell.width(), middle.y() * height)).toPoint();
        scene_->paint(painter, view, time);
        if (hasCaption_)
            drawLine(painter, {frame.left() + 4, view.rectOf(bounds_).bottom(), frame.width() - 8, caption},
                     scene_->caption(static_cast<int>(time)), view.theme.text, Qt::AlignHCenter);
    }

private:
    static double marginOf(double longSide) { return std::max(8.0, longSide / 70); }
    double captionHeight(double longSide) const {
        return hasCaption_ ? std::min(12 + longSide / 16, 36 + longSide / 50) : 0;
    }
    QSizeF trimFor(double longSide) const {
        return {2 * marginOf(longSide), 2 * marginOf(longSide) + captionHeight(longSide)};
    }

    std::shared_ptr<const Scene> scene_;
    Viewport view_;
    bool hasCaption_;
    QRect bounds_;
    QSizeF extent_;
};

/// The columns and rows in which so many panels of this shape come out largest in `room`.
QSize gridFor(int count, QSizeF panel, QSizeF room) {
    QSize best;
    double bestScale = 0;
    for (int columns = 1; columns <= count; ++columns) {
        const int rows = (count + columns - 1) / columns;
        const double scale =
            std::min(room.width() / columns / panel.width(), room.height() / rows / panel.height());
        if (scale > bestScale) {
            best = {columns, rows};
            bestScale = scale;
        }
    }
    return best;
}

void paintPanels(QPainter& painter, const Camera& camera, const std::vector<int>& steps, const QRectF& room,
                 const KeepGoing& keepGoing) {
    const int count = static_cast<int>(steps.size());
    const QSize grid = gridFor(count, camera.sizeFor(400), room.size());
    const QSizeF panel(room.width() / grid.width(), room.height() / grid.height());
    for (int index = 0; index < count && keepGoing(static_cast<double>(index) / count); ++index) {
        const auto [row, column] = std::div(index, grid.width());
        camera.paint(painter, {room.topLeft() + QPointF(column * panel.width(), row * panel.height()), panel},
                     steps[index]);
    }
}

void paintLegend(QPainter& painter, const std::vector<LegendItem>& legend, const QRectF& room,
                 const Theme& theme) {
    const QSize grid = gridFor(static_cast<int>(legend.size()), {1, 1}, room.size());
    const double side = std::min({96.0, room.width() / grid.width(), room.height() / grid.height()});
    const int columns = std::min(static_cast<int>(legend.size()), qFloor(room.width() / side + 0.01));
    const QPointF corner(room.center().x() - columns * side / 2, room.top());
    for (int index = 0; const LegendItem& item : legend) {
        const auto [row, column] = std::div(index++, columns);
        const QRectF slot(corner + QPointF(column, row) * side, QSizeF(side, side));
        item.paint(painter, slot.adjusted(side * 0.14, 0, -side * 0.14, -side * 0.28));
        drawLine(painter, slot.adjusted(0, side * 0.72, 0, 0), item.label, theme.text, Qt::AlignHCenter);
    }
}

Artwork stillOf(const Film& film, const PictureOptions& options, const Theme& theme) {
    const Camera camera(film, options, theme, {static_cast<int>(film.time)});
    const QSize size =
        camera.sizeFor(options.longSide > 0 ? options.longSide : camera.fittingSide(1400, 4200));
    return {.size = size,
            .paint = [camera, size, time = film.time](QPainter& painter, int, const KeepGoing&) {
                camera.paint(painter, {{}, size}, time);
            }};
}

Artwork animationOf(const Film& film, const PictureOptions& options, const Theme& theme) {
    constexpr double framesPerSecond = 20;
    constexpr double mostFrames = 600;
    const int steps = options.lastStep - options.firstStep;
    const double stepsPerSecond = film.stepsPerSecond * options.speed;
    // A gliding scene gets frames between steps; a long or fast film skips steps.
    const double perStep = framesPerSecond / stepsPerSecond;
    const double wanted = perStep < 1 ? perStep : film.scene->glides() ? std::floor(perStep) : 1;
    const double affordable = mostFrames / std::max(steps, 1);
    const int intervals =
        qCeil(steps * std::min(wanted, affordable < 1 ? affordable : std::floor(affordable)));

    std::vector<double> times(intervals + 1, options.firstStep);
    for (int frame = 1; frame <= intervals; ++frame) {
        const double exact = static_cast<double>(steps) * frame / intervals;
        times[frame] += film.scene->glides() ? exact : std::round(exact);
    }
    const Camera camera(film, options, theme, {times.begin(), times.end()});
    const QSize size =
        camera.sizeFor(options.longSide > 0 ? std::min(options.longSide, PictureOptions::largestAnimationSide)
                                            : camera.fittingSide(720, 720));
    return {
        .size = size,
        .paint = [camera, size, times](QPainter& painter, int page,
                                       const KeepGoing&) { camera.paint(painter, {{}, size}, times[page]); },
        .pages = intervals + 1,
        .secondsPerPage = steps / stepsPerSecond / std::max(intervals, 1)};
}

Artwork storyboardOf(const Film& film, const PictureOptions& options, const Theme& theme) {
    const Camera camera(film, options, theme, options.panels);
    const QSize panel = camera.sizeFor(400);
    const QSize grid = gridFor(static_cast<int>(options.panels.size()), panel, {16, 10});
    const int longSide = options.longSide > 0 ? options.longSide : 2000;
    const QSize size = QSize(grid.width() * panel.width(), grid.height() * panel.height())
                           .scaled(longSide, longSide, Qt::KeepAspectRatio);
    return {
        .size = size,
        .paint = [camera, size, steps = options.panels](QPainter& painter, int, const KeepGoing& keepGoing) {
            paintPanels(painter, camera, steps, {{}, size}, keepGoing);
        }};
}

Artwork worksheetOf(const Film& film, const PictureOptions& options, const Theme& theme,
                    const QString& title) {
    constexpr QSize a4(794, 1123);
    const Camera panels(film, options, theme, options.panels);
    const Camera whole = Camera(film, options, theme, {0, film.steps}).withoutCaption();
    const auto paint = [=, steps = options.panels](QPainter& painter, int page, const KeepGoing& keepGoing) {
        QRectF room = QRectF({}, a4).adjusted(56, 48, -56, -48);
        const auto takeTop = [&room](double height) {
            room.setTop(room.top() + height);
            return QRectF(room.left(), room.top() - height, room.width(), height);
        };
        const auto drawParagraph = [&](const QString& text) {
            QFont font;
            font.setPixelSize(15);
            painter.setFont(font);
            painter.setPen(theme.text);
            constexpr int wrapped = Qt::TextWordWrap;
            painter.drawText(takeTop(std::min(160.0, painter.boundingRect(room, wrapped, text).height() + 8)),
                             wrapped, text);
        };
        drawLine(painter, takeTop(50), page == 0 ? title : Layer::tr("%1: the solution").arg(title),
                 theme.text, Qt::AlignLeft, true);
        if (page == 0) {
            drawParagraph(film.task);
            whole.withoutAnswer().paint(painter,
                                        takeTop(room.height() * (film.legend.size() > 16 ? 0.65 : 0.8)), 0);
            if (!film.legend.empty())
                paintLegend(painter, film.legend, room, theme);
            return;
        }
        drawLine(painter, takeTop(38), film.headline, theme.accent, Qt::AlignLeft, true);
        drawParagraph(film.detail);
        const bool hasPanels = steps.size() > 1;
        whole.paint(painter, takeTop(room.height() * (hasPanels ? 0.52 : 1)), film.steps);
        if (hasPanels)
            paintPanels(painter, panels, steps, room, keepGoing);
    };
    return {.size = a4, .paint = paint, .pages = 2};
}

} // namespace

Artwork artworkOf(Film film, const PictureOptions& options, const Theme& theme, const QString& title) {
    if (auto moving = film.scene->forAnimation(); moving && options.kind != PictureKind::Still)
        film.scene = std::move(moving);
    const Theme inks = options.backdrop == Backdrop::AsWindow ? theme
                       : options.backdrop == Backdrop::Dark   ? Theme::dark()
                                                              : Theme::light();
    Artwork artwork;
    switch (options.kind) {
    case PictureKind::Still: artwork = stillOf(film, options, inks); break;
    case PictureKind::Animation: artwork = animationOf(film, options, inks); break;
    case PictureKind::Storyboard: artwork = storyboardOf(film, options, inks); break;
    case PictureKind::Worksheet: artwork = worksheetOf(film, options, inks, title); break;
    }
    const bool isPaper = options.kind == PictureKind::Worksheet && !inks.isDark;
    artwork.ground = options.backdrop == Backdrop::Transparent ? QColor(Qt::transparent)
                     : isPaper                                 ? QColor(Qt::white)
                                                               : inks.canvas;
    artwork.title =
        options.kind == PictureKind::Still ? film.scene->caption(static_cast<int>(film.time)) : title;
    return artwork;
}

} // namespace triptych::ui
