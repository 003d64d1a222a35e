#include <QTest>

#include "analysis/problems/field_problems.h"
#include "core/analysis/problems/hall.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class FieldProblemsTest : public QObject {
    Q_OBJECT

    static Object vault() { return solid("vault", Rect{300, -100, 20, 100}); }

private slots:
    void aLegOfNoLengthGoesNowhere_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<QString>("leg");  // empty if none goes nowhere
        const auto row = [](const char* name, const Motion& motion, const char* leg) {
            QTest::newRow(name) << hallWith({platform("deck", {500, -300}, motion)}) << leg;
        };
        const Vec2 far{200, 0};
        row("the only leg", pathThrough({{}, {}}), "nodes 1 and 2");
        row("the last leg", pathThrough({{}, far, far}), "nodes 2 and 3");
        row("the leg that closes a cycle", pathThrough({{}, far, {}}, 100, Repeat::cycle), "nodes 3 and 1");
        row("ends that meet, with no leg between", pathThrough({{}, far, {}}), "");
        row("a short leg", pathThrough({{}, {0.01, 0}}), "");
        row("a wait at its start", Path{.nodes = {{{}}, {far, 1}, {far}}}, "");
        row("a wait at its end", Path{.nodes = {{{}}, {far}, {far, 1}}}, "");
        row("a wait elsewhere", Path{.nodes = {{{}, 1}, {far}, {far}}}, "nodes 2 and 3");
        row("a leg that only takes time", Path{.nodes = {{.at = {}, .time = 2}, {{}}, {far}}}, "nodes 1 and 2");
        row("a loop out of one node", Path{.nodes = {{.at = {}, .out = {50, -50}}, {{}}}}, "");
        row("a loop into the other", Path{.nodes = {{{}}, {.at = {}, .in = {50, -50}}}}, "");
        row("handles of other legs", Path{.nodes = {{{}}, {.at = far, .in = {9, 9}}, {.at = far, .out = {9, 9}}, {{}}}},
            "nodes 2 and 3");
        row("two floors", elevatorThrough({{}, far, far}), "floors 2 and 3");
        row("back to the first floor", elevatorThrough({{}, far, {}}), "");
    }

    void aLegOfNoLengthGoesNowhere() {
        QFETCH(Level, level);
        QFETCH(QString, leg);
        const Problems problems = problemsIn(level);
        QCOMPARE(summaryOf(problems), leg.isEmpty() ? "" : "goes-nowhere deck");
        for (const Problem& problem : problems) QVERIFY(QString::fromStdString(problem.message).contains(leg));
    }

    void anyObjectCanGoNowhere() {
        const Object slime = moving({"slime", Rect{300, -20, 20, 20}, Enemy{}}, shuttle({}));
        const Problems problems = problemsIn(hallWith({slime}));
        QCOMPARE(summaryOf(problems), "goes-nowhere slime");
        QCOMPARE(problems[0].area.value(), boundsOf(slime));
    }

    void aCounterThatNothingRaisesIsUnknown_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<QString>("readers");
        const auto row = [](const char* name, const std::vector<Object>& objects, const char* readers) {
            QTest::newRow(name) << hallWith(objects) << readers;
        };
        const Object locked = with(vault(), &Solid::lock, "red");
        const Object gem = onlyWhen("red", true, pickupAt("gem", -50));
        const auto lever = [](const char* counter, SwitchMode mode) {
            return Object{"lever", Rect{-60, -20, 20, 20}, Switch{.counter = counter, .mode = mode}};
        };
        row("a condition", {gem}, "gem");
        row("a condition that asks for 0", {onlyWhen("red", false, vault())}, "vault");
        row("a locked solid", {locked}, "vault");
        row("a locked platform", {with(platform("deck", {500, 0}), &Platform::lock, "red")}, "deck");
        row("a path", {moving(vault(), whileRaised("red", {0, -90}))}, "vault");
        row("a path that does not read its condition",
            {moving(vault(), with(whileRaised("red", {0, -90}), &Path::start, Start::always))}, "");
        row("a lock only takes from it", {locked, gem}, "vault gem");
        row("one object that reads it twice", {onlyWhen("red", true, locked)}, "vault");
        row("one object that reads two", {onlyWhen("blue", true, locked)}, "vault vault");
        row("a child of a reader", {locked, childOf("vault", pickupAt("gem", -50))}, "vault");
        row("another spelling", {locked, pickupAt("key", -50, "Red")}, "vault");
        row("a switch with no counter", {locked, lever("", SwitchMode::once)}, "vault");
        row("a pickup raises it", {locked, pickupAt("key", -50, "red")}, "");
        for (const SwitchMode mode : {SwitchMode::once, SwitchMode::toggle, SwitchMode::timer, SwitchMode::hold})
            QTest::addRow("a switch in mode %d raises it", static_cast<int>(mode))
                << hallWith({locked, lever("red", mode)}) << "";
        Level timed = hallWith({gem});
        timed.settings.clocks["red"] = {};
        QTest::newRow("it is a clock") << timed << "";
    }

    void aCounterThatNothingRaisesIsUnknown() {
        QFETCH(Level, level);
        QFETCH(QString, readers);
        QStringList found;
        for (const Problem& problem : problemsIn(level)) {
            QCOMPARE(problem.code, ProblemCode::unknownCounter);
            found << QString::fromStdString(problem.object);
        }
        QCOMPARE(found.join(' '), readers);
    }

    void aReaderNeedNotBeReadAgainWhenItsWriterComesOrGoes() {
        const Object locked = with(vault(), &Solid::lock, "red");
        FieldProblems fields(sceneOf({locked}));
        const auto foundAmong = [&](const std::vector<Object>& objects) {
            Problems problems;
            fields.addTo(problems, sim::World(sceneOf(objects)));
            return problems;
        };
        QVERIFY(foundAmong({locked}).at(0).message.find(R"("red")") != std::string::npos);
        QVERIFY(foundAmong({locked, pickupAt("key", 50, "red")}).empty());
        fields.forget("vault");
        QVERIFY(foundAmong({}).empty());
    }
};

LEDGE_SUITE(FieldProblemsTest)
#include "field_problems_test.moc"
