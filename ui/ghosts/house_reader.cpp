#include "ui/ghosts/house_reader.h"

#include "core/common/text_decoding.h"
#include "core/ghosts/formats.h"
#include "ui/ghosts/house_document.h"
#include "ui/ghosts/house_edits.h"
#include "ui/widgets/controls.h"

#include <QDir>

namespace triptych::ui {
namespace {

InputError errorOfWholeText(const QString& message) {
    return {1, 1, message.toStdString()};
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
    for (ghosts::House& house : ghosts::readHouses(source.text))
        result.saved.houses.push_back({ghosts::SharedHouse(std::move(house))});
    if (const QString refusal = HouseDocument::whyTooLarge(result.saved); !refusal.isEmpty())
        throw errorOfWholeText(refusal);
    return result;
}

HouseImport HouseReader::readMap(const Source& source) const {
    ghosts::House map = ghosts::readMap(source.text);
    const bool isAwaited = !current_.awaitedMap.empty() && map.size() == current_.house->size();
    // A scenario that was opened just before may have fetched this very map.
    if (!isAwaited && map.walls != current_.house->walls)
        return {HouseImport::Kind::Map, {{{ghosts::SharedHouse(std::move(map))}}}};

    map.ghosts = current_.house->ghosts;
    if (const auto fault = ghosts::whyMalformed(map))
        throw errorOfWholeText(
            tr("this map does not fit the open scenario, which is for %1. %2")
                .arg(QString::fromStdString(current_.awaitedMap), QString::fromStdString(*fault)));
    const ghosts::SavedHouse joined{
        ghosts::SharedHouse(std::move(map)), current_.spareGhosts, {}, current_.plan};
    return {HouseImport::Kind::Map, {{joined}}, false};
}

HouseImport HouseReader::readScenario(const Source& source) const {
    const ghosts::ScenarioSummary summary = ghosts::summarizeScenario(source.text);
    const QString mapName =
        QString::fromStdString(summary.mapName).replace('\\', '/').section('/', -1).left(255);
    const auto onMap = [&](const ghosts::House& map, bool replacesDocument) {
        const int agents = std::min(summary.agents, ghosts::maxGhosts);
        ghosts::SavedHouse saved{ghosts::SharedHouse(ghosts::readScenario(source.text, map, agents))};
        putGhostsInPlay(saved, std::min(agents, agentsAtFirst));
        return HouseImport{HouseImport::Kind::Scenario, {{saved}}, replacesDocument};
    };
    if (const auto map = mapBeside(source.path, mapName))
        return onMap(*map, true);
    if (summary.agents == 0)
        throw errorOfWholeText(tr("the scenario has no agents"));
    if (summary.size == current_.house->size() && current_.awaitedMap.empty()) {
        try {
            return onMap(*current_.house, false);
        } catch (const InputError&) {
            // A bare map was opened for this scenario, but a house with ghosts may be of its size by chance.
            if (current_.house->ghosts.empty())
                throw;
        }
    }
    HouseImport result = onMap({Grid<bool>(summary.size)}, true);
    result.saved.houses.front().awaitedMap = (mapName.isEmpty() ? tr("its map") : mapName).toStdString();
    return result;
}

std::optional<ghosts::House> HouseReader::mapBeside(const QString& scenarioPath, const QString& mapName) {
    if (scenarioPath.isEmpty())
        return std::nullopt;
    const QFileInfo scenario(scenarioPath);
    for (const QString& name : {mapName, scenario.completeBaseName() + ".map"}) {
        QFile file(scenario.dir().filePath(name));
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

HouseImport HouseReader::readPlan(const Source& source) const {
    ghosts::SavedHouse saved = current_;
    saved.plan = std::make_shared<const ghosts::Plan>(ghosts::readPlan(source.text));
    const int count = static_cast<int>(saved.plan->paths.size());
    // As on the command line, a plan says how many of a scenario's agents it is for.
    const bool isScenario = !saved.spareGhosts.empty() || saved.house->ghostCount() > ghosts::letteredGhosts;
    if (isScenario && count <= saved.ghostsInAll())
        putGhostsInPlay(saved, count);
    if (count != saved.house->ghostCount())
        throw errorOfWholeText(
            tr("the number of ghosts is %1 in the plan, but %2 in this house; open the plan's "
               "house first, or put as many in play on the Ghosts page")
                .arg(count)
                .arg(saved.house->ghostCount()));
    return {HouseImport::Kind::Plan, {{saved}}, false};
}

} // namespace triptych::ui
