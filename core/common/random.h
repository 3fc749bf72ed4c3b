#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace triptych {

/// SplitMix64. The standard library's distributions and shuffle differ between vendors; with these a seed
/// means the same on every machine.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    /// The generator's output function, which also makes a good hash.
    static constexpr std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }

    constexpr std::uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15); }

    /// The next output modulo `bound`, which must be positive.
    template <typename Integer>
    constexpr Integer below(Integer bound) {
        return static_cast<Integer>(next() % static_cast<std::uint64_t>(bound));
    }

    /// Both ends included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    constexpr bool percent(int chance) { return below(100) < chance; }

    template <typename Range>
    constexpr void shuffle(Range& items) {
        for (std::size_t count = std::size(items); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    std::uint64_t state_;
};

} // namespace triptych
