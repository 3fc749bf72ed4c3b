#include "ui/tree/tree_layers.h"

#include "ui/tree/glyph_batch.h"
#include "ui/widgets/controls.h"

#include <QImage>
#include <QPainter>

#include <algorithm>

namespace triptych::ui {
namespace {

/// The height of a cell, below which a character is a smudge.
constexpr double smallestGlyph = 8;

/// Picks the colour of each cell of one season, a column at a time.
class Inker {
public:
    Inker(const tree::History& history, Colouring colouring, const tree::Ledger* ledger, int season)
        : history_(history), colouring_(colouring), ledger_(ledger), season_(season),
          levelsPerSeason_((TreeInks::levels - 1.0) / std::max(season, 6)) {}

    const tree::Column& enter(int x) {
        const tree::Column& column = history_.plot.column(x);
        lit_.clear();
        if (colouring_ == Colouring::Light)
            for (int y = std::min(column.top(), history_.censuses[season_].top);
                 y >= column.bottom() && lit_.size() < TreeInks::deepShade; --y)
                if (column.at(y, season_))
                    lit_.push_back(y);
        return column;
    }

    int inkOf(const tree::Life& life, int y) const {
        constexpr int highest = TreeInks::levels - 1;
        if (colouring_ == Colouring::Age)
            return life.isFruit(season_) ? TreeInks::fruit
                                         : static_cast<int>((season_ - life.born) * levelsPerSeason_);
        if (colouring_ == Colouring::Light) {
            const auto shade =
                y < lit_.back() ? TreeInks::deepShade : std::ranges::find(lit_, y) - lit_.begin();
            return highest - static_cast<int>(shade) * highest / TreeInks::deepShade;
        }
        return ledger_ && life.id < std::ssize(ledger_->fullness) ? ledger_->fullness[life.id] * highest / 255
                                                                  : 0;
    }

private:
    const tree::History& history_;
    Colouring colouring_;
    const tree::Ledger* ledger_;
    int season_;
    double levelsPerSeason_;
    /// The heights of the column's top cells, highest first.
    std::vector<int> lit_;
};

/// One frame of the letters.
struct LetterPainter {
    QPainter& painter;
    const Viewport& view;
    const tree::Tree& grown;
    int season;
    bool marksNew;
    TreeInks inks;
    Inker inker;

    void paintGlyphs(const QFont& font);
    void paintPixels();
};

void LetterPainter::paintGlyphs(const QFont& font) {
    GlyphBatch batch(view, font);
    const QRect ground = view.visibleCells({-season - 1, 0, 2 * season + 3, 1});
    for (int x = ground.left(); x <= ground.right(); ++x)
        if (x != 0)
            batch.add({x, 0}, '_', TreeInks::ground);

    const QRect cells = view.visibleCells(extentOf(grown, season));
    for (int x = cells.left(); x <= cells.right(); ++x) {
        const tree::Column& column = inker.enter(x);
        for (int row = cells.bottom(); row >= cells.top(); --row) {
            const tree::Life* life = column.at(-row, season);
            if (!life)
                continue;
            if (marksNew && (life->born == season || life->ripened == season))
                painter.fillRect(view.rectOf(Cell{x, row}).toRect(), inks.fresh);
            batch.add({x, row}, life->symbol(season), inker.inkOf(*life, -row));
        }
    }
    batch.draw(painter, inks);
}

void LetterPainter::paintPixels() {
    const QRectF ground = view.rectOf(QRect(-season - 1, 1, 2 * season + 3, 0));
    painter.fillRect(ground.adjusted(0, 0, 0, 1) & view.area, inks.colours[TreeInks::ground]);
    const QRect cells = view.visibleCells(extentOf(grown, season));
    if (cells.isEmpty())
        return;

    // One sample a cell or a pixel, whichever is fewer, so the cost is bounded by the size of the view.
    const QRectF target = view.rectOf(cells);
    QImage image(cells.size().boundedTo(target.size().toSize()).expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    std::array<QRgb, std::tuple_size_v<decltype(inks.colours)>> rgb{};
    std::ranges::transform(inks.colours, rgb.begin(), &QColor::rgb);
    const QRgb fresh = view.theme.warning.rgb();
    const int freshSeason = marksNew ? season : -1;
    const int width = image.width();
    std::vector<int> heights(image.height());
    for (int row = 0; row < image.height(); ++row)
        heights[row] = -(cells.top() + (row + 1) * cells.height() / image.height() - 1);
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    for (int sample = 0; sample < width; ++sample) {
        const tree::Column& column =
            inker.enter(cells.left() + (2 * sample + 1) * cells.width() / (2 * width));
        for (auto row = std::ssize(heights) - 1; row >= 0 && heights[row] <= column.top(); --row)
            if (const tree::Life* life = column.at(heights[row], season))
                pixels[row * width + sample] =
                    life->born == freshSeason ? fresh : rgb[inker.inkOf(*life, heights[row])];
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(target, image);
}

} // namespace

int seasonAt(const tree::Tree& grown, double time) {
    return std::min(static_cast<int>(time), grown.lastSeason());
}

QRect extentOf(const tree::Tree& grown, int season) {
    const tree::Census& census = grown.history().censuses[season];
    const int reach = std::max(-census.left, census.right) + 1;
    return {QPoint(-reach, -census.top), QPoint(reach, 0)};
}

Layer lettersLayer(tree::Tree grown, TreeLook look) {
    return {[grown = std::move(grown), look = std::move(look),
             font = monospaceFont()](QPainter& painter, const Viewport& view, double time) {
        const int season = seasonAt(grown, time);
        std::optional<tree::Ledger> exact;
        if (look.colouring == Colouring::Food && view.forExport)
            exact = tree::ledgerAt(grown.history(), season);
        LetterPainter letters{
            painter,
            view,
            grown,
            season,
            look.marksNew,
            TreeInks(look.colouring, view.theme),
            Inker(grown.history(), look.colouring, exact ? &*exact : look.ledger.get(), season)};
        view.cell.height() >= smallestGlyph ? letters.paintGlyphs(font) : letters.paintPixels();
    }};
}

Layer lineageLayer(tree::Tree grown, Cell selected) {
    const auto paint = [grown = std::move(grown), selected](QPainter& painter, const Viewport& view,
                                                            double time) {
        const tree::History& history = grown.history();
        const tree::Life* life = history.plot.at(selected, seasonAt(grown, time));
        if (!life)
            return;
        const QColor glow = withAlpha(view.theme.accent, view.cell.height() < smallestGlyph ? 1 : 0.33);
        for (tree::BranchId id = life->id; id != tree::noBranch; id = history.branches[id].parent) {
            const QRectF cell = view.rectOf(flipped(history.branches[id].place()));
            painter.fillRect(QRectF(cell.topLeft(), cell.size().expandedTo({2, 2})).toRect(), glow);
        }
        painter.setPen(QPen(view.theme.accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(view.rectOf(flipped(selected)).adjusted(-2, -2, 2, 2), 3, 3);
    };
    return {paint, Layer::Role::Aid};
}

} // namespace triptych::ui
