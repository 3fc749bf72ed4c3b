#include "ui/ghosts/house_reader.h"

#include "core/common/text_decoding.h"
#include "ui/ghosts/house_document.h"
#include "ui/ghosts/house_edits.h"
#include "ui/widgets/controls.h"

#include <QDir>

namespace triptych::ui {
namespace {

InputError errorOfWholeText(const QString& message) {
    return {1, 1, message.toStdString()};
}

/// The reading by which a scenario stays out of the house on screen.
constexpr auto withoutMap = "without-map";
/// The one by which a plan's starts and goals take the place of the house's.
constexpr auto ownGhosts = "own-ghosts";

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

HouseImport scenarioOn(const ghosts::House& map, const Source& source, int agentsInFile) {
    const int agents = std::min(agentsInFile, ghosts::maxGhosts);
    ghosts::SavedHouse saved{ghosts::SharedHouse(ghosts::readScenario(source.text, map, agents))};
    putGhostsInPlay(saved, std::min(agents, HouseReader::agentsAtFirst));
    return {HouseImport::Kind::Scenario, {{saved}}};
}

} // namespace

HouseImport HouseReader::read(const Source& source) const {
    if (source.isDocument)
        return {.saved = ghosts::readSavedHouses(source.text)};
    switch (ghosts::kindOfText(source.text)) {
    case ghosts::TextKind::MovingAiMap: return readMap(source);
    case ghosts::TextKind::MovingAiScenario: return readScenario(source);
    case ghosts::TextKind::Plan: return readPlan(source);
    default: return readHouses(source);
    }
}

HouseImport HouseReader::readHouses(const Source& source) {
    HouseImport result;
    for (ghosts::House& house : ghosts::readHouses(source.text, &result.doubts))
        result.saved.houses.push_back({ghosts::SharedHouse(std::move(house))});
    if (const QString refusal = HouseDocument::whyTooLarge(result.saved); !refusal.isEmpty())
        throw errorOfWholeText(refusal);
    return result;
}

/// A scenario that gave no size stands on the least floor that holds it, so its map is known by name instead.
bool HouseReader::awaits(const ghosts::House& map, const Source& source) const {
    const bool isNamed =
        source.isPasted() || QFileInfo(source.path).fileName().toStdString() == current_.awaitedMap;
    const Size floor = current_.house->size();
    return !current_.awaitedMap.empty() &&
           (map.size() == floor || (isNamed && fitsInside(floor, map.size())));
}

HouseImport HouseReader::readMap(const Source& source) const {
    ghosts::House map = ghosts::readMap(source.text);
    // A scenario that was opened just before may have fetched this very map.
    if (!awaits(map, source) && map.walls != current_.house->walls)
        return {HouseImport::Kind::Map, {{{ghosts::SharedHouse(std::move(map))}}}};

    map.ghosts = current_.house->ghosts;
    if (const auto fault = ghosts::whyMalformed(map))
        throw errorOfWholeText(
            tr("this map does not fit the open scenario, which is for %1. %2")
                .arg(QString::fromStdString(current_.awaitedMap), QString::fromStdString(*fault)));
    const ghosts::SavedHouse joined{
        ghosts::SharedHouse(std::move(map)), current_.spareGhosts, {}, current_.plan, current_.name};
    return {HouseImport::Kind::Map, {{joined}}, false};
}

HouseImport HouseReader::readScenario(const Source& source) const {
    const ghosts::ScenarioSummary summary = ghosts::summarizeScenario(source.text);
    const QString mapName = fileNameIn(summary.mapName);
    if (const auto map = mapBeside(source.path, mapName))
        return scenarioOn(*map, source, summary.agents);
    if (summary.agents == 0)
        throw errorOfWholeText(tr("the scenario has no agents"));
    if (auto joined = joinCurrent(source, summary))
        return std::move(*joined);
    HouseImport result =
        scenarioOn({Grid<bool>(ghosts::floorOfScenario(source.text))}, source, summary.agents);
    result.saved.houses.front().awaitedMap = (mapName.isEmpty() ? tr("its map") : mapName).toStdString();
    return result;
}

std::optional<HouseImport> HouseReader::joinCurrent(const Source& source,
                                                    const ghosts::ScenarioSummary& summary) const {
    const ghosts::House& house = *current_.house;
    const bool hasSize = summary.size != Size();
    if ((hasSize && summary.size != house.size()) || !current_.awaitedMap.empty() ||
        std::ranges::count(source.readings, withoutMap) > 0)
        return std::nullopt;
    // A bare map was opened for this scenario, but any other house may fit it by chance.
    const bool isItsMap = hasSize && house.ghosts.empty() && hasInnerWalls(house);
    try {
        HouseImport result = scenarioOn(house, source, summary.agents);
        result.standsAlone = false;
        if (!isItsMap)
            result.doubts = {{1,
                              tr("the house on screen was taken for its map, %1")
                                  .arg(summary.mapName.substr(0, 255).c_str())
                                  .toStdString(),
                              withoutMap, tr("wait for that map").toStdString()}};
        return result;
    } catch (const InputError&) {
        if (hasSize && house.ghosts.empty())
            throw;
        return std::nullopt;
    }
}

QString HouseReader::fileNameIn(const std::string& mapPath) {
    return QString::fromStdString(mapPath).replace('\\', '/').section('/', -1).left(255);
}

std::optional<ghosts::House> HouseReader::mapBeside(const QString& path, const QString& mapName) {
    if (path.isEmpty())
        return std::nullopt;
    const QFileInfo opened(path);
    for (const QString& name : {mapName, opened.completeBaseName() + ".map"}) {
        QFile file(opened.dir().filePath(name));
        if (!QFileInfo(file).isFile() || !file.open(QFile::ReadOnly))
            continue;
        try {
            return ghosts::readMap(file.read(std::min<qint64>(file.size(), maxFileBytes + 1)).toStdString());
        } catch (const InputError& error) {
            throw errorOfWholeText(tr("its map, %1, has a fault. %2").arg(name, describe(error)));
        }
    }
    return std::nullopt;
}

/// The house with as many ghosts in play as the plan moves, or with none if the plan is to bring its own.
ghosts::SavedHouse HouseReader::castFor(const ghosts::PlanFile& file, ghosts::SavedHouse saved,
                                        std::vector<Doubt>& doubts) {
    const int count = file.ghostCount();
    // As on the command line, a plan says how many of a scenario's agents it is for.
    const bool isScenario = !saved.spareGhosts.empty() || saved.house->ghostCount() > ghosts::letteredGhosts;
    if (isScenario && count <= saved.ghostsInAll())
        putGhostsInPlay(saved, count);
    if (count == saved.house->ghostCount() || saved.ghostsInAll() == 0)
        return saved;
    if (!saved.plan)
        throw errorOfWholeText(
            tr("the number of ghosts is %1 in the plan, but %2 in this house; open the plan's "
               "house first, or put as many in play on the Ghosts page")
                .arg(count)
                .arg(saved.house->ghostCount()));
    // The ghosts may be the last plan's, as when one run after another is dropped on a map.
    doubts.push_back({file.line, tr("the plan has another number of ghosts, so its own took the place of "
                                    "those on screen")
                                     .toStdString()});
    removeGhosts(saved);
    return saved;
}

HouseImport HouseReader::readPlan(const Source& source) const {
    ghosts::PlanFile file = ghosts::readPlanFile(source.text);
    HouseImport result{.kind = HouseImport::Kind::Plan, .standsAlone = false};
    ghosts::SavedHouse saved = current_;
    auto map = file.mapName.empty() ? std::nullopt : mapBeside(source.path, fileNameIn(file.mapName));
    if (map && map->walls != saved.house->walls && saved.awaitedMap.empty()) {
        saved = {ghosts::SharedHouse(std::move(*map))};
        result.standsAlone = true;
    }
    if (std::ranges::count(source.readings, ownGhosts) > 0)
        removeGhosts(saved);
    saved = castFor(file, std::move(saved), result.doubts);

    const int line = file.line;
    auto [fitted, doubts] = ghosts::fitPlan(std::move(file), *saved.house, source.readings);
    std::ranges::move(doubts, std::back_inserter(result.doubts));
    if (saved.house->ghosts.empty()) {
        saved.house = ghosts::SharedHouse({saved.house->walls, fitted.ghosts});
        if (const auto fault = ghosts::whyMalformed(*saved.house))
            throw errorOfWholeText(
                tr("the plan's starts and goals do not fit this house; open its map first. %1")
                    .arg(QString::fromStdString(*fault)));
    } else if (startsElsewhere(fitted)) {
        result.doubts.push_back(
            {line,
             tr("the plan was held against the ghosts on screen, though it starts elsewhere").toStdString(),
             ownGhosts, tr("take its own starts and goals").toStdString()});
    }
    saved.plan = std::make_shared<const ghosts::Plan>(std::move(fitted.plan));
    result.saved = {{std::move(saved)}};
    if (const QString refusal = HouseDocument::whyTooLarge(result.saved); !refusal.isEmpty())
        throw errorOfWholeText(refusal);
    return result;
}

} // namespace triptych::ui
