#include "ui/tree/glyph_batch.h"
#include "ui/tree/limb_painter.h"
#include "ui/tree/tree_layers.h"
#include "ui/widgets/controls.h"

#include <QImage>
#include <QPainter>

#include <algorithm>
#include <span>

namespace triptych::ui {
namespace {

/// Picks the colour of each cell of one season, a column at a time.
class Inker {
public:
    Inker(const tree::History& history, Colouring colouring, const tree::FoodAccounts* accounts, int season)
        : history_(history), colouring_(colouring), accounts_(accounts), season_(season),
          levelsPerSeason_((TreeInks::levels - 1.0) / std::max(season, 6)) {}

    void enter(int x) {
        const auto [bottom, top] = history_.plot.spanOf(x);
        lit_.clear();
        if (colouring_ == Colouring::Light)
            for (int y = std::min(top, history_.censuses[season_].top);
                 y >= bottom && lit_.size() < TreeInks::deepShade; --y)
                if (history_.plot.at({x, y}, season_))
                    lit_.push_back(y);
    }

    int inkOf(const tree::Life& life, int y) const {
        constexpr int highest = TreeInks::levels - 1;
        if (colouring_ == Colouring::Age) {
            // Fruit's ink comes after all levels, and taking the larger cannot mispredict.
            return std::max(TreeInks::fruit * int{life.isFruit(season_)},
                            static_cast<int>((season_ - life.born) * levelsPerSeason_));
        }
        if (colouring_ == Colouring::Light) {
            const auto shade =
                y < lit_.back() ? TreeInks::deepShade : std::ranges::find(lit_, y) - lit_.begin();
            return highest - static_cast<int>(shade) * highest / TreeInks::deepShade;
        }
        return accounts_ && life.id < std::ssize(accounts_->fullness)
                   ? accounts_->fullness[life.id] * highest / 255
                   : 0;
    }

private:
    const tree::History& history_;
    Colouring colouring_;
    const tree::FoodAccounts* accounts_;
    int season_;
    double levelsPerSeason_;
    /// The heights of the column's top cells, highest first.
    std::vector<int> lit_;
};

/// One frame of the letters.
struct LetterPainter {
    QPainter& painter;
    const Viewport& view;
    const Specimen& specimen;
    int season;
    bool marksNew;
    TreeInks inks;
    Inker inker;

    void paintGlyphs(const QFont& font);
    void paintPixels();
    void paintLimbs(const QColor& bark) const;
    /// A cell that carries so many is a limb, and no twig.
    double cellsOfLimb() const {
        return std::max(5.0, 0.35 * std::sqrt(specimen.history().censuses[season].births));
    }
};

void LetterPainter::paintGlyphs(const QFont& font) {
    paintLimbs(bandOf(view.theme));
    GlyphBatch batch(view, font, true);
    GlyphBatch twigs(view, font, false);
    const auto skeleton = specimen.skeletonAt(season);
    const double heaviestTwig =
        tree::Skeleton::tip + tree::Skeleton::perDoubling * std::log2(cellsOfLimb() / 2);
    const QRect ground = view.visibleCells({-season - 1, 0, 2 * season + 3, 1});
    for (int x = ground.left(); x <= ground.right(); ++x)
        if (x != 0)
            batch.add({x, 0}, '_', TreeInks::ground);

    const QRect cells =
        view.visibleCells(specimen.extentAt(season) & QRect(-season, -season, 2 * season + 1, season + 1));
    for (int x = cells.left(); x <= cells.right(); ++x) {
        inker.enter(x);
        for (int row = cells.bottom(); row >= cells.top(); --row) {
            const tree::Life* life = specimen.history().plot.at({x, -row}, season);
            if (!life)
                continue;
            if (marksNew && (life->born == season || life->ripened == season))
                painter.fillRect(view.rectOf(Cell{x, row}).toRect(), inks.fresh);
            (skeleton->weightOf(life->id) > heaviestTwig ? batch : twigs)
                .add({x, row}, life->symbol(season), inker.inkOf(*life, -row));
        }
    }
    twigs.draw(painter, inks.paled(view.theme.canvas));
    batch.draw(painter, inks);
}

void LetterPainter::paintPixels() {
    const QRectF ground = view.rectOf(QRect(-season - 1, 1, 2 * season + 3, 0));
    painter.fillRect(ground.adjusted(0, 0, 0, 1) & view.area, inks.colours[TreeInks::ground]);
    const QRect cells =
        view.visibleCells(specimen.extentAt(season) & QRect(-season, -season, 2 * season + 1, season + 1));
    if (cells.isEmpty())
        return;

    // One sample a cell or a pixel, whichever is fewer, so the cost is bounded by the size of the view.
    const QRectF target = view.rectOf(cells);
    QImage image(cells.size().boundedTo(target.size().toSize()).expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    std::array<QRgb, std::tuple_size_v<decltype(inks.colours)>> rgb{};
    std::ranges::transform(inks.paled(view.theme.canvas).colours, rgb.begin(), &QColor::rgb);
    const QRgb fresh = view.theme.warning.rgb();
    const int freshSeason = marksNew ? season : -1;
    const int width = image.width();
    std::vector<int> heights(image.height());
    for (int row = 0; row < image.height(); ++row)
        heights[row] = -(cells.top() + (row + 1) * cells.height() / image.height() - 1);
    const tree::Plot& plot = specimen.history().plot;
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    std::vector<std::pair<int, const tree::Life*>> standing(heights.size());
    for (int sample = 0; sample < width; ++sample) {
        const int x = cells.left() + (2 * sample + 1) * cells.width() / (2 * width);
        const auto [bottom, top] = plot.spanOf(x);
        // Cells and gaps alternate at random, so the cells are picked out first, without a branch.
        std::size_t count = 0;
        const auto lowest = std::ranges::upper_bound(heights, bottom, std::greater()) - heights.begin() - 1;
        for (auto row = static_cast<int>(lowest); row >= 0 && heights[row] <= top; --row) {
            const tree::Life& life = plot.candidateAt({x, heights[row]}, season);
            standing[count] = {row, &life};
            count += life.standsIn(season);
        }
        inker.enter(x);
        for (const auto& [row, life] : std::span(standing).first(count))
            pixels[row * width + sample] =
                life->born == freshSeason ? fresh : rgb[inker.inkOf(*life, heights[row])];
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(target, image);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLimbs(barkOf(view.theme));
}

void LetterPainter::paintLimbs(const QColor& bark) const {
    LimbPainter(specimen, view, season, {bark, mix(view.theme.canvas, bark, 0.6), cellsOfLimb()})
        .paint(painter);
}

} // namespace

Layer lettersLayer(Specimen specimen, TreeLook look) {
    return {[specimen = std::move(specimen), look = std::move(look),
             font = monospaceFont()](QPainter& painter, const Viewport& view, double time) {
        const int season = specimen.seasonAt(time);
        std::optional<tree::FoodAccounts> exact;
        if (look.colouring == Colouring::Food && view.forExport)
            exact = tree::foodAccountsAt(specimen.history(), season);
        LetterPainter letters{
            painter,
            view,
            specimen,
            season,
            look.marksNew,
            TreeInks(look.colouring, view.theme),
            Inker(specimen.history(), look.colouring, exact ? &*exact : look.accounts.get(), season)};
        view.cell.height() >= smallestGlyph ? letters.paintGlyphs(font) : letters.paintPixels();
    }};
}

} // namespace triptych::ui
