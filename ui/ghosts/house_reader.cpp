#include "ui/ghosts/house_reader.h"

#include "core/common/text.h"
#include "core/common/text_decoding.h"
#include "ui/ghosts/house_document.h"
#include "ui/ghosts/house_edits.h"
#include "ui/widgets/words.h"

#include <QDir>

namespace triptych::ui {
namespace {

InputError errorOfWholeText(const QString& message) {
    return {1, 1, message.toStdString()};
}

/// The reading by which a scenario stays out of the house on screen.
constexpr auto withoutMap = "without-map";
/// The one by which a map stays out of the scenario on screen.
constexpr auto withoutScenario = "without-scenario";
/// The one by which a plan's starts and goals take the place of the house's.
constexpr auto ownGhosts = "own-ghosts";

/// A scenario opens with at most so many agents in play; the rest are spare.
constexpr int agentsAtFirst = 100;

void removeGhosts(ghosts::SavedHouse& saved) {
    saved.house = ghosts::SharedHouse({saved.house->walls});
    saved.spareGhosts.clear();
}

bool startsElsewhere(const ghosts::FittedPlan& fitted) {
    return !std::ranges::equal(fitted.plan.paths, fitted.ghosts, [](const auto& path, const auto& ghost) {
        return path.front() == ghost.start;
    });
}

bool fitsInside(Size inner, Size outer) {
    return inner.width <= outer.width && inner.height <= outer.height;
}

bool hasInnerWalls(const ghosts::House& house) {
    for (int y = 1; y + 1 < house.size().height; ++y)
        for (int x = 1; x + 1 < house.size().width; ++x)
            if (house.walls[{x, y}])
                return true;
    return false;
}

/// Keeps all else of the house.
HouseImport withWallsOf(ghosts::House map, ghosts::SavedHouse saved) {
    map.ghosts = saved.house->ghosts;
    saved.house = ghosts::SharedHouse(std::move(map));
    saved.awaitedMap.clear();
    saved.awaitedScenario.reset();
    return {HouseImport::Kind::Map, {{std::move(saved)}}, false};
}

QString fileNameIn(const std::string& mapPath) {
    return QString::fromStdString(printable(mapPath)).replace('\\', '/').section('/', -1).left(255);
}

std::optional<ghosts::House> mapBeside(const QString& path, const QString& mapName) {
    QFile file(QFileInfo(path).dir().filePath(mapName));
    if (path.isEmpty() || !QFileInfo(file).isFile() || !file.open(QFile::ReadOnly))
        return std::nullopt;
    try {
        return ghosts::readMap(file.read(std::min<qint64>(file.size(), maxFileBytes + 1)).toStdString());
    } catch (const InputError& error) {
        throw errorOfWholeText(tr("its map, %1, has a fault. %2").arg(mapName, describe(error)));
    }
}

HouseImport importHouses(const Source& source) {
    HouseImport result;
    for (ghosts::House& house : ghosts::readHouses(source.text, &result.doubts))
        result.saved.houses.push_back({ghosts::SharedHouse(std::move(house))});
    if (const QString refusal = HouseDocument::whyTooLarge(result.saved); !refusal.isEmpty())
        throw errorOfWholeText(refusal);
    return result;
}

HouseImport scenarioOn(const ghosts::House& map, const Source& source,
                       const ghosts::ScenarioSummary& summary) {
    const int agents = std::min(summary.agents, ghosts::maxGhosts);
    ghosts::SavedHouse saved{ghosts::SharedHouse(ghosts::readScenario(source.text, map, agents))};
    putGhostsInPlay(saved, std::min(agents, agentsAtFirst));
    HouseImport result{HouseImport::Kind::Scenario, {{saved}}};
    if (agents < summary.agents)
        result.doubts = {
            {summary.line, tr("only the first %L1 of its %L2 agents were read, since a house holds no more")
                               .arg(agents)
                               .arg(summary.agents)
                               .toStdString()}};
    return result;
}

Doubt doubtAboutMap(const QString& taken, const ghosts::ScenarioSummary& summary) {
    return {summary.line,
            tr("%1 was taken for its map, %2").arg(taken, fileNameIn(summary.mapName)).toStdString(),
            withoutMap, tr("wait for that map").toStdString()};
}

/// The house with as many ghosts in play as the plan moves, or with none if the plan is to bring its own.
ghosts::SavedHouse castFor(const ghosts::PlanFile& file, ghosts::SavedHouse saved,
                           std::vector<Doubt>& doubts) {
    const int count = file.ghostCount();
    // As on the command line, a plan says how many of a scenario's agents it is for.
    const bool isScenario = !saved.spareGhosts.empty() || saved.house->ghostCount() > ghosts::letteredGhosts;
    if (isScenario && count <= saved.ghostsInAll())
        putGhostsInPlay(saved, count);
    if (isScenario && count < saved.ghostsInAll())
        doubts.push_back({file.line, tr("the plan is for only the first %L1 of the scenario's %L2 agents")
                                         .arg(count)
                                         .arg(saved.ghostsInAll())
                                         .toStdString()});
    if (count == saved.house->ghostCount() || saved.ghostsInAll() == 0)
        return saved;
    if (saved.plans.empty())
        throw errorOfWholeText(tr("the number of ghosts is %1 in the plan, but %2 in this house; the plan "
                                  "may be cut short. Open its "
                                  "house first, or put as many in play on the House page")
                                   .arg(count)
                                   .arg(saved.house->ghostCount()));
    // The ghosts may be the last plan's, as when one run after another is dropped on a map.
    doubts.push_back({file.line, tr("the plan has another number of ghosts, so its own took the place of "
                                    "those on screen")
                                     .toStdString()});
    removeGhosts(saved);
    return saved;
}

void addPlan(ghosts::PlanFile file, const Source& source, ghosts::SavedHouse& saved,
             std::vector<Doubt>& doubts) {
    const int line = file.line;
    file.name = printable(QFileInfo(source.path).fileName().toStdString());
    auto [fitted, ownDoubts] = ghosts::fitPlan(std::move(file), *saved.house, source.readings);
    std::ranges::move(ownDoubts, std::back_inserter(doubts));
    if (saved.house->ghosts.empty()) {
        saved.house = ghosts::SharedHouse({saved.house->walls, fitted.ghosts});
        if (const auto fault = ghosts::whyMalformed(*saved.house))
            throw errorOfWholeText(
                tr("the plan's starts and goals do not fit this house; open its map first. %1")
                    .arg(QString::fromStdString(*fault)));
    } else if (startsElsewhere(fitted)) {
        doubts.push_back(
            {line,
             tr("the plan was held against the ghosts on screen, though it starts elsewhere").toStdString(),
             ownGhosts, tr("take its own starts and goals").toStdString()});
    }
    saved.plans.push_back(std::make_shared<const ghosts::OpenedPlan>(std::move(fitted)));
}

} // namespace

Confidence HouseReader::confidenceIn(std::string_view text, const ghosts::House& house) {
    const Confidence confidence = ghosts::confidenceIn(text);
    if (confidence == Confidence::Certain || house.ghosts.empty() ||
        ghosts::kindOfText(text) != ghosts::TextKind::Plan)
        return confidence;
    try {
        const ghosts::PlanFile file = ghosts::readPlanFiles(text).front();
        const bool isOnlyMoves = file.ambiguity == ghosts::PlanFile::Ambiguity::Starts;
        const ghosts::Plan plan = ghosts::fitPlan(file, house).value.plan;
        for (int ghost = 0; ghost < std::min(file.ghostCount(), house.ghostCount()); ++ghost)
            if (const ghosts::Path& path = plan.paths[ghost];
                path.back() == house.ghosts[ghost].goal ||
                (!isOnlyMoves && path.front() == house.ghosts[ghost].start))
                return Confidence::Certain;
        return confidence;
    } catch (const InputError&) {
        return confidence;
    }
}

int HouseReader::houseMeantBy(const Source& source, const std::vector<ghosts::SavedHouse>& houses,
                              int current) {
    if (houses.size() == 1 || source.isDocument || !source.readings.empty() ||
        ghosts::kindOfText(source.text) != ghosts::TextKind::Plan)
        return current;
    constexpr std::size_t mostCellsToFit = 50'000'000;
    const ghosts::PlanFile file = ghosts::readPlanFiles(source.text).front();
    if (houses.size() * file.ghostCount() * file.plan.steps() > mostCellsToFit)
        return current;
    const auto startsIn = [&file](const ghosts::SavedHouse& saved) {
        try {
            return saved.house->ghostCount() == file.ghostCount() &&
                   !startsElsewhere(ghosts::fitPlan(file, *saved.house).value);
        } catch (const InputError&) {
            return false;
        }
    };
    const auto found = startsIn(houses[current]) ? houses.end() : std::ranges::find_if(houses, startsIn);
    return found == houses.end() ? current : static_cast<int>(found - houses.begin());
}

HouseImport HouseReader::read(const Source& source) const {
    if (source.isDocument)
        return {.saved = ghosts::readSavedHouses(source.text)};
    switch (ghosts::kindOfText(source.text)) {
    case ghosts::TextKind::MovingAiMap: return readMap(source);
    case ghosts::TextKind::MovingAiScenario: return readScenario(source);
    case ghosts::TextKind::Plan: return readPlan(source);
    default: return importHouses(source);
    }
}

HouseImport HouseReader::readMap(const Source& source) const {
    ghosts::House map = ghosts::readMap(source.text);
    if (!current_.awaitedMap.empty() && !source.asksFor(withoutScenario))
        return joinAwaitedMap(std::move(map), source);
    // A scenario that was opened just before may have fetched this very map.
    if (current_.awaitedMap.empty() && map.walls == current_.house->walls)
        return withWallsOf(std::move(map), current_);
    return {HouseImport::Kind::Map, {{{ghosts::SharedHouse(std::move(map))}}}};
}

HouseImport HouseReader::joinAwaitedMap(ghosts::House map, const Source& source) const {
    const ghosts::ScenarioSummary scenario =
        current_.awaitedScenario ? *current_.awaitedScenario : ghosts::ScenarioSummary{current_.awaitedMap};
    const ghosts::MapMatch match = ghosts::matchMap(scenario, map, source.path.toStdString());
    const QString wanted = QString::fromStdString(printable(current_.awaitedMap));
    // A scenario that gave no size stands on the least floor that holds it.
    const Size floor = current_.house->size();
    const bool hasItsSize =
        map.size() == floor || (scenario.size == Size() && fitsInside(floor, map.size()) &&
                                (match.isConfirmed || source.isPasted()));
    if (!hasItsSize || !match.misfit.empty()) {
        HouseImport alone{HouseImport::Kind::Map, {{{ghosts::SharedHouse(std::move(map))}}}};
        if (hasItsSize)
            alone.doubts = {{1, tr("this map was opened by itself, since it is not the scenario's %1: %2")
                                    .arg(wanted, QString::fromStdString(match.misfit))
                                    .toStdString()}};
        return alone;
    }
    HouseImport joined = withWallsOf(std::move(map), current_);
    if (const auto fault = ghosts::whyMalformed(*joined.saved.houses.front().house))
        throw errorOfWholeText(tr("this map does not fit the open scenario, which is for %1. %2")
                                   .arg(wanted, QString::fromStdString(*fault)));
    if (!match.isConfirmed)
        joined.doubts = {{1,
                          tr("this map was taken for the scenario's %1, with no lengths to tell by")
                              .arg(wanted)
                              .toStdString(),
                          withoutScenario, tr("open it by itself").toStdString()}};
    return joined;
}

HouseImport HouseReader::readScenario(const Source& source) const {
    const ghosts::ScenarioSummary summary = ghosts::summarizeScenario(source.text);
    const QString mapName = fileNameIn(summary.mapName);
    if (const auto map = mapBeside(source.path, mapName))
        return scenarioOn(*map, source, summary);
    if (summary.agents == 0)
        throw errorOfWholeText(tr("the scenario has no agents"));
    const QString namesake = QFileInfo(source.path).completeBaseName() + ".map";
    if (const auto map = mapBeside(source.path, namesake); map && !source.asksFor(withoutMap)) {
        if (const auto match = ghosts::matchMap(summary, *map, namesake.toStdString());
            match.misfit.empty()) {
            HouseImport result = scenarioOn(*map, source, summary);
            if (!match.isConfirmed)
                result.doubts.push_back(doubtAboutMap(namesake, summary));
            return result;
        }
    }
    if (auto joined = joinCurrent(source, summary))
        return std::move(*joined);
    HouseImport result = scenarioOn({Grid<bool>(summary.floor)}, source, summary);
    ghosts::SavedHouse& waiting = result.saved.houses.front();
    waiting.awaitedMap = (mapName.isEmpty() ? tr("its map") : mapName).toStdString();
    waiting.awaitedScenario = std::make_shared<const ghosts::ScenarioSummary>(summary);
    return result;
}

std::optional<HouseImport> HouseReader::joinCurrent(const Source& source,
                                                    const ghosts::ScenarioSummary& summary) const {
    const ghosts::House& house = *current_.house;
    const bool hasSize = summary.size != Size();
    if ((hasSize && summary.size != house.size()) || !current_.awaitedMap.empty() ||
        source.asksFor(withoutMap))
        return std::nullopt;
    const ghosts::MapMatch match = ghosts::matchMap(summary, house, origin_.toStdString());
    if (!match.misfit.empty())
        return std::nullopt;
    try {
        HouseImport result = scenarioOn(house, source, summary);
        result.standsAlone = false;
        result.saved.houses.front().name = current_.name;
        // A bare map was opened for this scenario, but any other house may fit it by chance.
        if (!match.isConfirmed || !hasSize || !house.ghosts.empty() || !hasInnerWalls(house))
            result.doubts.push_back(doubtAboutMap(tr("the house on screen"), summary));
        if (current_.ghostsInAll() > 0)
            result.doubts.push_back(
                {summary.line,
                 (!current_.plans.empty()
                      ? tr("its agents took the place of the house's ghosts and their opened plans")
                      : tr("its agents took the place of the house's ghosts"))
                     .toStdString()});
        return result;
    } catch (const InputError&) {
        if (hasSize && house.ghosts.empty())
            throw;
        return std::nullopt;
    }
}

HouseImport HouseReader::readPlan(const Source& source) const {
    std::vector<ghosts::PlanFile> files = ghosts::readPlanFiles(source.text);
    HouseImport result{.kind = HouseImport::Kind::Plan, .standsAlone = false};
    result.doubts = keepPlansFor(current_.house->ghostCount(), files);
    std::ranges::move(keepPlansFor(files.back().ghostCount(), files), std::back_inserter(result.doubts));
    const ghosts::PlanFile& file = files.front();
    ghosts::SavedHouse saved = current_;
    auto map = file.mapName.empty() ? std::nullopt : mapBeside(source.path, fileNameIn(file.mapName));
    if (map && map->walls != saved.house->walls && saved.awaitedMap.empty()) {
        saved = {ghosts::SharedHouse(std::move(*map))};
        result.standsAlone = true;
    }
    if (source.asksFor(ownGhosts))
        removeGhosts(saved);
    saved = castFor(file, std::move(saved), result.doubts);
    for (ghosts::PlanFile& each : files)
        addPlan(std::move(each), source, saved, result.doubts);
    if (saved.plans.size() > ghosts::SavedHouse::mostPlans) {
        saved.plans.erase(saved.plans.begin(), saved.plans.end() - ghosts::SavedHouse::mostPlans);
        result.doubts.push_back({1, tr("a house keeps %1 plans, so older ones were closed")
                                        .arg(ghosts::SavedHouse::mostPlans)
                                        .toStdString()});
    }
    result.saved = {{std::move(saved)}};
    if (const QString refusal = HouseDocument::whyTooLarge(result.saved); !refusal.isEmpty())
        throw errorOfWholeText(refusal);
    return result;
}

} // namespace triptych::ui
