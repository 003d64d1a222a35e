#pragma once

#include <QString>
#include <QTest>
#include <type_traits>

#include "geometry/vec2.h"

namespace ledge::test {

inline QString textOf(double value) { return QString::number(value, 'g', 12); }
inline QString textOf(Vec2 point) { return "[" + textOf(point.x) + ", " + textOf(point.y) + "]"; }

inline double gapBetween(double a, double b) { return std::abs(a - b); }
inline double gapBetween(Vec2 a, Vec2 b) { return distance(a, b); }

/// Empty if two numbers or points are near enough.
template <typename Value>
QString misfit(const Value& actual, const std::type_identity_t<Value>& expected, double within) {
    if (gapBetween(actual, expected) <= within) return {};
    return " is " + textOf(actual) + ", but should be " + textOf(expected) + " within " + textOf(within);
}

}  // namespace ledge::test

/// Like QCOMPARE, for numbers and points that may be `within` of each other.
#define LEDGE_NEAR(actual, expected, within)                                   \
    do {                                                                       \
        const QString fault = ::ledge::test::misfit(actual, expected, within); \
        QVERIFY2(fault.isEmpty(), qPrintable(#actual + fault));                \
    } while (false)
