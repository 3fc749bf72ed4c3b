#include "ui/tree/why/story_layers.h"

#include "ui/tree/glyph_batch.h"
#include "ui/tree/tree_layers.h"
#include "ui/tree/why/story_texts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/tags.h"

#include <QPainter>

namespace triptych::ui {
namespace {

constexpr QRgb sunshine = 0xFFC820;

QColor inkOfFed(const Theme& theme) {
    return withAlpha(theme.isDark ? QColor(0x4FC3F7) : QColor(0x1E96E0), 0.42);
}

/// Never too small to see.
QRectF spotOf(const Viewport& view, Cell place) {
    return {view.rectOf(flipped(place)).topLeft(), view.cell.expandedTo({2, 2})};
}

/// A beam down each column, which pales at each cell that takes its share.
void paintLight(QPainter& painter, const Viewport& view, const Telling& telling, int step) {
    const tree::Story& story = telling.story;
    if (step < 1 || step > story.lightSteps)
        return;
    const tree::Species& species = telling.specimen.history().recipe.species;
    const int sky = telling.specimen.history().censuses[story.season - 1].top + 3;
    painter.setRenderHint(QPainter::Antialiasing, false);
    int from = sky;
    for (const tree::Deed& deed : story.light) {
        const Cell place = telling.placeOf(deed.branch);
        const int top = deed.count == 0 ? sky : from;
        from = place.y - 1;
        const double strength = deed.food / (species.light * species.share);
        if ((deed.count >= step && step < tree::Story::lastLightStep) || strength < 0.01 || top < place.y)
            continue;
        const QRectF beam = view.rectOf(QRect(place.x, -top, 1, top - place.y));
        const double inset = view.cell.width() >= 4 ? view.cell.width() * 0.3 : 0;
        painter.fillRect(beam.adjusted(inset, 0, -inset, 0), withAlpha(sunshine, 0.45 * strength));
        painter.fillRect(view.rectOf(flipped(place)), withAlpha(sunshine, 0.9 * strength));
    }
}

void paintFed(QPainter& painter, const Viewport& view, const Telling& telling, int step) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const tree::Story::Turn& turn : telling.story.turns)
        if (step > telling.story.lightSteps && turn.fedAt <= step && step <= turn.endsAt)
            painter.fillRect(spotOf(view, telling.placeOf(turn.branch)), inkOfFed(view.theme));
}

/// Over the tree of the season before.
void paintNews(QPainter& painter, const Viewport& view, const Telling& telling, int step, const QFont& font) {
    const TreeInks inks(Colouring::Age, view.theme);
    GlyphBatch batch(view, font, true);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int earlier = telling.story.lightSteps + 1; earlier <= step && telling.story.deedAt(step);
         ++earlier) {
        const tree::Deed& deed = *telling.story.deedAt(earlier);
        const bool hasGrown = deed.kind == tree::Deed::Kind::Grew;
        const tree::Branch& branch =
            telling.specimen.history().branches[hasGrown ? deed.offshoot : deed.branch];
        if (deed.kind == tree::Deed::Kind::Shared || !view.area.intersects(spotOf(view, branch.place())))
            continue;
        painter.fillRect(spotOf(view, branch.place()), inks.fresh);
        if (view.cell.height() >= smallestGlyph)
            batch.add(flipped(branch.place()), hasGrown ? tree::symbolOf(branch.glyph) : tree::fruitSymbol,
                      hasGrown ? 0 : TreeInks::fruit);
    }
    batch.draw(painter, inks);
}

void paintDeed(QPainter& painter, const Viewport& view, const Telling& telling, int step) {
    const tree::Deed* deed = telling.story.deedAt(step);
    if (!deed)
        return;
    const Cell place = telling.placeOf(deed->branch);
    const QPointF centre = view.centreOf(flipped(place));
    painter.setPen(QPen(view.theme.accent, 1.5));
    for (const Cell receiver : StoryTexts::receiversAt(telling, step))
        painter.drawRoundedRect(view.rectOf(flipped(receiver)), 2, 2);
    const double radius = std::max(14.0, 1.6 * view.cell.height());
    painter.setPen(QPen(view.theme.accent, 2.5));
    painter.drawRoundedRect(view.rectOf(flipped(place)), 2, 2);
    painter.drawEllipse(centre, radius, radius);
    const QString text = StoryTexts::tagOf(*deed);
    QRectF frame = tagFrame(view, centre, text);
    frame.moveBottom(centre.y() - radius - 3);
    drawTag(painter, view, frame, text, view.theme.accent);
}

} // namespace

Layers storyLayers(const std::shared_ptr<const Telling>& telling) {
    const auto layerOf = [&](const auto& paint) {
        return Layer{[telling, paint](QPainter& painter, const Viewport& view, double time) {
            paint(painter, view, *telling, static_cast<int>(time));
        }};
    };
    const auto paintTree = [before = lettersLayer(telling->specimen, {}),
                            after = lettersLayer(telling->specimen, {.marksNew = true})](
                               QPainter& painter, const Viewport& view, const Telling& told, int step) {
        const bool hasEnded = step >= told.story.lastStep();
        (hasEnded ? after : before).paint(painter, view, told.story.season - (hasEnded ? 0 : 1));
    };
    const auto paintNewsInFont = [font = monospaceFont()](QPainter& painter, const Viewport& view,
                                                          const Telling& told, int step) {
        paintNews(painter, view, told, step, font);
    };
    return {layerOf(paintTree), layerOf(paintLight), layerOf(paintNewsInFont), layerOf(paintFed),
            layerOf(paintDeed)};
}

std::vector<Legend::Item> storyLegend() {
    return {
        Legend::ramp(
            tr("light"),
            [](const Theme& theme, double level) { return mix(theme.canvas, sunshine, 0.1 + 0.9 * level); }),
        Legend::swatch(tr("has food enough to act"), inkOfFed),
        Legend::swatch(tr("new"), [](const Theme& theme) { return TreeInks(Colouring::Age, theme).fresh; })};
}

} // namespace triptych::ui
