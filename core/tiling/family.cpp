#include "core/tiling/family.h"

#include "core/common/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::tiling {
namespace {

std::size_t groupOfLabel(const std::string& label) {
    if (consistsOf(label, "0123456789"))
        return 2;
    return isAmong(lowerCase(label).substr(0, 3), {"mon", "tue", "wed", "thu", "fri", "sat", "sun"}) ? 0 : 1;
}

} // namespace

std::vector<Cells> labelGroupsOf(const SavedBoard& board) {
    std::vector<Cells> groups(3);
    for (const auto& [cell, label] : board.labels)
        if (board.puzzle.board.size().contains(cell))
            groups[groupOfLabel(label)].push_back(cell);
    std::erase(groups, Cells());
    for (Cells& group : groups)
        std::ranges::sort(group, readsBefore);
    return groups;
}

void leaveOpen(Puzzle& puzzle, const Cells& group, Cell open) {
    for (const Cell cell : group)
        puzzle.board.setHole(cell, cell == open);
    std::erase_if(puzzle.pins, [open](const Piece& pin) { return pin.covers(open); });
}

long long sizeOfFamily(const SavedBoard& board) {
    long long size = 1;
    for (const Cells& group : labelGroupsOf(board))
        size *= std::ssize(group);
    return size;
}

std::vector<SavedBoard> familyOf(const SavedBoard& board) {
    std::vector<SavedBoard> family{{.puzzle = board.puzzle, .seed = board.seed, .labels = board.labels}};
    for (const Cells& group : labelGroupsOf(board)) {
        std::vector<SavedBoard> larger;
        for (const SavedBoard& parent : family) {
            for (const Cell open : group) {
                SavedBoard& member = larger.emplace_back(parent);
                leaveOpen(member.puzzle, group, open);
                // A name must stay short enough to be saved.
                if (const std::string& label = board.labels.at(open); label.size() <= 24)
                    member.name += (member.name.empty() ? "" : " ") + label;
            }
        }
        family = std::move(larger);
    }
    return family;
}

std::string writeTallyCsv(int number, std::string_view name, const Tally& tally) {
    const bool isNone = tally.digits == "0";
    const Status status = tally.isExact ? (isNone ? Status::Impossible : Status::Optimal)
                          : isNone      ? Status::Unknown
                                        : Status::Feasible;
    return fmt::format("{},{},{},{}\n", number, asCsvText(name), nameOf(status), tally.digits);
}

} // namespace triptych::tiling
