#pragma once

#include <cstddef>
#include <vector>

namespace triptych {

/// Asks for the memory to come in huge pages, where the system can be asked. That saves most page faults, and
/// wastes less than one such page if the memory is filled from its start.
void preferHugePages(void* memory, std::size_t bytes);

template <typename T>
void reserveInHugePages(std::vector<T>& items, std::size_t count) {
    items.reserve(count);
    preferHugePages(items.data(), count * sizeof(T));
}

} // namespace triptych
