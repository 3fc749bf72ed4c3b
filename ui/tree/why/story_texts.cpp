#include "ui/tree/why/story_texts.h"

#include "ui/tree/tree_texts.h"

namespace triptych::ui {

namespace {

Verdict lightVerdict(const Telling& telling, int step) {
    const int shade = step - 1;
    const QString gain =
        TreeTexts::amountOf(std::ranges::find(telling.story.light, shade, &tree::Deed::count)->food);
    return {Tone::Neutral, tr("Season %1: light").arg(telling.story.season), tr("Light falls"),
            shade == 0 ? tr("The top cell of each column gains %1 food.").arg(gain)
            : step == tree::Story::lastLightStep
                ? tr("A cell under %1 others gains %2, and so on down to the 64th.").arg(shade).arg(gain)
            : shade == 1 ? tr("A cell under one other gains %1.").arg(gain)
                         : tr("A cell under %1 others gains %2.").arg(shade).arg(gain)};
}

Verdict deedVerdict(const Telling& telling, int step) {
    const tree::Deed& deed = *telling.story.deedAt(step);
    const tree::Branch& branch = telling.specimen.history().branches[deed.branch];
    const QString badge = tr("Season %1: growth").arg(telling.story.season);
    const QString who = tr("The %1 at (%2, %3) has %4 food")
                            .arg(QChar(tree::symbolOf(branch.glyph)))
                            .arg(branch.x)
                            .arg(branch.y)
                            .arg(TreeTexts::amountOf(deed.stock));
    if (deed.kind == tree::Deed::Kind::Ripened)
        return {Tone::Neutral, badge, tr("It turns to fruit"),
                tr("%1, but no room and no offshoot.").arg(who)};
    if (deed.kind == tree::Deed::Kind::Shared)
        return {Tone::Neutral, badge, tr("It passes food on"),
                deed.count == 1 ? tr("%1, but no room. Its one offshoot gets all of it.").arg(who)
                                : tr("%1, but no room. Its %2 offshoots get %3 each.")
                                      .arg(who)
                                      .arg(deed.count)
                                      .arg(TreeTexts::amountOf(deed.food))};
    const tree::Branch& offshoot = telling.specimen.history().branches[deed.offshoot];
    return {Tone::Neutral, badge, tr("It grows"),
            tr("%1, and room for %2 of its %3 patterns. It picks the %4 at (%5, %6).")
                .arg(who)
                .arg(deed.count)
                .arg(telling.specimen.history().recipe.species.patternsOf(branch.glyph).size())
                .arg(QChar(tree::symbolOf(offshoot.glyph)))
                .arg(offshoot.x)
                .arg(offshoot.y)};
}

Verdict endVerdict(const Telling& telling) {
    const tree::Story& story = telling.story;
    const auto count = [&](tree::Deed::Kind kind) {
        return std::ranges::count(story.deeds, kind, &tree::Deed::kind);
    };
    const bool wasCut =
        std::ranges::count(telling.specimen.history().severed, story.season, &tree::Severance::season) > 0;
    return {Tone::Proved, tr("Season %1").arg(story.season), tr("It ends"),
            tr("New branches: %L1. New fruit: %L2.")
                    .arg(count(tree::Deed::Kind::Grew))
                    .arg(count(tree::Deed::Kind::Ripened)) +
                (wasCut ? ' ' + tr("Then what was pruned falls.") : QString())};
}

} // namespace

Verdict StoryTexts::verdictAt(const Telling& telling, int step) {
    const tree::Story& story = telling.story;
    if (step == 0)
        return {Tone::Neutral, tr("Season %1").arg(story.season), tr("It begins"),
                tr("The tree stands as season %1 left it. Play or step through the timeline.")
                    .arg(story.season - 1)};
    return step <= story.lightSteps ? lightVerdict(telling, step)
           : story.deedAt(step)     ? deedVerdict(telling, step)
                                    : endVerdict(telling);
}

QString StoryTexts::ruleAt(const Telling& telling, int step) {
    const tree::Species& species = telling.specimen.history().recipe.species;
    const QString cost = TreeTexts::amountOf(species.cost);
    const tree::Deed* deed = telling.story.deedAt(step);
    if (step == 0)
        return tr(
            "A season has two phases. First light feeds the cells; then they take turns, oldest first.");
    if (step <= telling.story.lightSteps)
        return species.share == 0.5
                   ? tr("Light falls down each column and halves at each cell, fruit included.")
                   : tr("Light falls down each column, and each cell, fruit included, takes %L1% of what "
                        "reaches it.")
                         .arg(100 * species.share);
    if (!deed)
        return tr("The season ends when no cell that was there at its start has %1 food, other than fruit. "
                  "The newborn wait for the next.")
            .arg(cost);
    return deed->kind == tree::Deed::Kind::Grew
               ? tr("A cell with at least %1 food pays that much for an offshoot, by a random one of its "
                    "patterns that lead to an empty cell.")
                     .arg(cost)
           : deed->kind == tree::Deed::Kind::Shared
               ? tr("A cell that could pay but has no room shares all its food equally among its offshoots.")
               : tr("A cell that could pay but has neither room nor offshoots becomes fruit, and keeps its "
                    "food.");
}

QString StoryTexts::tagOf(const tree::Deed& deed) {
    return deed.kind == tree::Deed::Kind::Grew     ? tr("grows")
           : deed.kind == tree::Deed::Kind::Shared ? tr("passes food on")
                                                   : tr("turns to fruit");
}

std::vector<Cell> StoryTexts::receiversAt(const Telling& telling, int step) {
    const tree::Deed& deed = *telling.story.deedAt(step);
    if (deed.kind == tree::Deed::Kind::Grew)
        return {telling.placeOf(deed.offshoot)};
    std::vector<Cell> offshoots;
    for (const tree::BranchId older :
         telling.specimen.history().offshootsOf(deed.branch, telling.story.season - 1))
        offshoots.push_back(telling.placeOf(older));
    for (const tree::Deed* earlier = &deed;
         earlier != telling.story.deeds.data() && earlier[-1].branch == deed.branch; --earlier)
        offshoots.push_back(telling.placeOf(earlier[-1].offshoot));
    return offshoots;
}

} // namespace triptych::ui
