#pragma once

#include "core/common/random.h"

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace triptych::ghosts {

/// What a search from both ends has seen, by key. Keys that are close get slots that are close, since a step
/// changes a key but little and most of the search's time goes into fetching slots.
class PositionTable {
public:
    struct Slot {
        std::uint64_t key = vacant;
        /// By half of the search.
        std::array<std::uint64_t, 2> seen{};
        std::array<std::uint32_t, 2> latestIndex{};
    };

    /// Holds until the next call.
    Slot& operator[](std::uint64_t key) {
        if (2 * count_ > slots_.size())
            grow();
        Slot& slot = slotFor(key);
        count_ += std::exchange(slot.key, key) == vacant;
        return slot;
    }

    /// With what its next growth would take, once that is near.
    std::size_t bytes() const {
        return sizeof(Slot) * slots_.size() * (5 * count_ > 2 * slots_.size() ? 3 : 1);
    }

private:
    static constexpr std::uint64_t vacant = ~std::uint64_t{0};

    Slot& slotFor(std::uint64_t key) {
        const std::size_t mask = slots_.size() - 1;
        std::size_t index = (key + Random::mix(key >> 6)) & mask;
        while (slots_[index].key != key && slots_[index].key != vacant)
            index = (index + (Random::mix(key >> 6) >> 32 | 1)) & mask;
        return slots_[index];
    }

    void grow() {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size())))
            if (slot.key != vacant)
                slotFor(slot.key) = slot;
    }

    std::vector<Slot> slots_ = std::vector<Slot>(256);
    std::size_t count_ = 0;
};

} // namespace triptych::ghosts
