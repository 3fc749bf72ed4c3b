#include "core/tiling/any_pieces.h"

#include <algorithm>

namespace triptych::tiling {
namespace {

Answer answerFrom(const Cover& cover) {
    return {cover, sets::tilesOf(cover.pieces())};
}

bool isAmong(const Tiles& tiles, const Tile& tile) {
    return std::ranges::find(tiles, tile) != tiles.end();
}

/// Keeps the laid pieces one by one, the earlier first, as long as a tiling has them all.
TileProspect prospectWithSet(sets::SetPuzzle puzzle, Tiles target, const Tiles& laid, const Budget& budget) {
    const auto tryToKeep = [&](const Tiles& tiles) {
        sets::SetPuzzle tried = puzzle;
        tried.pins.insert(tried.pins.end(), tiles.begin(), tiles.end());
        Answer answer = sets::solve(tried, budget, {.familiar = target});
        if (answer.status == Status::Optimal) {
            puzzle = std::move(tried);
            target = answer.tiles;
        }
        return answer;
    };
    TileProspect prospect{.outcome = tryToKeep(laid)};
    if (!isProved(prospect.outcome.status))
        return prospect;
    const bool isStuck = prospect.outcome.status == Status::Impossible;
    prospect.standing = isStuck ? Prospect::Standing::Stuck : Prospect::Standing::AtPar;
    if (isStuck &&
        !std::ranges::all_of(laid, [&](const Tile& tile) { return isProved(tryToKeep({tile}).status); }))
        return prospect;
    std::ranges::copy_if(laid, std::back_inserter(prospect.wrong),
                         [&](const Tile& tile) { return !isAmong(target, tile); });
    if (const auto next =
            std::ranges::find_if(target, [&](const Tile& tile) { return !isAmong(puzzle.pins, tile); });
        next != target.end())
        prospect.hint = *next;
    prospect.target = std::move(target);
    return prospect;
}

} // namespace

sets::SetPuzzle rulesOf(const SeededPuzzle& board) {
    return board.own ? sets::SetPuzzle{board.puzzle.board, board.own->set, board.own->pins}
                     : sets::asSetPuzzle(board.puzzle);
}

Tiles pinsOf(const SeededPuzzle& board) {
    return board.own ? board.own->pins : sets::tilesOf(board.puzzle.pins);
}

void setPins(SeededPuzzle& board, Tiles pins) {
    if (board.own)
        board.own->pins = std::move(pins);
    else
        board.puzzle.pins = sets::piecesOf(pins);
}

Tiles familiarOf(const SeededPuzzle& board) {
    return board.own ? board.own->familiar : sets::tilesOf(board.precedent.pieces);
}

void setFamiliar(SeededPuzzle& board, Tiles tiles) {
    board.precedent = {board.own ? std::vector<Piece>() : sets::piecesOf(tiles)};
    if (board.own)
        board.own->familiar = std::move(tiles);
}

SeededPuzzle bare(const SeededPuzzle& board) {
    SeededPuzzle key{board.puzzle};
    if (board.own)
        key.own = {board.own->set, board.own->pins};
    return key;
}

Answer answerTo(const SeededPuzzle& board, const Budget& budget,
                const std::function<void(const Answer&)>& onProgress) {
    if (board.own)
        return sets::solve(rulesOf(board), budget, {board.seed, true, board.own->familiar}, onProgress);
    const auto report = [&](const Cover& best) {
        if (onProgress)
            onProgress(answerFrom(best));
    };
    return answerFrom(cover(board.puzzle, budget, report, board.seed, board.precedent));
}

Answer anotherAnswerTo(const SeededPuzzle& board, const std::vector<Tiles>& shown, const Budget& budget) {
    if (board.own)
        return sets::another(rulesOf(board), shown, board.seed, budget);
    std::vector<Tiling> tilings(shown.size());
    std::ranges::transform(shown, tilings.begin(), sets::piecesOf);
    return answerFrom({anotherWithFacts(board.puzzle, tilings, board.seed, budget)});
}

std::optional<bool> hasTiling(const SeededPuzzle& board, const Budget& budget) {
    if (!board.own)
        return hasTiling(board.puzzle, budget);
    const Status status = sets::solve(rulesOf(board), budget).status;
    return isProved(status) ? std::optional(status == Status::Optimal) : std::nullopt;
}

sets::Opening openHoles(const SeededPuzzle& board, const Budget& budget) {
    if (board.own || board.puzzle.exactly)
        return sets::openHoles(rulesOf(board), familiarOf(board), budget);
    Opening found = openHoles(board.puzzle, board.precedent, budget);
    return {found.status, std::move(found.holes), sets::tilesOf(found.tiling)};
}

CountOutcome countTilings(const SeededPuzzle& board, sets::Which which, const Budget& budget,
                          const std::function<void(double)>& onProgress) {
    return board.own || which == sets::Which::Distinct
               ? sets::countTilings(rulesOf(board), which, budget, onProgress)
               : countWithFacts(board.puzzle, budget, onProgress);
}

TileProspect prospectOf(const SeededPuzzle& board, const Tiles& best, const Tiles& laid,
                        const Budget& budget) {
    if (board.own)
        return prospectWithSet(rulesOf(board), best, laid, budget);
    const Prospect found = prospectOf(board.puzzle, sets::piecesOf(best), sets::piecesOf(laid), budget);
    return {found.standing, found.outcome, sets::tilesOf(found.target), sets::tilesOf(found.wrong),
            found.hint ? std::optional(sets::tileOf(*found.hint)) : std::nullopt};
}

} // namespace triptych::tiling
