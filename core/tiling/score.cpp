#include "core/tiling/score.h"

namespace triptych::tiling {

void MeanFewest::add(const Result& result) {
    if (!result.set.isTheSeven())
        return;
    isProvisional_ = isProvisional_ || !isProved(result.status);
    if (hasSolution(result.status) && result.uncovered.empty())
        addFewest(result.counts().fewest());
}

void MeanFewest::addFewest(int fewest) {
    sum_ += fewest;
    ++boards_;
}

double scoreOf(int m, int codeBytes) {
    return (1000.0 - codeBytes) * (m + 10) / 10;
}

} // namespace triptych::tiling
