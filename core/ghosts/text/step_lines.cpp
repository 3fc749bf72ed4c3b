#include "core/common/unwrapped_text.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/text/cell_scanner.h"
#include "core/ghosts/text/headings.h"
#include "core/ghosts/text/lines.h"
#include "core/ghosts/text/plan_forms.h"

#include <fmt/format.h>

#include <iterator>

namespace triptych::ghosts {
namespace {

constexpr CellScanner::Terms stepTerms{"x", "y", "a step reads like 0:(1,4),(1,0),"};

std::vector<Cell> takeCellOfEachGhost(const Line& line, CellScanner& scanner, HeadingWatch& headings) {
    std::vector<Cell> cells;
    while (!scanner.atEnd()) {
        if (cells.size() == maxGhosts)
            throw line.errorAt(scanner.rest(),
                               fmt::format("this cell is past the limit of {} ghosts", maxGhosts));
        cells.push_back(scanner.takeCell());
        headings.see(cells.size() - 1, scanner.thirdField());
        // Pickup-and-delivery solvers point from each cell to the agent's task of the moment.
        if (const std::string_view place = scanner.rest(); scanner.takeArrow())
            throw line.errorAt(place, lifelongRefusal);
    }
    return cells;
}

PlanFile readSteps(LineReader lines, std::vector<Doubt>& doubts) {
    refuseUnsolved(lines);
    skipTitles(lines, isPlanStep);
    if (lines.atEnd())
        throw InputError(
            1, 1,
            "there is no plan; expected steps like 0:(1,4),(1,0), paths like Agent 0: (4,1)->(4,2), "
            "lists of cells, moves like rrdw, a map a step, PlanViz's JSON or a YAML schedule");
    PlanFile file;
    Plan& plan = file.plan;
    RemarkWatch remarks(doubts);
    HeadingWatch headings;
    for (int step = 0; !lines.atEnd();) {
        const Line line = lines.take();
        if (isRemark(line)) {
            remarks.passOver(line, true);
            continue;
        }
        if (!isPlanStep(line) && hasWord(line.text.substr(0, line.text.find('('))))
            throw line.errorAt(0, fmt::format("expected step {} here; debugging lines must go", step));
        file.terms.lineOfStep.push_back(line.number);
        CellScanner scanner(line, line.text, stepTerms);
        if (scanner.takeLabel("the step") != step)
            throw line.errorAt(0, fmt::format("expected step {} here", step));
        const std::vector<Cell> cells = takeCellOfEachGhost(line, scanner, headings);
        if (step++ == 0)
            plan.paths.resize(cells.size());
        if (cells.size() != plan.paths.size())
            throw line.errorAt(cells.size() < plan.paths.size() ? line.text.size() : 0,
                               fmt::format("this step has {}, but step 0 has {}",
                                           counted(std::ssize(cells), "cell"), plan.paths.size()));
        for (std::size_t ghost = 0; ghost < cells.size(); ++ghost)
            plan.paths[ghost].push_back(cells[ghost]);
    }
    file.headings = headings.headingsIn(plan);
    // Such a file names no agent. The solvers that write it count from 0.
    for (int ghost = 0; file.ghostCount() > letteredGhosts && ghost < file.ghostCount(); ++ghost)
        file.terms.names.push_back(std::to_string(ghost));
    return file;
}

std::vector<Cell> readEnds(LineReader lines, std::string_view key, int ghostCount) {
    const auto setting = findSetting(lines, key);
    if (!setting)
        return {};
    CellScanner scanner(setting->line, setting->value, {"x", "y", "a cell reads like (1,4)"});
    HeadingWatch unused;
    std::vector<Cell> cells = takeCellOfEachGhost(setting->line, scanner, unused);
    if (std::ssize(cells) != ghostCount)
        throw setting->line.errorAt(setting->value,
                                    fmt::format("this line has {}, but step 0 has {}",
                                                counted(std::ssize(cells), "cell"), ghostCount));
    return cells;
}

} // namespace

PlanFile readStepLines(const UnwrappedText& text) {
    PlanFile file = readPlanLines(text, readSteps);
    try {
        text.read([&](LineReader all) {
            file.starts = readEnds(all, "starts", file.ghostCount());
            file.goals = readEnds(all, "goals", file.ghostCount());
        });
    } catch (const InputError& error) {
        file.faultOfEnds = error;
    }
    if (const auto map = findSetting(text.lines(), "map_file"))
        file.mapName = map->value;
    return file;
}

std::string writePlan(const Plan& plan) {
    std::string text;
    for (int step = 0; step <= plan.steps(); ++step) {
        fmt::format_to(std::back_inserter(text), "{}:", step);
        for (const Path& path : plan.paths)
            fmt::format_to(std::back_inserter(text), "({},{}),", path.at(step).x, path.at(step).y);
        text += '\n';
    }
    return text;
}

} // namespace triptych::ghosts
