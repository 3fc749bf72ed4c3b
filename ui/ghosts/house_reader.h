#pragma once

#include "core/ghosts/formats.h"
#include "core/ghosts/plan_file.h"
#include "core/ghosts/saved_houses.h"
#include "ui/frame/tab.h"

namespace triptych::ui {

/// What a source makes of the document.
struct HouseImport {
    enum class Kind { Houses, Map, Scenario, Plan };

    Kind kind = Kind::Houses;
    /// Houses that stand alone, or one that takes the place of the current one.
    ghosts::SavedHouses saved;
    bool standsAlone = true;
    std::vector<Doubt> doubts;
};

/// Reads any text that the tab accepts. A map, a scenario and a plan each join the current house if they
/// belong with it, so that they can come in any order.
class HouseReader {
public:
    /// `origin` is the name of the document, which may be that of a map.
    HouseReader(ghosts::SavedHouse current, QString origin)
        : current_(std::move(current)), origin_(std::move(origin)) {}

    /// A list of cells could be holes, and `LL` a piece, unless they lead the ghosts of this house home.
    static Confidence confidenceIn(std::string_view text, const ghosts::House& house);

    /// For a plan that starts elsewhere than the current house's ghosts, the house whose starts it has.
    /// Otherwise `current`.
    static int houseMeantBy(const Source& source, const std::vector<ghosts::SavedHouse>& houses, int current);

    /// Throws InputError.
    HouseImport read(const Source& source) const;

private:
    HouseImport readMap(const Source& source) const;
    HouseImport joinAwaitedMap(ghosts::House map, const Source& source) const;
    HouseImport readScenario(const Source& source) const;
    std::optional<HouseImport> joinCurrent(const Source& source,
                                           const ghosts::ScenarioSummary& summary) const;
    HouseImport readPlan(const Source& source) const;

    ghosts::SavedHouse current_;
    QString origin_;
};

} // namespace triptych::ui
