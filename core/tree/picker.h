#pragma once

#include "core/common/random.h"
#include "core/tree/history.h"
#include "core/tree/modulus.h"

namespace triptych::tree {

/// Picks a parent's next pattern by its weight among those with room, from a table.
class PatternPicker {
public:
    struct Pick {
        /// Into `neighbours`.
        std::uint8_t side;
        Glyph offshoot;
    };

    explicit PatternPicker(const Species& species);

    /// `room` has a bit for each of `neighbours` that is free. Null if no pattern leads to one, and then it
    /// takes no random number.
    const Pick* pick(Glyph parent, unsigned room, Random& random) {
        room &= sides_[static_cast<int>(parent)];
        if (room == 0)
            return nullptr;
        Table& table = tables_[static_cast<int>(parent)][room];
        if (table.byRoll.empty()) [[unlikely]]
            table = tableOf(parent, room);
        return &table.byRoll[table.rolls.remainderOf(random.next())];
    }

    /// A bit for each of the parent's patterns that has room.
    std::uint32_t patternsWith(Glyph parent, unsigned room) const;

private:
    struct Table {
        std::vector<Pick> byRoll;
        Modulus rolls;
    };

    Table tableOf(Glyph parent, unsigned room) const;

    const Species& species_;
    /// By parent, a bit for each side that it has a pattern for.
    std::array<unsigned, allGlyphs.size()> sides_{};
    std::array<std::array<Table, 1U << neighbours.size()>, allGlyphs.size()> tables_;
};

} // namespace triptych::tree
