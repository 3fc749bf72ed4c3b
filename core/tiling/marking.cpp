#include "core/tiling/marking.h"

#include "core/common/text.h"
#include "core/tiling/merit.h"
#include "core/tiling/text/json_parts.h"
#include "core/tiling/writing.h"

#include <fmt/format.h>

#include <map>

namespace triptych::tiling {
namespace {

std::string wordsOfMerits(const Merit& theirs, const Merit& best) {
    if (theirs.fewest == best.fewest && theirs.most == best.most)
        return fmt::format(
            "Its fewest and most are the best, but its counts' squares add up to {}, and {} can be had.",
            theirs.squares, best.squares);
    return fmt::format("It has fewest {} and most {}, where fewest {} and most {} can be had.", theirs.fewest,
                       theirs.most, best.fewest, best.most);
}

bool hasLegalPieces(const Marking& marking) {
    return !marking.inspection.claimsNoTiling &&
           (marking.mark() == Mark::Best || marking.mark() == Mark::Legal);
}

} // namespace

bool Marking::needsBest() const {
    return inspection.faults.empty() && !inspection.limit &&
           (inspection.claimsNoTiling || puzzle.isBalanced());
}

Mark Marking::mark() const {
    if (!needsBest())
        return !inspection.faults.empty() ? Mark::Wrong : inspection.limit ? Mark::Unknown : Mark::Best;
    if (!best || best->status == Status::Unknown)
        return Mark::Legal;
    if (inspection.claimsNoTiling)
        return best->status == Status::Impossible ? Mark::Best : Mark::Wrong;
    return best->status == Status::Optimal &&
                   meritOf(inspection.pieces, puzzle) == meritOf(best->pieces, puzzle)
               ? Mark::Best
               : Mark::Legal;
}

std::vector<Reason> Marking::faults() const {
    if (mark() != Mark::Wrong || !inspection.faults.empty())
        return inspection.faults;
    return {{puzzle.isFitting() ? "It says that the pieces do not fit, but they do."
                                : "It says that there is no tiling, but there is one."}};
}

std::optional<Limit> Marking::limit() const {
    if (mark() != Mark::Legal)
        return mark() == Mark::Unknown ? inspection.limit : std::nullopt;
    const bool isOutdone = best && hasSolution(best->status) &&
                           meritOf(best->pieces, puzzle) > meritOf(inspection.pieces, puzzle);
    return best && !isOutdone ? best->limit() : std::nullopt;
}

std::string Marking::reason() const {
    const Merit merit = meritOf(inspection.pieces, puzzle);
    switch (mark()) {
    case Mark::Wrong: return std::string(trimmed(faults().front().text + ' ' + inspection.hint));
    case Mark::Unknown: return "Some of its letters could not be cut into pieces within the limits.";
    case Mark::Best:
        return inspection.claimsNoTiling ? "It is right that this cannot be done. " + best->reason.text
               : puzzle.isBalanced()
                   ? fmt::format("It has fewest {} and most {}, and no tiling is more even.", merit.fewest,
                                 merit.most)
                   : "It keeps every rule.";
    default: break;
    }
    if (inspection.claimsNoTiling)
        return "It says that this cannot be done, which is neither proved nor refuted.";
    if (best && !limit())
        return wordsOfMerits(merit, meritOf(best->pieces, puzzle));
    return fmt::format("It has fewest {} and most {}. No better tiling is known, but one may exist.",
                       merit.fewest, merit.most);
}

MeanFewest meanFewestOf(std::span<const Marking> markings) {
    MeanFewest mean;
    for (const Marking& marking : markings) {
        if (!marking.puzzle.set.isTheSeven())
            continue;
        if (marking.mark() == Mark::Wrong || hasLegalPieces(marking))
            mean.addFewest(marking.mark() == Mark::Wrong ? 0 : marking.counts().fewest());
        else if (marking.mark() != Mark::Best)
            mean.add({});
    }
    return mean;
}

std::string writeMarking(const Marking& marking, int number) {
    std::string text = fmt::format("Board {}: {}.", number, nameOf(marking.mark()));
    if (marking.mark() == Mark::Wrong) {
        for (const Reason& fault : marking.faults())
            text += '\n' + fault.text;
        return text + (marking.inspection.hint.empty() ? "" : '\n' + marking.inspection.hint) + '\n';
    }
    text += ' ' + marking.reason() + '\n';
    if (hasLegalPieces(marking))
        text += fmt::format("Pieces: {}\n", writeDistribution(marking.counts(), marking.puzzle.set));
    if (hasLegalPieces(marking) && marking.mark() == Mark::Legal && marking.best && !marking.limit())
        text += fmt::format("Ours:   {}\n", writeDistribution(marking.best->counts(), marking.puzzle.set));
    return text;
}

std::string writeSummary(std::span<const Marking> markings, std::optional<int> codeBytes) {
    std::map<Mark, int> tally;
    for (const Marking& marking : markings)
        ++tally[marking.mark()];
    const auto inWords = [](const auto& some) {
        return fmt::format("{} {}", some.second, nameOf(some.first));
    };
    std::string text = markings.size() > 1 ? "Boards: " + listOf(tally, ", ", inWords) + '\n' : "";
    if (std::ranges::any_of(markings, [](const Marking& marking) { return marking.puzzle.set.isTheSeven(); }))
        text += writeScore(meanFewestOf(markings), codeBytes);
    return text.empty() ? text : '\n' + text;
}

std::string writeJson(const Marking& marking, const std::vector<std::string>& notes) {
    const PieceSet& set = marking.puzzle.set;
    Json json{{"verdict", nameOf(marking.mark())}};
    if (hasLegalPieces(marking))
        json["counts"] = jsonOf(marking.counts(), set);
    if (marking.best && hasSolution(marking.best->status))
        json["best_counts"] = jsonOf(marking.best->counts(), set);
    json["reason"] = marking.reason();
    for (const Reason& fault : marking.faults())
        json["faults"].push_back({{"reason", fault.text}, {"cells", jsonOf(fault.cells)}});
    return lineOf(std::move(json), notes);
}

} // namespace triptych::tiling
