#pragma once

#include <cstddef>

namespace triptych {

/// Asks for the memory to come in huge pages, where the system can be asked. That saves most page faults, and
/// wastes less than one such page if the memory is filled from its start.
void preferHugePages(void* memory, std::size_t bytes);

} // namespace triptych
