#include "core/common/saved_value.h"
#include "core/common/text_decoding.h"
#include "core/common/unwrapped_text.h"
#include "core/ghosts/text/lines.h"
#include "core/ghosts/text/plan_forms.h"

#include <algorithm>
#include <cmath>

namespace triptych::ghosts {
namespace {

PlanFile readPlanOfLines(std::string_view bytes) {
    const UnwrappedText text(bytes);
    const LineReader lines = text.lines();
    if (startsWithStepMaps(lines))
        return readPlanLines(text, readStepMaps);
    if (startsWith(lines, isAgentPath))
        return readPlanLines(text, readAgentLines);
    if (startsWith(lines, isPlanStep) || startsWith(lines, isSolutionHeader))
        return readStepLines(text);
    if (startsWithCellList(lines))
        return readPlanLines(text, readCellLists);
    return confidenceInMoves(lines) != Confidence::None ? readPlanLines(text, readMoveStrings)
                                                        : readStepLines(text);
}

PlanFile readPlanOfForm(std::string_view bytes, PlanForm form) {
    if (form == PlanForm::TimedSections) {
        const UnwrappedText text(bytes, UnwrappedText::Syntax::Structured);
        throw text.errorAt(text.text().find("<section"), continuousRefusal);
    }
    return form == PlanForm::PlanViz    ? readPlanViz(bytes)
           : form == PlanForm::Schedule ? readSchedule(bytes)
                                        : readPlanOfLines(bytes);
}

/// A reader that stumbles at the very end of a text has run out of it.
InputError withLikelyCause(const InputError& error, std::string_view bytes) {
    const std::string text = decodeText(bytes);
    const InputError last = errorAtOffset(text, text.find_last_not_of(" \t\n") + 1, {});
    const std::string message = error.what();
    if (std::pair(error.line(), error.column()) < std::pair(last.line(), last.column() - 1) ||
        message.starts_with("there is no plan") || hasPart(message, "cut short"))
        return error;
    return {error.line(), error.column(), message + "; the plan seems to be cut short"};
}

} // namespace

bool isFraction(std::string_view word) {
    const auto number = parseNumber<double>(word);
    return number && std::isfinite(*number) && *number != std::floor(*number);
}

std::vector<int> linesOfValues(const std::vector<SavedValue>& values) {
    // Each takes a pass over the text before it.
    constexpr std::size_t mostLinesPassed = 50'000'000;
    if (values.size() * values.back().error({}).line() > mostLinesPassed)
        return {};
    std::vector<int> lines(values.size());
    std::ranges::transform(values, lines.begin(),
                           [](const SavedValue& value) { return value.error({}).line(); });
    return lines;
}

PlanForm formOfPlan(std::string_view bytes) {
    const UnwrappedText unwrapped(bytes, UnwrappedText::Syntax::Structured);
    const std::string& text = unwrapped.text();
    const auto has = [&](std::string_view part) { return hasPart(text, part); };
    if (has(R"("actionModel")") || has(R"("actualPaths")"))
        return PlanForm::PlanViz;
    if (has("<section") && has("duration="))
        return PlanForm::TimedSections;
    if (startsWithTrackerHeader(unwrapped.lines()))
        return PlanForm::Tracker;
    // `schedule:` alone could be the title of anything.
    const bool hasStates = has("- t:") || has("- x:") || hasYamlKey(text, "t");
    const bool isSchedule = hasYamlKey(text, "schedule") ? hasStates || has("schedule: {}")
                                                         : hasStates && hasYamlKey(text, "agent0");
    return isSchedule ? PlanForm::Schedule : PlanForm::Lines;
}

PlanFile readPlanLines(const UnwrappedText& text, PlanFile (*reader)(LineReader, std::vector<Doubt>&)) {
    auto [file, doubts] = text.readWithDoubts(reader);
    file.doubts = std::move(doubts);
    file.line = text.originalLine(file.line);
    for (std::vector<int>* lines : {&file.terms.lineOfAgent, &file.terms.lineOfStep}) {
        if (lines->empty())
            continue;
        // Finding one line in the original takes a pass over it. Wrappings shift all alike, or else break
        // lines up, and then a number would mislead.
        const int shift = text.originalLine(lines->front()) - lines->front();
        if (text.originalLine(lines->back()) - lines->back() != shift)
            lines->clear();
        for (int& line : *lines)
            line += shift;
    }
    return std::move(file);
}

std::vector<PlanFile> readPlanFiles(std::string_view bytes) {
    const PlanForm form = formOfPlan(bytes);
    try {
        if (form == PlanForm::Tracker)
            return readTrackerCsv(bytes);
        std::vector<PlanFile> files;
        files.push_back(readPlanOfForm(bytes, form));
        return files;
    } catch (const InputError& error) {
        throw withLikelyCause(error, bytes);
    }
}

} // namespace triptych::ghosts
