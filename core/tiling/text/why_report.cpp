#include "core/tiling/text/why_report.h"

#include "core/common/text.h"
#include "core/tiling/text/json_parts.h"
#include "core/tiling/wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace triptych::tiling {
namespace {

void addCaseLines(std::vector<std::string>& lines, const ProofByCases& proof, int index,
                  const std::string& number, const PieceSet& set) {
    for (int nth = 1; const int next : proof.cases[index].cases) {
        const std::string own = number + std::to_string(nth++);
        lines.push_back(fmt::format("Case {}, {} on {}. {}", own, pieceNameOf(proof.cases[next], set),
                                    listOf(proof.cases[next].piece.cells, " ", placeOf),
                                    sentenceOf(proof, next, set)));
        addCaseLines(lines, proof, next, own + '.', set);
    }
}

Json jsonOfCase(const ProofByCases& proof, int index, const PieceSet& set) {
    const ProofByCases::Case& here = proof.cases[index];
    const Json cell{here.cell.x, here.cell.y};
    if (!here.region.empty())
        return {{"region", cell}};
    Json cases = Json::array();
    for (const int next : here.cases)
        cases.push_back({{"kind", pieceNameOf(proof.cases[next], set)},
                         {"cells", jsonOf(proof.cases[next].piece.cells)},
                         {"then", jsonOfCase(proof, next, set)}});
    return {{"cell", cell}, {"cases", std::move(cases)}};
}

Json jsonOfImbalance(const Imbalance& imbalance, const PieceSet& set) {
    const char* const bound = imbalance.isSurplus ? "at_least" : "at_most";
    Json json{{"kinds", Json::array()}, {bound, imbalance.count}, {"places", Json::array()}};
    for (const int kind : imbalance.kinds)
        json["kinds"].push_back(set[kind].name);
    for (const Imbalance::Place& place : imbalance.places)
        json["places"].push_back({{"cells", jsonOf(place.cells)}, {bound, place.count}});
    return json;
}

} // namespace

std::string sentenceOf(const ProofByCases& proof, int index, const PieceSet& set) {
    const ProofByCases::Case& here = proof.cases[index];
    if (!here.region.empty()) {
        const bool isOdd = set.isTheSeven() && here.region.size() % 4 != 0;
        return reasonFor(UnfillableRegion{here.region, isOdd ? 4 : 0}, set).text;
    }
    if (here.isDeadEnd())
        return reasonFor(UnreachableCell{here.cell}, set).text;
    return fmt::format("{} can cover {}.",
                       here.cases.size() == 1 ? "Only one piece"
                                              : fmt::format("{} pieces", here.cases.size()),
                       placeOf(here.cell));
}

std::string pieceNameOf(const ProofByCases::Case& laid, const PieceSet& set) {
    return laid.piece.kind < set.size() ? set[laid.piece.kind].name : "a gap";
}

std::string sentenceOf(const Imbalance& imbalance, const PieceSet& set) {
    std::string kinds;
    for (const int kind : imbalance.kinds)
        kinds += (kinds.empty()                    ? ""
                  : kind == imbalance.kinds.back() ? " and "
                                                   : ", ") +
                 set[kind].name + 's';
    if (imbalance.count == 0)
        return fmt::format("There is no room for {} in any tiling.", kinds);
    return fmt::format(
        "{} {}.", imbalance.isSurplus ? "Every tiling has at least" : "No tiling has more than",
        imbalance.kinds.size() == 1 ? counted(imbalance.count, set[imbalance.kinds.front()].name)
                                    : fmt::format("{} of {} together", imbalance.count, kinds));
}

std::string sizeOfMissingProof(const Why& why) {
    if (why.plainDeadEnds == 0)
        return {};
    return fmt::format(
        "No short proof by cases turned up. Taking the most constrained cell each time gives one with {}{}.",
        why.isPlainProofWhole ? "" : "more than ", counted(why.plainDeadEnds, "dead end"));
}

std::string conclusionOf(const Imbalances& imbalances) {
    if (!imbalances.areEnough)
        return "That rules out some of the more even counts. The proof for the others is not drawn.";
    return imbalances.needParity ? "That leaves no more even counts, since the chessboard colours fix "
                                   "whether the Ts are odd or even."
                                 : "That leaves no more even counts.";
}

std::string writeWhy(const Why& why, const Result& result) {
    const PieceSet& set = result.set;
    std::vector<std::string> lines;
    if (why.cases && why.cases->cases.size() > 1) {
        if (!isAnyOf<ProofByCases>(result.fact))
            lines.push_back(sentenceOf(*why.cases, 0, set));
        addCaseLines(lines, *why.cases, 0, {}, set);
    }
    for (const Imbalance& imbalance : why.imbalances.all) {
        std::string& line = lines.emplace_back(sentenceOf(imbalance, set));
        for (const Imbalance::Place& place : imbalance.places)
            line += fmt::format(" The {} from {} hold {}.", counted(std::ssize(place.cells), "cell"),
                                placeOf(place.cells.front()), place.count);
    }
    if (!why.imbalances.all.empty())
        lines.push_back(conclusionOf(why.imbalances));
    if (why.plainDeadEnds > 0)
        lines.push_back(sizeOfMissingProof(why));
    return lines.empty() ? std::string() : fmt::format("Reason: {}\n", fmt::join(lines, "\nReason: "));
}

std::string writeJson(const Result& result, const Why& why, const JsonExtras& extras) {
    const PieceSet& set = result.set;
    Json json = jsonOf(result, extras);
    if (why.cases) {
        json["dead_ends"] = why.cases->deadEnds();
        json["why"] = jsonOfCase(*why.cases, 0, set);
    } else if (!why.imbalances.all.empty()) {
        for (const Imbalance& imbalance : why.imbalances.all)
            json["imbalances"].push_back(jsonOfImbalance(imbalance, set));
        json["imbalances_suffice"] = why.imbalances.areEnough;
    } else if (why.plainDeadEnds > 0) {
        json[why.isPlainProofWhole ? "dead_ends" : "dead_ends_so_far"] = why.plainDeadEnds;
    }
    return lineOf(std::move(json));
}

} // namespace triptych::tiling
