#include "core/common/prefetch.h"
#include "core/common/random.h"
#include "ui/tree/limb_painter.h"
#include "ui/tree/tree_layers.h"
#include "ui/widgets/stamp.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace triptych::ui {
namespace {

/// However far out the view is, leaves keep this size, and fewer cells get one.
constexpr double smallestLeaf = 9;

void drawMound(QPainter& painter, const Viewport& view, const tree::Census& census) {
    const double reach = std::max(0.3 * census.width(), 3.0) * view.cell.width();
    const QPointF foot(view.centreOf({0, 0}).x(), view.rectOf(Cell{0, 0}).bottom());
    const double depth = std::min(12.0, 2 + reach / 25);
    QLinearGradient fading(foot - QPointF(reach, 0), foot + QPointF(reach, 0));
    const QColor grass(view.theme.isDark ? 0x3F7A4A : 0x8CC170);
    fading.setStops({{0, withAlpha(grass, 0)}, {0.3, grass}, {0.7, grass}, {1, withAlpha(grass, 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(fading);
    painter.drawEllipse(foot, reach, depth / 2);
}

/// A soft green behind the twigs, so that a crown reads as one mass.
void drawHaze(QPainter& painter, const Viewport& view, const Specimen& specimen, const LimbPainter& limbs) {
    const tree::Skeleton& skeleton = limbs.after();
    const int rows = std::max(2, qCeil(12 / view.cell.height()));
    const int columns = std::max(3, qCeil(12 / view.cell.width()));
    const QRect cells = view.visibleCells(specimen.extentAt(skeleton.season()));
    const QPoint first(qFloor(cells.left() / static_cast<double>(columns)) - 1,
                       qFloor(cells.top() / static_cast<double>(rows)) - 1);
    QImage haze(cells.width() / columns + 4, cells.height() / rows + 4, QImage::Format_ARGB32_Premultiplied);
    const QColor green(view.theme.isDark ? 0x2E7D4A : 0x9FD27F);
    constexpr int heaviestLeafy = 5 * tree::Skeleton::perDoubling;
    const tree::Plot& plot = specimen.history().plot;
    const auto youngest = static_cast<tree::BranchId>(skeleton.weights().size()) - 1;
    const std::array growths{1.0, limbs.progress()};
    for (int row = 0; row < haze.height(); ++row) {
        for (int column = 0; column < haze.width(); ++column) {
            double leafy = 0;
            for (int sample = 0; sample < 4; ++sample) {
                const Cell place{(first.x() + column) * columns + sample % 2 * 2,
                                 -((first.y() + row) * rows + sample / 2)};
                const tree::Life& life = plot.candidateAt(place, skeleton.season());
                const int isLeafy = int{life.standsIn(skeleton.season())} &
                                    int{skeleton.weightOf(std::clamp(life.id, 0, youngest)) <= heaviestLeafy};
                leafy += isLeafy * growths[life.born > limbs.before().season()];
            }
            const int alpha = qRound(130 * std::min(leafy / 2.4, 1.0));
            reinterpret_cast<QRgb*>(haze.scanLine(row))[column] =
                qPremultiply(qRgba(green.red(), green.green(), green.blue(), alpha));
        }
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(view.rectOf(QRect(first.x() * columns, first.y() * rows, haze.width() * columns,
                                        haze.height() * rows)),
                      haze);
    painter.restore();
}

/// Leaves and fruit, each stamped from a few pictures.
class Foliage {
public:
    Foliage(QPainter& painter, const Viewport& view)
        : painter_(painter), view_(view), side_(std::max(view.cell.height(), smallestLeaf)) {}

    /// `growth` is from 0 to 1.
    void drawLeaves(QPointF point, std::uint64_t chance, double growth) {
        const auto look = static_cast<int>(chance % looks);
        print(leaves_[look], point, 1.05, growth, [&](QPainter& target) {
            constexpr std::array<QRgb, 4> light{0x3E9B3A, 0x5DB53F, 0x2F8744, 0x82C341};
            constexpr std::array<QRgb, 4> dark{0x4FB65A, 0x7BD35A, 0x3A9E5C, 0xA5DE5E};
            QPainterPath leaf({0, 0});
            leaf.quadTo(0.42, -0.5, 0, -1);
            leaf.quadTo(-0.42, -0.5, 0, 0);
            target.rotate(look * 37 % 150 - 75 - 62);
            for (int index = 0; index < 3; ++index, target.rotate(62))
                target.fillPath(leaf, QColor((view_.theme.isDark ? dark : light)[(look + index) % 4]));
        });
    }

    void drawFruit(QPointF point, std::uint64_t chance, double growth) {
        const auto look = static_cast<int>(chance % fruit_.size());
        print(fruit_[look], point, 0.22, growth, [&](QPainter& target) {
            target.setPen(Qt::NoPen);
            target.setBrush(QColor(std::array<QRgb, 2>{0xDE3B3B, 0xEE6A3A}[look]));
            target.drawEllipse(QPointF(), 0.9, 0.9);
            target.setBrush(QColor(255, 255, 255, 120));
            target.drawEllipse(QPointF(-0.3, -0.3), 0.25, 0.25);
        });
    }

private:
    static constexpr int looks = 6;
    /// By size, as it grows.
    using Stamps = std::array<Stamp, 5>;

    /// `shape` draws within 1 of the origin, which at full growth is `reach` cells.
    void print(Stamps& stamps, QPointF point, double reach, double growth, const auto& shape) {
        const int size = qRound(growth * std::tuple_size_v<Stamps>);
        if (size == 0)
            return;
        const double radius = reach * side_ * size / std::tuple_size_v<Stamps>;
        stamps[size - 1].print(painter_, point, {-radius, -radius, 2 * radius, 2 * radius},
                               [&](QPainter& target) {
                                   target.scale(radius, radius);
                                   shape(target);
                               });
    }

    QPainter& painter_;
    const Viewport& view_;
    double side_;
    std::array<Stamps, looks> leaves_;
    std::array<Stamps, 2> fruit_;
};

/// A cell that may bear leaves or fruit, with the random number that picks their look.
struct Sprig {
    const tree::Life* life;
    std::uint64_t chance;
};

/// One cell speaks for each block that is the size of a leaf, and the same one in every frame.
std::vector<Sprig> sprigsInView(const Viewport& view, const Specimen& specimen, int season) {
    const int rows = std::max(1, qRound(smallestLeaf / view.cell.height()));
    const int columns = rows == 1 ? 1 : qRound(smallestLeaf / view.cell.width() * 0.8);
    const QRect cells =
        view.visibleCells(specimen.extentAt(season)).adjusted(-2 * columns, -2 * rows, 2 * columns, 2 * rows);
    const tree::Plot& plot = specimen.history().plot;
    std::vector<Sprig> sprigs;
    std::size_t count = 0;
    for (int y = -cells.bottom() / rows * rows; y <= -cells.top(); y += rows) {
        sprigs.resize(count + cells.width() / columns + 2);
        for (int x = cells.left() / columns * columns; x <= cells.right(); x += columns) {
            const std::uint64_t chance = Random::mix(static_cast<std::uint64_t>(x) * 8191 + y);
            const Cell place{x + static_cast<int>((chance >> 20) % columns),
                             y + static_cast<int>((chance >> 40) % rows)};
            sprigs[count] = {&plot.candidateAt(place, season), chance};
            count += sprigs[count].life->standsIn(season);
        }
    }
    sprigs.resize(count);
    return sprigs;
}

void drawFoliage(QPainter& painter, const Viewport& view, const Specimen& specimen,
                 const LimbPainter& limbs) {
    const int season = limbs.after().season();
    const std::vector<Sprig> sprigs = sprigsInView(view, specimen, season);
    Foliage foliage(painter, view);
    for (std::size_t index = 0; index < sprigs.size(); ++index) {
        // Neighbours are born seasons apart, and so lie far apart in memory.
        const tree::BranchId soon = sprigs[std::min(index + 12, sprigs.size() - 1)].life->id;
        prefetch(&specimen.history().branches[soon]);
        prefetch(&limbs.after().weights()[soon]);
        const tree::Life& life = *sprigs[index].life;
        const auto isLeafy = [&](const tree::Skeleton& skeleton) {
            return skeleton.weightOf(life.id) == tree::Skeleton::tip && !life.isFruit(skeleton.season())
                       ? 1.0
                       : 0.0;
        };
        if (const double growth =
                std::lerp(isLeafy(limbs.before()), isLeafy(limbs.after()), limbs.progress());
            growth > 0)
            foliage.drawLeaves(limbs.tipOf(life.id), sprigs[index].chance, growth);
        if (life.isFruit(season))
            foliage.drawFruit(limbs.tipOf(life.id), sprigs[index].chance,
                              life.ripened == season ? limbs.progress() : 1);
    }
}

} // namespace

Layer drawingLayer(Specimen specimen) {
    return {[specimen = std::move(specimen)](QPainter& painter, const Viewport& view, double time) {
        const QColor bark = barkOf(view.theme);
        const LimbPainter limbs(specimen, view, time, {bark, mix(bark, QColor(0x6F8F3C), 0.6), 1, true});
        drawMound(painter, view, specimen.history().censuses[limbs.after().season()]);
        drawHaze(painter, view, specimen, limbs);
        limbs.paint(painter);
        drawFoliage(painter, view, specimen, limbs);
    }};
}

} // namespace triptych::ui
