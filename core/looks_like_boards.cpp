// This compares two puzzles' readers, and so lies above both.
#include "core/common/saved_file.h"
#include "core/ghosts/formats.h"
#include "core/tiling/reading.h"

namespace triptych::tiling {

bool looksLikeBoards(std::string_view bytes) {
    constexpr std::size_t sampleBytes = 1 << 17;
    bytes = bytes.substr(0, sampleBytes);
    const Confidence confidence = confidenceIn(bytes);
    return confidence != Confidence::None && confidence >= ghosts::confidenceIn(bytes) &&
           !holdsSavedFile(bytes);
}

} // namespace triptych::tiling
