#pragma once

#include <cstdint>

namespace triptych::tree {

/// Takes remainders by one small number without dividing, which for 64 bits costs some processors 90 cycles.
///
/// Folding a number's three parts by the remainders of their place values keeps its remainder and leaves 35
/// bits. With as many binary places as that and the divisor have together, the fraction of its product with
/// the rounded-up reciprocal is near enough to tell the remainder (Lemire, Kaser and Kurz 2019).
class Modulus {
public:
    static constexpr std::uint64_t largest = 1 << 12;

    constexpr explicit Modulus(std::uint64_t divisor = 1)
        : divisor_(divisor), reciprocal_(fractionMask / divisor + 1), middlePlace_((partMask + 1) % divisor),
          topPlace_(middlePlace_ * middlePlace_ % divisor) {}

    constexpr std::uint64_t remainderOf(std::uint64_t number) const {
        const std::uint64_t folded = (number & partMask) + (number >> partBits & partMask) * middlePlace_ +
                                     (number >> 2 * partBits) * topPlace_;
        return (folded * reciprocal_ & fractionMask) * divisor_ >> fractionBits;
    }

private:
    static constexpr int partBits = 22;
    static constexpr int fractionBits = 35 + 12;
    static constexpr std::uint64_t partMask = (std::uint64_t{1} << partBits) - 1;
    static constexpr std::uint64_t fractionMask = (std::uint64_t{1} << fractionBits) - 1;

    std::uint64_t divisor_;
    std::uint64_t reciprocal_;
    std::uint64_t middlePlace_;
    std::uint64_t topPlace_;
};

} // namespace triptych::tree
