#include "core/common/saved_value.h"
#include "core/common/unwrapped_text.h"
#include "core/ghosts/text/plan_forms.h"

#include <cmath>

namespace triptych::ghosts {

bool isFraction(std::string_view word) {
    const auto number = parseNumber<double>(word);
    return number && std::isfinite(*number) && *number != std::floor(*number);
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

} // namespace triptych::ghosts
