#pragma once

// The simulation includes Box2D only through this header.

#ifdef LEDGE_BOX2D_FROM_SOURCE

// All that Box2D includes comes first, to keep it out of the namespace below.
// NOLINTBEGIN(modernize-deprecated-headers)
#include <assert.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
// NOLINTEND(modernize-deprecated-headers)

#include <new>

#include "geometry/elementary.h"

/// In a namespace of Ledge's, this Box2D shares no symbol with one that a game links.
namespace ledge {
inline namespace box2d {

// Box2D's calls find these before the C library's.
inline float sinf(float radians) { return static_cast<float>(elementary::sin(radians)); }
inline float cosf(float radians) { return static_cast<float>(elementary::cos(radians)); }

#include <box2d/box2d.h>

}  // namespace box2d
}  // namespace ledge

#else
#include <box2d/box2d.h>
#endif
