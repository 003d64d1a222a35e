#pragma once

#include <cstddef>

namespace ledge::test {

/// How many times this thread has called `operator new`.
std::size_t allocationCount();

}  // namespace ledge::test
