#include <QTest>
#include <algorithm>

#include "motion/easing.h"
#include "support/near.h"
#include "support/suite.h"

using namespace ledge;

class EasingTest : public QObject {
    Q_OBJECT

private slots:
    void risesFromZeroToOneAndAgreesWithItsInverseAndArea_data() {
        QTest::addColumn<Easing>("easing");
        int index = 0;
        for (const std::string_view name : easingNames())
            QTest::newRow(std::string(name).c_str()) << static_cast<Easing>(index++);
    }

    void risesFromZeroToOneAndAgreesWithItsInverseAndArea() {
        QFETCH(Easing, easing);
        QVERIFY(ease(easing, -1) == 0 && ease(easing, 0) == 0 && ease(easing, 1) == 1 && ease(easing, 2) == 1);
        constexpr int steps = 1000;
        double area = 0;
        for (int i = 1; i <= steps; ++i) {
            const double time = static_cast<double>(i) / steps;
            area += ease(easing, time - 0.5 / steps) / steps;
            QCOMPARE_GT(ease(easing, time), ease(easing, time - 1.0 / steps));
            LEDGE_NEAR(timeToReach(easing, ease(easing, time)), time, 1e-6);
            LEDGE_NEAR(areaUnder(easing, time), area, 1e-5);
        }
    }

    void eachNameHasItsCurve() {
        const auto quarterWay = [](std::string_view name) {
            const auto names = easingNames();
            return ease(static_cast<Easing>(std::find(names.begin(), names.end(), name) - names.begin()), 0.25);
        };
        LEDGE_NEAR(quarterWay("linear"), 0.25, 0);
        LEDGE_NEAR(quarterWay("sineOut"), 0.382683, 1e-6);
        LEDGE_NEAR(quarterWay("quadIn"), 0.0625, 0);
        LEDGE_NEAR(quarterWay("quadOut"), 0.4375, 0);
        LEDGE_NEAR(quarterWay("quadInOut"), 0.125, 0);
        LEDGE_NEAR(quarterWay("cubicIn"), 0.015625, 0);
        LEDGE_NEAR(quarterWay("quartInOut"), 0.03125, 0);
        LEDGE_NEAR(quarterWay("expoInOut"), 0.0156, 0.001);
        LEDGE_NEAR(quarterWay("circOut"), 0.661438, 1e-6);
    }
};

LEDGE_SUITE(EasingTest)
#include "easing_test.moc"
