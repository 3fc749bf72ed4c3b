#pragma once

#include "core/common/meter.h"
#include "core/ghosts/search/maze.h"

#include <cstdint>

namespace triptych::ghosts {

/// The positions of a maze's ghosts that a search has met, numbered from 0 in the order of meeting. Like the
/// meter, it throws Halt.
class Positions {
public:
    /// More ghosts than these have too many steps to choose from.
    static constexpr int mostGhosts = 10;
    /// A vertex for each ghost.
    using Position = std::array<Vertex, mostGhosts>;

    /// Whether every position of so many ghosts has a number of 64 bits.
    static bool canHold(int ghosts, int vertices);

    Positions(const Maze& maze, Meter& meter);

    static Position positionOf(const std::vector<Vertex>& vertices);
    int count() const { return static_cast<int>(keys_.size()); }
    Position operator[](int index) const;

    /// Its index, and whether it is new.
    std::pair<int, bool> add(const Position& position) {
        const std::uint64_t key = keyOf(position);
        int& slot = slotOf(key);
        if (slot != none)
            return {slot, false};
        slot = count();
        keep(key);
        return {count() - 1, true};
    }

    /// Calls `visit` with the position after each legal step in which every ghost's vertex is
    /// `allowed(ghost, vertex)`.
    template <typename Allowed, typename Visit>
    void forEachStep(const Position& from, const Allowed& allowed, const Visit& visit) {
        Position to{};
        extendStep(from, to, 0, allowed, visit);
    }

private:
    template <typename Allowed, typename Visit>
    void extendStep(const Position& from, Position& to, int ghost, const Allowed& allowed,
                    const Visit& visit) {
        meter_.spend(10);
        for (const Vertex next : maze_.reach(from[ghost])) {
            bool isLegal = allowed(ghost, next);
            for (int other = 0; other < ghost; ++other)
                isLegal &= to[other] != next && (to[other] != from[ghost] || from[other] != next);
            if (!isLegal)
                continue;
            to[ghost] = next;
            ghost + 1 == ghosts_ ? visit(to) : extendStep(from, to, ghost + 1, allowed, visit);
        }
    }

    std::uint64_t keyOf(const Position& position) const {
        std::uint64_t key = 0;
        for (int ghost = 0; ghost < ghosts_; ++ghost)
            key = key * vertices_ + position[ghost];
        return key;
    }

    int& slotOf(std::uint64_t key) {
        if (isDense_)
            return slots_[key];
        std::size_t slot = (key * 0x9E3779B97F4A7C15 >> 32) & (slots_.size() - 1);
        while (slots_[slot] != none && keys_[slots_[slot]] != key)
            slot = (slot + 1) & (slots_.size() - 1);
        return slots_[slot];
    }

    void keep(std::uint64_t key);

    const Maze& maze_;
    Meter& meter_;
    int ghosts_;
    std::uint64_t vertices_;
    /// Whether there is a slot for every key, as in a contest house. Otherwise the slots are a hash table.
    bool isDense_ = false;
    std::vector<int> slots_;
    std::vector<std::uint64_t> keys_;
};

} // namespace triptych::ghosts
