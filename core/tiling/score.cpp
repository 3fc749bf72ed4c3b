#include "core/tiling/score.h"

namespace triptych::tiling {

MeanFewest meanFewest(std::span<const Result> results) {
    int sum = 0;
    int tiled = 0;
    bool provisional = false;
    for (const Result& result : results) {
        provisional = provisional || !isProved(result.status);
        if (hasSolution(result.status)) {
            sum += result.counts().fewest();
            ++tiled;
        }
    }
    return {tiled == 0 ? 0 : sum / tiled, provisional};
}

double scoreOf(int m, int codeBytes) {
    return (1000.0 - codeBytes) * (m + 10) / 10;
}

} // namespace triptych::tiling
