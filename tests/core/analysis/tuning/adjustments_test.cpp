#include <QTest>
#include <set>

#include "analysis/tuning/adjustment_list.h"
#include "analysis/tuning/new_problems.h"
#include "analysis/tuning/round_values.h"
#include "core/analysis/tuning/tuning_levels.h"
#include "sim/step.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// Of a spot that holds the whole level, and blames all of it.
std::vector<tuning::Adjustment> allAdjustmentsOf(const Level& level) {
    const sim::World world(level);
    tuning::Spot spot{world, sim::start(world), level.settings.bounds, grown(level.settings.bounds, 500)};
    world.forEachBody([&](const sim::Body& body) { spot.suspects.push_back(body.id); });
    return tuning::platformAdjustments(level, spot);
}

/// The one that sets that field to that value.
std::optional<tuning::Candidate> candidateSetting(const Level& level, const std::string& field, double value) {
    for (const tuning::Adjustment& adjustment : allAdjustmentsOf(level))
        for (std::size_t step = 0; step < adjustment.steps.size(); ++step)
            if (auto candidate = candidateOf(adjustment, step, level.settings);
                candidate && candidate->changes.front().field == field && candidate->changes.front().to == Value(value))
                return candidate;
    return std::nullopt;
}

}  // namespace

class AdjustmentsTest : public QObject {
    Q_OBJECT

private slots:
    void valuesAreRoundAndGetRounder() {
        using tuning::Rounding;
        QCOMPARE(tuning::roundValues(0.13, 0.3, 0.05, Rounding::decimal), (std::vector{0.15, 0.2, 0.25, 0.3}));
        QCOMPARE(tuning::roundValues(101, 90, 5, Rounding::binary), (std::vector<double>{100, 96, 92}));
        QVERIFY(tuning::roundValues(7, 7, 1, Rounding::binary).empty());
        const std::vector<double> far = tuning::roundValues(0, 1024, 4, Rounding::binary);
        QCOMPARE(far.back() - far[far.size() - 2], 64);
    }

    void listsTheFieldsThatHaveAnEffect_data() {
        QTest::addColumn<Motion>("motion");
        QTest::addColumn<QString>("fields");
        const auto row = [](const char* name, const Motion& motion, const char* fields) {
            QTest::newRow(name) << motion << QString(fields);
        };
        row("still", Still{}, "");
        row("path", shuttle({100, 0}),
            "nodes.0.at.0 nodes.0.at.1 nodes.0.wait nodes.1.at.0 nodes.1.at.1 nodes.1.wait phase speed");
        row("path with a period", with(shuttle({100, 0}), &Path::period, 3),
            "nodes.0.at.0 nodes.0.at.1 nodes.0.wait nodes.1.at.0 nodes.1.at.1 nodes.1.wait period phase");
        row("ferry", shuttle({100, 0}, 100, Start::onBoard),
            "delay nodes.0.at.0 nodes.0.at.1 nodes.1.at.0 nodes.1.at.1 returnAfter speed");
        Path gate = shuttle({0, -100}, 100, Start::onSwitch);
        gate.nodes[0].time = 1;
        row("gate with a timed leg", gate, "delay nodes.0.time nodes.1.at.0 nodes.1.at.1 returnAfter");
        row("ellipse", Ellipse{.radii = {50, 40}}, "period phase radii.0 radii.1");
        row("ellipse with a speed", Ellipse{.radii = {50, 40}, .speed = 80}, "phase radii.0 radii.1 speed");
        row("looping", Looping{}, "phase span.0 span.1 speed");
        row("vanishing", Vanishing{}, "delay returnAfter speed");
        row("falling", Falling{}, "depth riseSpeed speed");
        row("elevator", elevatorThrough({{0, 0}, {0, -100}}),
            "delay floors.0.at.0 floors.0.at.1 floors.1.at.0 floors.1.at.1 speed");
        row("pendulum", Pendulum{}, "period phase");
        row("seesaw", Seesaw{}, "speed");
    }

    void listsTheFieldsThatHaveAnEffect() {
        QFETCH(Motion, motion);
        QFETCH(QString, fields);
        const Level level = islandLevel(100, motion);
        std::set<QString> found;
        for (const tuning::Adjustment& adjustment : allAdjustmentsOf(level)) {
            const std::optional<tuning::Candidate> candidate = candidateOf(adjustment, 0, level.settings);
            QVERIFY2(candidate, adjustment.field.path.c_str());
            QVERIFY2(candidate->objects.front() != level.objects.back(), adjustment.field.path.c_str());
            found.insert(QString::fromStdString(candidate->changes.front().field).remove("motion."));
        }
        QCOMPARE(found.erase("size.0"), 1U);
        QCOMPARE(QStringList(found.begin(), found.end()).join(' '), fields);
    }

    void defaultsAreReportedAndNeverIsNull() {
        const Level sinker = islandLevel(100, Falling{.speed = 80});
        QCOMPARE(candidateSetting(sinker, "motion.riseSpeed", 100).value().changes.front().from, Value(80));
        QVERIFY(candidateSetting(sinker, "motion.depth", 64).value().changes.front().from.isNull());
    }

    void theCarsOfAWheelStayInFormation() {
        Level level = islandLevel(100, Ellipse{.radii = {50, 40}});
        level.objects.push_back(moving(level.objects.back(), Ellipse{.radii = {50, 40}, .phase = 0.9}));
        level.objects.back().id = "second";
        const tuning::Candidate shifted = candidateSetting(level, "motion.phase", 0.2).value();
        QCOMPARE(shifted.changes.back(), (FieldChange{"second", "motion.phase", 0.9, 0.1}));
        QCOMPARE(candidateSetting(level, "motion.period", 5).value().description,
                 "Lengthen the period of \"island\" and 1 more on its track from 4 to 5 s");
    }

    void aWaitMustFitItsPeriod() {
        const Level level = islandLevel(100, with(shuttle({50, 0}), &Path::period, 2));
        QVERIFY(candidateSetting(level, "motion.nodes.0.wait", 1));
        QVERIFY(!candidateSetting(level, "motion.nodes.0.wait", 3));
    }

    void aTrackIntoABankIsANewProblem() {
        const Level level = islandLevel(100, shuttle({40, 0}));
        const auto bringsProblem = [&](double x) {
            return tuning::bringsProblem(sim::World(level), candidateSetting(level, "motion.nodes.1.at.0", x).value());
        };
        QVERIFY(!bringsProblem(96));
        QVERIFY(bringsProblem(104));
        QVERIFY2(bringsProblem(0), "it would go nowhere");
    }
};

LEDGE_SUITE(AdjustmentsTest)
#include "adjustments_test.moc"
