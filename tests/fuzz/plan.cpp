#include "core/ghosts/formats.h"
#include "core/ghosts/plan_file.h"
#include "core/ghosts/plan_marking.h"
#include "tests/fuzz/fuzzing.h"

// Whatever its form, a plan that was fitted to a house can be checked, and saved as a line a step.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace triptych::ghosts;
    const auto read = [](std::string_view bytes) {
        House house = readHouses(bytes.size() % 2 == 0 ? "....\n##..\n" : "a.Ab\n##B.\n").front();
        kindOfText(bytes);
        PlanFile file = readPlanFiles(bytes).back();
        file.vanishes = bytes.size() % 3 == 0;
        // A short text can stand for a plan that is within the limits, and too slow to fuzz with.
        if (file.ghostCount() * file.plan.steps() > 10'000)
            return Plan{{{{0, 0}}}};
        FittedPlan fitted = fitPlan(file, house).value;
        house.ghosts = fitted.ghosts;
        if (inspectPlan(house, fitted).faults.empty() && !fitted.vanishes && whyMalformed(house))
            std::abort();
        return fitted.plan;
    };
    return triptych::test::fuzzRoundTrip(data, size, read, writePlan);
}
