#include "core/common/huge_pages.h"

#ifdef __linux__
#include <sys/mman.h>

#include <memory>
#endif

namespace triptych {

void preferHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    // It is only advice, so a refusal does no harm.
    if (std::align(hugePage, hugePage, memory, bytes))
        madvise(memory, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
}

} // namespace triptych
