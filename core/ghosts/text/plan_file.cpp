#include "core/common/unwrapped_text.h"
#include "core/common/yaml_value.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/text/plan_forms.h"
#include "core/ghosts/wording.h"

#include <fmt/format.h>

#include <cmath>

namespace triptych::ghosts {

bool isFraction(std::string_view word) {
    const auto number = parseNumber<double>(word);
    return number && std::isfinite(*number) && *number != std::floor(*number);
}

void refuseUnnamedCells(const PlanFile& file) {
    constexpr Size largestHouse{maxHouseSide, maxHouseSide};
    for (int ghost = 0; ghost < file.ghostCount(); ++ghost)
        for (int step = 0; step <= file.plan.steps(); ++step)
            if (const Cell cell = file.plan.paths[ghost][step]; !largestHouse.contains(cell))
                throw InputError(file.line, 1,
                                 fmt::format("step {} takes {} to {}, which is outside any house", step,
                                             ghostName(ghost), cellName(cell)));
}

PlanForm formOfPlan(std::string_view bytes) {
    const UnwrappedText unwrapped(bytes, UnwrappedText::Syntax::Json);
    const std::string& text = unwrapped.text();
    const auto has = [&](std::string_view part) { return text.find(part) != std::string::npos; };
    if (has(R"("actionModel")") || has(R"("actualPaths")"))
        return PlanForm::PlanViz;
    if (has("<section") && has("duration="))
        return PlanForm::TimedSections;
    // `schedule:` alone could be the title of anything.
    const bool hasStates = has("- t:") || has("- x:") || hasYamlKey(text, "t");
    const bool isSchedule = hasYamlKey(text, "schedule") ? hasStates || has("schedule: {}")
                                                         : hasStates && hasYamlKey(text, "agent0");
    return isSchedule ? PlanForm::Schedule : PlanForm::Lines;
}

PlanFile readPlanFile(std::string_view bytes) {
    switch (formOfPlan(bytes)) {
    case PlanForm::PlanViz: return readPlanViz(bytes);
    case PlanForm::Schedule: return readSchedule(bytes);
    case PlanForm::TimedSections: {
        const UnwrappedText text(bytes, UnwrappedText::Syntax::Json);
        throw text.errorAt(text.text().find("<section"), continuousRefusal);
    }
    case PlanForm::Lines: break;
    }
    auto paths = readAgentLines(bytes);
    return paths ? std::move(*paths) : readStepLines(bytes);
}

Plan readPlan(std::string_view bytes) {
    PlanFile file = readPlanFile(bytes);
    refuseUnnamedCells(file);
    return std::move(file.plan);
}

} // namespace triptych::ghosts
