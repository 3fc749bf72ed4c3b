#pragma once

#include "core/ghosts/claims.h"
#include "core/ghosts/contest.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/house.h"
#include "core/ghosts/opened_plan.h"

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace triptych::ghosts {

/// In the order of Objective.
inline constexpr std::array<std::string_view, 2> objectiveNames{"steps", "sum"};

/// A house that never changes, and so is cheap to copy and to compare however large it is.
class SharedHouse {
public:
    explicit SharedHouse(House house);

    const House& operator*() const { return *house_; }
    const House* operator->() const { return house_.get(); }

    friend bool operator==(const SharedHouse& a, const SharedHouse& b);

private:
    std::shared_ptr<const House> house_;
    std::size_t wallsHash_;
};

/// A legal plan in little room: for each ghost, a letter of `rdluw` for each step until it is home for good.
using PlanLetters = std::vector<std::string>;

using SharedPlan = std::shared_ptr<const OpenedPlan>;

struct SavedHouse {
    static constexpr std::size_t mostPlans = 16;
    static constexpr std::size_t longestMapName = 1024;

    SharedHouse house;
    /// Those that come into play next, such as the rest of a scenario. They need not fit the house, but
    /// count towards maxGhosts.
    std::vector<Ghost> spareGhosts;
    /// The name of its map, while a scenario stands on an empty floor for want of it.
    std::string awaitedMap;
    /// Other people's, the oldest first. None is null.
    std::vector<SharedPlan> plans;
    /// May be empty.
    std::string name;
    /// Our own, which took long to find; or null. An edit may have left them illegal.
    std::shared_ptr<const std::vector<PlanLetters>> bestPlans;
    /// What the awaited map is known by, beside its name; or null. It is neither saved nor compared.
    std::shared_ptr<const ScenarioSummary> awaitedScenario;

    /// Somebody else's answer, to be checked.
    std::optional<Claim> claim;

    int ghostsInAll() const { return house->ghostCount() + static_cast<int>(spareGhosts.size()); }

    friend bool operator==(const SavedHouse& a, const SavedHouse& b);
};

/// What a `.triptych` document of kind `ghosts` holds.
struct SavedHouses {
    static constexpr std::string_view kind = "ghosts";
    static constexpr int newestFormat = 4;
    static constexpr int maxHouses = 1000;

    /// At least one.
    std::vector<SavedHouse> houses;
    /// The generator's settings.
    Recipe recipe;
    Objective objective = Objective::Steps;

    friend bool operator==(const SavedHouses& a, const SavedHouses& b);
};

/// The house's `bestPlans`, for Request::knownPlans.
std::vector<Plan> bestPlansOf(const SavedHouse& saved);
/// Of those and `found`, keeps the legal ones that are best by either objective.
void keepBestPlans(SavedHouse& saved, std::vector<Plan> found);

/// Throws InputError.
SavedHouses readSavedHouses(std::string_view bytes);
std::string writeSavedHouses(const SavedHouses& saved);

/// No less than the length of writeSavedHouses(), and quick.
std::size_t savedSizeBound(const SavedHouses& saved);

} // namespace triptych::ghosts
