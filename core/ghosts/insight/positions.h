#pragma once

#include "core/common/meter.h"
#include "core/ghosts/search/graph/collision.h"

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
        std::array<Move, mostGhosts> step;
        const auto extend = [&](const auto& self, int ghost) -> void {
            meter_.spend(10);
            for (const Vertex next : maze_.reach(from[ghost])) {
                step[ghost] = {from[ghost], to[ghost] = next};
                if (allowed(ghost, next) && !collide(step[ghost], std::span(step).first(ghost)))
                    ghost + 1 == ghosts_ ? visit(to) : self(self, ghost + 1);
            }
        };
        extend(extend, 0);
    }

private:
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
