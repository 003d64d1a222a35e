#pragma once

#include <optional>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace ledge::bench {

/// How much of the heap is in use. Only the GNU C library tells.
inline std::optional<double> heapBytes() {
#ifdef __GLIBC__
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
#else
    return std::nullopt;
#endif
}

}  // namespace ledge::bench
