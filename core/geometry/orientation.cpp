#include "geometry/orientation.h"

#include <array>
#include <cstddef>
#include <limits>

namespace ledge {
namespace {

/// Veltkamp's split: this and the rest of the number have 26 bits each, so that their products are exact.
double highHalf(double number) {
    const double scaled = number * (0x1p27 + 1);
    return scaled - (scaled - number);
}

/// A sum of six products with no rounding: each addition's error is kept as one more part.
class ExactSum {
public:
    void addProduct(double a, double b) {
        // Dekker's product. `std::fma` would be shorter, but MinGW's is not exact.
        const double product = a * b;
        const double highA = highHalf(a);
        const double highB = highHalf(b);
        const double lowA = a - highA;
        const double lowB = b - highB;
        add(highA * highB - product + highA * lowB + lowA * highB + lowA * lowB);
        add(product);
    }

    int sign() const {
        for (std::size_t i = count_; i-- > 0;)
            if (parts_[i] != 0) return parts_[i] > 0 ? 1 : -1;
        return 0;
    }

private:
    void add(double value) {
        for (std::size_t i = 0; i < count_; ++i) {
            const double sum = value + parts_[i];
            const double taken = sum - value;
            parts_[i] = (value - (sum - taken)) + (parts_[i] - taken);
            value = sum;
        }
        parts_[count_++] = value;
    }

    std::array<double, 12> parts_ = {};  // smallest first; each outweighs all before it
    std::size_t count_ = 0;
};

}  // namespace

int orientation(Vec2 a, Vec2 b, Vec2 c) {
    const double plus = (b.x - a.x) * (c.y - a.y);
    const double minus = (b.y - a.y) * (c.x - a.x);
    const double doubt = 4 * std::numeric_limits<double>::epsilon() * (std::abs(plus) + std::abs(minus));
    if (std::abs(plus - minus) > doubt) return plus > minus ? 1 : -1;
    if (!(doubt > 0) || b == c) return 0;

    ExactSum area;
    const auto addCross = [&area](Vec2 from, Vec2 to) {
        area.addProduct(from.x, to.y);
        area.addProduct(-from.y, to.x);
    };
    addCross(a, b);
    addCross(b, c);
    addCross(c, a);
    return area.sign();
}

}  // namespace ledge
