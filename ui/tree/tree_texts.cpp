#include "ui/tree/tree_texts.h"

#include "core/tree/formats.h"
#include "core/tree/species_file.h"
#include "ui/tree/species_library.h"

#include <QLocale>

#include <set>

namespace triptych::ui {
namespace {

TextExport::File snapshotFile(const QString& ending, const tree::Tree& grown, const std::vector<int>& seasons,
                              tree::Scale scale) {
    return {.ending = ending, .parts = static_cast<int>(seasons.size()), .writePart = [=](int part) {
                return tree::writeSnapshot(grown.history(), seasons[part], scale);
            }};
}

} // namespace

TabInfo TreeTexts::tabInfo() {
    return {"tree",
            tr("Growing Tree"),
            "tree",
            "growing-tree.md",
            {{tr("An Oak"), "tree/oak.triptych"},
             {tr("A Favourite Tree"), "tree/favourite.triptych"},
             {tr("The Challenge's Sapling"), "tree/sapling.triptych"},
             {tr("A Pruned Acacia"), "tree/pruned-acacia.triptych"},
             {tr("A Fir"), "tree/fir.triptych"}},
            tr("Each season, light feeds the tree from above, and what has food enough grows or bears fruit. "
               "Draw what you expect to grow from here.")};
}

QString TreeTexts::amountOf(double food) {
    return food >= 1000 ? QLocale().toString(food, 'f', 0) : QLocale().toString(food, 'g', 4);
}

Verdict TreeTexts::verdict(const Nursery& nursery, int season) {
    const tree::Census& now = nursery.current().history().censuses[season];
    if (nursery.isGrowing())
        return {Tone::Working, tr("Growing…"), tr("Season %1").arg(nursery.seasonsSoFar()),
                tr("On the way to season %1. Stop keeps the seasons so far.").arg(nursery.seasonsOrdered())};
    const QString detail = tr("Branches: %L1. Fruit: %L2.\nHeight: %L3. Width: %L4.")
                               .arg(now.branches)
                               .arg(now.fruit)
                               .arg(now.height())
                               .arg(now.width());
    const int last = nursery.current().lastSeason();
    if (nursery.isFullGrown())
        return {Tone::Proved, tr("Grown to season %1").arg(last), tr("Season %1").arg(season), detail};
    return {Tone::Warning, tr("Stopped at season %1 of %2").arg(last).arg(nursery.seasonsOrdered()),
            tr("Season %1").arg(season), detail};
}

std::vector<TextExport> TreeTexts::exports(const tree::SavedTree& saved, const Nursery& nursery, int season) {
    const tree::Tree& grown = nursery.current().tree();
    const QString growing =
        nursery.isGrowing() ? tr("The tree is still growing. Wait for it, or press Stop.") : QString();
    QString listObstacle = growing;
    if (saved.snapshots.empty())
        listObstacle = tr("There are no snapshots yet. Type seasons such as [10,20,50] under Snapshots.");
    else if (growing.isEmpty() && std::ranges::max(saved.snapshots) > grown.lastSeason())
        listObstacle = tr("Growth stopped before the last snapshot. Press Grow to finish it.");
    const bool sharesScale = saved.commonScale && listObstacle.isEmpty();
    const tree::Scale scale =
        sharesScale ? tree::commonScale(grown.history(), saved.snapshots) : tree::Scale{};

    TextExport separate{.title = separateSnapshotsTitle(), .obstacle = listObstacle, .nameEnding = "-season"};
    for (const int listed : std::set(saved.snapshots.begin(), saved.snapshots.end()))
        separate.files.push_back(snapshotFile(QString("-%1.txt").arg(listed), grown, {listed}, scale));
    const auto statistics = [grown](const QString&, const Budget&) {
        return tree::writeStatisticsCsv(grown.history(), grown.lastSeason());
    };
    const QString name = nameOfSpecies(saved.recipe.species);
    const auto species = [named = tree::NamedSpecies{name.toStdString(), saved.recipe.species}](
                             const QString& stem, const Budget&) {
        const QString fromFile = stem.simplified().left(tree::maxSpeciesNameBytes / 4);
        return tree::writeSpeciesFile({!named.name.empty()  ? named.name
                                       : fromFile.isEmpty() ? "unnamed"
                                                            : fromFile.toStdString(),
                                       named.species});
    };
    return {{.title = tr("This Season"),
             .files = {snapshotFile(".txt", grown, {season}, {})},
             .obstacle = growing,
             .nameEnding = QString("-season-%1").arg(season)},
            {.title = snapshotsTitle(),
             .files = {snapshotFile(".txt", grown, saved.snapshots, scale)},
             .obstacle = listObstacle,
             .nameEnding = "-seasons"},
            separate,
            {tr("Statistics (CSV)"), {{".csv", statistics}}, growing},
            {speciesTitle(), {{".species", species}}}};
}

} // namespace triptych::ui
