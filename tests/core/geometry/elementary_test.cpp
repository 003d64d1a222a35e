#include <QTest>
#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <numbers>
#include <random>

#include "geometry/elementary.h"
#include "geometry/hasher.h"
#include "support/suite.h"

using namespace ledge;

namespace {

/// One of Ledge's functions beside the C library's, which is 11 bits more precise in long double. Most ignore `y`.
struct Function {
    const char* name;
    double (*own)(double x, double y);
    long double (*precise)(long double x, long double y);
    int largestExponent;  // of the arguments that are tried
    double mostUlps;
};

using Long = long double;

constexpr std::array<Function, 12> functions = {{
    {"sin", [](double x, double) { return elementary::sin(x); }, [](Long x, Long) { return std::sin(x); }, 20, 1.5},
    {"cos", [](double x, double) { return elementary::cos(x); }, [](Long x, Long) { return std::cos(x); }, 20, 1.5},
    {"sinCos.sin", [](double x, double) { return elementary::sinCos(x).sin; }, [](Long x, Long) { return std::sin(x); },
     20, 1.5},
    {"sinCos.cos", [](double x, double) { return elementary::sinCos(x).cos; }, [](Long x, Long) { return std::cos(x); },
     20, 1.5},
    {"asin", [](double x, double) { return elementary::asin(x); }, [](Long x, Long) { return std::asin(x); }, 0, 2.5},
    {"acos", [](double x, double) { return elementary::acos(x); }, [](Long x, Long) { return std::acos(x); }, 0, 2.5},
    {"atan2", elementary::atan2, [](Long x, Long y) { return std::atan2(x, y); }, 1023, 2},
    {"exp2", [](double x, double) { return elementary::exp2(x); }, [](Long x, Long) { return std::exp2(x); }, 11, 1.5},
    {"log2", [](double x, double) { return elementary::log2(x); }, [](Long x, Long) { return std::log2(x); }, 1023, 2},
    {"cbrt", [](double x, double) { return elementary::cbrt(x); }, [](Long x, Long) { return std::cbrt(x); }, 1023, 1},
    {"hypot", elementary::hypot, [](Long x, Long y) { return std::hypot(x, y); }, 1023, 1.5},
    {"round", [](double x, double) { return elementary::round(x); }, [](Long x, Long) { return std::round(x); }, 60, 0},
}};

/// The error in units in the last place. A zero, an infinity or NaN is right or infinitely wrong.
double ulpsOff(const Function& function, double x, double y) {
    constexpr double wrong = std::numeric_limits<double>::infinity();
    const double own = function.own(x, y);
    const Long precise = function.precise(x, y);
    const auto nearest = static_cast<double>(precise);
    if (std::isnan(nearest) || std::isnan(own)) return std::isnan(nearest) && std::isnan(own) ? 0 : wrong;
    if (precise == 0 || std::isinf(nearest))
        return own == nearest && std::signbit(own) == std::signbit(nearest) ? 0 : wrong;
    const int lastPlace = std::max(std::ilogb(precise) - 52, -1074);
    return static_cast<double>(std::ldexp(std::abs(own - precise), -lastPlace));
}

/// Half of the arguments are of the sizes that play has, and the rest are of any size.
void forEachTrial(const Function& function, int count, const std::function<void(double, double)>& visit) {
    std::mt19937_64 random(1);
    for (int i = 0; i < count; ++i) {
        const int largest = i % 2 == 0 ? std::min(function.largestExponent, 3) : function.largestExponent;
        const int exponent = largest - static_cast<int>(random() % (i % 2 == 0 ? 4 : 2 * largest + 50));
        const auto draw = [&] {
            return std::ldexp(static_cast<double>(static_cast<std::int64_t>(random())), exponent - 63);
        };
        const double x = draw();
        visit(x, draw());
    }
}

}  // namespace

class ElementaryTest : public QObject {
    Q_OBJECT

    static void addFunctions() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t i = 0; i < functions.size(); ++i) QTest::newRow(functions[i].name) << i;
    }

private slots:
    void isNearTheTrueValue_data() { addFunctions(); }

    void isNearTheTrueValue() {
        QFETCH(std::size_t, index);
        double worst = 0;
        forEachTrial(functions[index], 200'000,
                     [&](double x, double y) { worst = std::max(worst, ulpsOff(functions[index], x, y)); });
        QVERIFY2(worst <= functions[index].mostUlps, qPrintable(QString::number(worst)));
    }

    void treatsSpecialValuesAsTheCLibraryDoes_data() { addFunctions(); }

    void treatsSpecialValuesAsTheCLibraryDoes() {
        QFETCH(std::size_t, index);
        using Limits = std::numeric_limits<double>;
        std::vector<double> values;
        for (const double value :
             {0.0, Limits::denorm_min(), Limits::min(), std::nextafter(0.5, 0), 0.5, std::nextafter(1.0, 0), 1.0,
              std::nextafter(1.0, 2), 2.5, 1024.0, 1074.0, Limits::infinity(), Limits::quiet_NaN()})
            values.insert(values.end(), {value, -value});
        for (const double x : values)
            for (const double y : values)
                QVERIFY2(ulpsOff(functions[index], x, y) <= functions[index].mostUlps,
                         qPrintable(QString("at %1, %2").arg(x).arg(y)));
    }

    void staysPreciseNextToQuarterTurns() {
        for (int turns = 1; turns < 660'000; turns += 1 + turns / 5000) {
            const auto angle = static_cast<double>(turns * std::numbers::pi_v<Long> / 2);
            QVERIFY2(ulpsOff(functions[0], angle, 0) <= 1.5 && ulpsOff(functions[1], angle, 0) <= 1.5,
                     qPrintable(QString::number(turns)));
        }
    }

    void takesAHugeAngleToWithinItsOwnRounding() {
        for (const double angle : {2e6, -3e9, 1e15, std::numeric_limits<double>::max()}) {
            const auto [sin, cos] = elementary::sinCos(angle);
            QVERIFY(std::abs(sin - std::sin(angle)) <= std::abs(angle) * 0x1p-53);
            QVERIFY(std::abs(sin * sin + cos * cos - 1) < 1e-15);
        }
    }

    void isExactWhereTheAnswerIsWhole() {
        for (int n = -1074; n < 1024; ++n) {
            QVERIFY(elementary::exp2(n) == std::ldexp(1.0, n));
            QVERIFY(elementary::log2(std::ldexp(1.0, n)) == n);
            QVERIFY(elementary::cbrt(n * n * n) == n);
            QVERIFY(elementary::hypot(3 * n, 4 * n) == std::abs(5 * n));
        }
    }

    /// Replays depend on every bit, so even a more accurate function is a change to the rules.
    void givesTheRecordedBits() {
        Hasher hasher;
        for (const Function& function : functions)
            forEachTrial(function, 2000, [&](double x, double y) {
                if (const double result = function.own(x, y); !std::isnan(result)) hasher.add(result);
            });
        QCOMPARE(hasher.result(), std::uint64_t{0x6c86'b45e'f8e1'20dd});
    }
};

LEDGE_SUITE(ElementaryTest)
#include "elementary_test.moc"
