#pragma once

namespace triptych {

/// Starts loading `address` into the cache, where the compiler can say so.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace triptych
