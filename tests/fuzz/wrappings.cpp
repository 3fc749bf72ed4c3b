#include "core/common/text_decoding.h"
#include "core/common/unwrapped_text.h"
#include "core/tiling/reading.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace triptych {
namespace {

/// Every place in the plain text has one in the original, and they come in the same order.
void checkPlaces(std::string_view bytes) {
    const UnwrappedText plain(bytes);
    const auto lines = std::ranges::count(decodeText(bytes), '\n') + 1;
    std::pair previous(1, 1);
    for (std::size_t offset = 0; offset <= plain.text().size(); offset += 1 + plain.text().size() / 8) {
        const InputError error = plain.errorAt(offset, {});
        const std::pair place(error.line(), error.column());
        if (place < previous || place.first > lines)
            std::abort();
        previous = place;
    }
}

/// A reading that a doubt offers settles it, if the text can be read so at all.
void checkOtherReadings(std::string_view bytes) {
    for (const Doubt& doubt : tiling::readBoards(bytes).doubts) {
        if (doubt.otherReading.empty())
            continue;
        const auto other = tiling::readBoards(bytes, {}, {doubt.otherReading});
        if (std::ranges::count(other.doubts, doubt.otherReading, &Doubt::otherReading) > 0)
            std::abort();
    }
}

} // namespace
} // namespace triptych

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    triptych::tiling::confidenceIn(bytes);
    try {
        triptych::checkPlaces(bytes);
        triptych::checkOtherReadings(bytes);
    } catch (const triptych::InputError& error) {
        if (error.line() < 1 || error.column() < 1)
            std::abort();
    }
    return 0;
}
