#include "core/ghosts/claims.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/plan_file.h"
#include "core/ghosts/plan_marking.h"
#include "core/ghosts/saved_houses.h"
#include "tests/fuzz/fuzzing.h"

#include <string>

namespace triptych::ghosts {
namespace {

std::vector<Claim> givenClaims(std::string_view bytes) {
    confidenceInClaims(bytes);
    std::vector<Claim> claims = readClaims(bytes, 20).value;
    std::erase_if(claims, [](const Claim& claim) { return claim.isMissing; });
    return claims;
}

std::string linesOfClaims(const std::vector<Claim>& claims) {
    std::string text;
    for (const Claim& claim : claims)
        text += claim.steps ? std::to_string(*claim.steps) + '\n' : "impossible\n";
    return text;
}

std::vector<House> contestHouses(std::string_view bytes) {
    kindOfText(bytes);
    std::vector<House> houses = readHouses(bytes);
    test::require(!whyMalformed(houses.front()));
    // YAML can hold houses that the contest format cannot.
    if (whyNotInContestFormat(houses.front()))
        houses.front().ghosts.clear();
    return houses;
}

House wholeScenario(std::string_view bytes) {
    static const House map = readHouses("...\n.#.\n...").front();
    return readScenario(bytes, map, summarizeScenario(bytes).agents);
}

/// Whatever its form, a plan that was fitted to a house can be checked, and saved as a line a step.
Plan checkedPlan(std::string_view bytes) {
    House house = readHouses(bytes.size() % 2 == 0 ? "....\n##..\n" : "a.Ab\n##B.\n").front();
    kindOfText(bytes);
    PlanFile file = readPlanFiles(bytes).back();
    file.vanishes = bytes.size() % 3 == 0;
    // A short text can stand for a plan that is within the limits, and too slow to fuzz with.
    if (file.ghostCount() * file.plan.steps() > 10'000)
        return Plan{{{{0, 0}}}};
    FittedPlan fitted = fitPlan(file, house).value;
    house.ghosts = fitted.ghosts;
    test::require(!inspectPlan(house, fitted).faults.empty() || fitted.vanishes || !whyMalformed(house));
    return fitted.plan;
}

} // namespace
} // namespace triptych::ghosts

triptych::test::Fuzzers triptych::test::ghostsFuzzers() {
    using namespace ghosts;
    return {{"claims", roundTrip(givenClaims, linesOfClaims)},
            {"houses", roundTrip(contestHouses, writeHouses)},
            {"movingai-map", roundTrip(readMap, writeMap)},
            {"movingai-scenario",
             roundTrip(wholeScenario, [](const House& house) { return writeScenario(house, "fuzz.map"); })},
            {"plan", roundTrip(checkedPlan, writePlan)},
            {"saved-houses", roundTrip(readSavedHouses, writeSavedHouses)}};
}
