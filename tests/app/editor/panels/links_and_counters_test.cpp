#include <QCheckBox>
#include <QListWidget>

#include "app/editor/panels/form_driver.h"
#include "editor/tools/select_tool.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace ledge::test {
namespace {

Level wiredLevel(int version = 2) {
    Level level = sceneOf({ground(),
                           platform("ferry", {100, -100}, shuttle({200, 0})),
                           childOf("ferry", {"spikes", Rect{90, -116, 20, 16}, Hazard{}}),
                           solid("door", Rect{400, -90, 20, 60}),
                           {"lever", Rect{-90, -32, 32, 32}, Switch{}},
                           {"crate", CentredBox{{-150, -16}}, Prop{}}});
    level.settings.bounds = {-200, -500, 1200, 600};
    level.settings.version = version;
    return level;
}

class WiringDriver : public FormDriver {
public:
    using FormDriver::FormDriver;

    const Object& object(const char* id) { return *document().find(id); }
    const std::map<std::string, CounterClock>& clocks() { return document().settings().clocks; }

    QListView& openList(TextBox& box) {
        clickOn(box);
        return *shown<QListView>("names");
    }

    QString namesOffered(TextBox& box) {
        const QAbstractItemModel& model = *openList(box).model();
        QStringList names;
        for (int row = 0; row < model.rowCount(); ++row) names.append(model.index(row, 0).data().toString());
        key(Qt::Key_Escape);
        return names.join(' ');
    }

    void pickName(TextBox& box, const QString& name) {
        openList(box);
        type(name);
        key(Qt::Key_Return);
    }
};

}  // namespace

class LinksAndCountersTest : public QObject {
    Q_OBJECT

private slots:
    void aPathOffersOnlyTheStartsAndFieldsThatApply() {
        Level level = wiredLevel();
        level.objects.push_back({"saw", Rect{0, -300, 20, 20}, Hazard{}, {shuttle({100, 0})}});
        WiringDriver editor(level);
        editor.select({"ferry"});
        QVERIFY(editor.control<QComboBox>("motion.start").findText("On board") >= 0);
        editor.select({"saw"});
        QCOMPARE(editor.control<QComboBox>("motion.start").findText("On board"), -1);
        QVERIFY(editor.shown("motion.phase") && !editor.shown("motion.delay") && !editor.shown("motion.while"));
        editor.pick(editor.control<QComboBox>("motion.start"), "While");
        QVERIFY(!editor.shown("motion.phase") && !editor.shown("motion.returnAfter"));
        editor.enter("motion.while", "red", "name0");
        QVERIFY(std::get<Path>(editor.object("saw").placement.motion).condition == (Condition{{{"red", true}}}));
    }

    void aRegionSetsAndUnsetsEachOfTheHerosSettings() {
        Level level = wiredLevel();
        level.settings.hero.gravity = 900;
        level.objects.push_back({"pond", Rect{0, -300, 100, 100}, Region{}});
        WiringDriver editor(level);
        const auto overrides = [&] { return std::get<Region>(editor.object("pond").role).hero; };
        const auto reset = [&](const char* path) { editor.clickOn(editor.control<QToolButton>(path, "reset")); };
        editor.select({"pond"});
        QVERIFY(!editor.shown("hero.size"));
        QCOMPARE(editor.control("hero.gravity").placeholderText(), "900");
        editor.enter("hero.gravity", "900");
        editor.clickOn(editor.control<QCheckBox>("hero.wallJump"));
        editor.clickOn(editor.control<QCheckBox>("hero.wallJump"));
        editor.pick(editor.control<QComboBox>("hero.inherit"), "None");
        QVERIFY(overrides() == HeroOverrides()
                                   .set(&HeroSettings::gravity, 900)
                                   .set(&HeroSettings::wallJump, false)
                                   .set(&HeroSettings::inherit, Inherit::none));
        for (const char* path : {"hero.gravity", "hero.wallJump", "hero.inherit"}) reset(path);
        QVERIFY(overrides().empty());
    }

    void locksPortalsAndPartnersArePickedFromLists() {
        Level level = wiredLevel();
        level.objects.push_back(pickupAt("key", 200, "key"));
        level.objects.push_back({"in", Rect{380, -90, 10, 30}, Portal{"in"}});
        for (const char* id : {"a", "b", "c", "d"})
            level.objects.push_back(platform(id, {0, -300}, Falling{.partner = *id == 'c' ? "d" : ""}));
        WiringDriver editor(level);
        editor.select({"door"});
        editor.pickName(editor.control("lock"), "key");
        QCOMPARE(std::get<Solid>(editor.object("door").role).lock, "key");
        editor.select({"in"});
        QVERIFY(editor.namesOffered(editor.control("to")).startsWith("door"));
        editor.select({"a"});
        QCOMPARE(editor.namesOffered(editor.control("motion.partner")), "b");
    }

    void aPeriodGivesWayToATypedSpeedAndToLongWaits() {
        WiringDriver editor(wiredLevel());
        const auto path = [&] { return std::get<Path>(editor.object("ferry").placement.motion); };
        editor.select({"ferry"});
        editor.enter("motion.period", "8");
        QCOMPARE(editor.control("motion.speed").text(), "50");
        editor.enter("motion.speed", "200");
        QCOMPARE(path().period, 2.0);
        editor.selection().setPoint(0);
        editor.enter("motion.nodes.0.wait", "1");
        QCOMPARE(path().period, 2.0);
        editor.enter("motion.nodes.0.wait", "3");
        QCOMPARE(path().period, 4.0);
        editor.enter("motion.period", "2");
        QVERIFY(editor.refusal().contains("waits"));
        editor.enter("motion.period", "");
        QVERIFY(!path().period);
        QCOMPARE(editor.document().world().find("ferry")->mover->period(), 4.0);
    }

    void onlyTheFieldsThatApplyAreShown() {
        WiringDriver editor(wiredLevel());
        editor.select({"lever"});
        QVERIFY(editor.shown("parent") && editor.shown("when") && editor.shown("motion.kind"));
        QVERIFY(!editor.shown("upright") && !editor.shown("mode") && !editor.shown("seconds"));
        editor.enter("parent", "ferry");
        editor.enter("counter", "red");
        QVERIFY(editor.shown("upright") && editor.shown("mode") && !editor.shown("seconds"));
        editor.pick(editor.control<QComboBox>("mode"), "Timer");
        QVERIFY(editor.shown("seconds"));
        editor.clickOn(editor.control<QToolButton>("counter", "reset"));
        QVERIFY(!editor.shown("seconds"));
        editor.select({"crate"});
        QVERIFY(!editor.shown("parent") && !editor.shown("when") && !editor.shown("motion.kind"));
    }

    void onlyASurfaceIsOfferedMotionsThatWaitForARider() {
        WiringDriver editor(wiredLevel());
        editor.select({"door"});
        QVERIFY(editor.control<QComboBox>("motion.kind").findText("Falling") >= 0);
        editor.select({"spikes"});
        QCOMPARE(editor.control<QComboBox>("motion.kind").findText("Falling"), -1);
        editor.pick(editor.control<QComboBox>("motion.kind"), "Path");
        QVERIFY(editor.object("spikes").hasMotion());
        QCOMPARE(editor.control<QComboBox>("motion.start").findText("On board"), -1);
    }

    void aParentIsPickedFromThoseThatMayBeIt() {
        WiringDriver editor(wiredLevel());
        editor.select({"ferry"});
        QCOMPARE(editor.namesOffered(editor.control("parent")), "ground lever door");
        editor.pickName(editor.control("parent"), "door");
        QCOMPARE(editor.object("ferry").placement.parent, "door");
        QCOMPARE(editor.document().undoStack().count(), 1);
        QCOMPARE(editor.control("parent").text(), "door");
    }

    void linksAndCountersArePickedOnTheCanvas() {
        Level level = wiredLevel();
        level.objects.push_back(pickupAt("key", 200, "gold"));
        level.objects.push_back(platform("gate", {600, -300}, shuttle({0, 100}, 50, Start::onSwitch)));
        WiringDriver editor(level);
        const auto pick = [&](const char* path, const char* id) {
            editor.clickOn(editor.control<QToolButton>(path, "pick"));
            editor.click(boundsOf(editor.object(id)).centre());
        };
        editor.select({"door"});
        pick("lock", "key");
        QCOMPARE(std::get<Solid>(editor.object("door").role).lock, "gold");
        pick("parent", "crate");  // which cannot be one, so it goes on waiting
        editor.click(boundsOf(editor.object("lever")).centre());
        QCOMPARE(editor.object("door").placement.parent, "lever");
        QCOMPARE(editor.selection().ids(), Ids{"door"});
        QCOMPARE(editor.document().undoStack().count(), 2);

        editor.select({"lever"});
        pick("targets", "gate");
        QCOMPARE(std::get<Switch>(editor.object("lever").role).targets, Ids{"gate"});
        editor.clickOn(editor.control<QToolButton>("targets", "close"));
        QVERIFY(std::get<Switch>(editor.object("lever").role).targets.empty());

        editor.clickOn(editor.control<QToolButton>("parent", "pick"));
        editor.key(Qt::Key_Escape);
        QVERIFY(dynamic_cast<SelectTool*>(&editor.canvasEditor().toolbox().tool()));
        QCOMPARE(editor.selection().ids(), Ids{"lever"});
    }

    void aNewCounterNeedsNoTyping() {
        WiringDriver editor(wiredLevel());
        editor.select({"door"});
        editor.pickName(editor.control("lock"), "");
        QCOMPARE(std::get<Solid>(editor.object("door").role).lock, "key");
    }

    void aConditionIsEditedARowAtATime() {
        WiringDriver editor(wiredLevel());
        const auto required = [&](const char* counter) { return editor.object("door").when.requirements.at(counter); };
        editor.select({"door"});
        editor.enter("when", "red", "name0");
        QVERIFY(required("red") == Requirement(true));
        editor.pick(editor.control<QComboBox>("when", "test0"), "is 0");
        QVERIFY(required("red") == Requirement(false));
        editor.enter("when", "coin", "name1");
        editor.pick(editor.control<QComboBox>("when", "test1"), "is at least");
        editor.enter("when", "3", "least1");
        QVERIFY(required("coin") == Requirement(3));
        QCOMPARE(editor.document().undoStack().count(), 5);

        for (const char* wrong : {"0", "1.5", "many"}) {
            editor.enter("when", wrong, "least1");
            QVERIFY2(editor.refusal().startsWith("When ") && editor.refusal().contains(wrong),
                     qPrintable(editor.refusal()));
        }
        editor.enter("when", "red", "name2");
        QVERIFY(editor.refusal().contains("already"));
        editor.enter("when", "gem", "name1");
        QVERIFY(required("gem") == Requirement(3));
        for (int row = 0; row < 2; ++row) editor.clickOn(editor.control<QToolButton>("when", "close"));
        QVERIFY(editor.document().level() == wiredLevel());
    }

    void severalObjectsKeepTheRestOfTheirConditions() {
        Level level = wiredLevel();
        level.objects[3].when.requirements["red"] = false;
        WiringDriver editor(level);
        editor.select({"ferry", "door"});
        QCOMPARE(editor.control<QComboBox>("when", "test0").currentIndex(), -1);
        editor.enter("when", "blue", "name1");
        QVERIFY(editor.object("ferry").when == (Condition{{{"blue", true}}}));
        QVERIFY(editor.object("door").when == (Condition{{{"blue", true}, {"red", false}}}));
    }

    void theLevelsCountersAreOfferedAndClocksOnlyToRead() {
        Level level = wiredLevel();
        level.settings.clocks["beat"] = {};
        level.objects[3].when.requirements["open"] = false;
        level.objects.push_back(pickupAt("coin", 200));
        WiringDriver editor(level);
        editor.select({"lever"});
        QCOMPARE(editor.namesOffered(editor.control("counter")), "coin open New counter “counter”");
        QCOMPARE(editor.namesOffered(editor.control("when", "name0")), "beat coin open New counter “counter”");
        editor.pickName(editor.control("counter"), "open");
        editor.pickName(editor.control("when", "name0"), "beat");
        QCOMPARE(std::get<Switch>(editor.object("lever").role).counter, "open");
        QVERIFY(editor.object("lever").when.requirements.contains("beat"));
        editor.enter("counter", "beat");
        QVERIFY2(editor.refusal().contains("clock"), qPrintable(editor.refusal()));
    }

    void clocksAreAddedEditedRenamedAndRemoved() {
        WiringDriver editor(wiredLevel());
        editor.clickOn(*editor.shown<QToolButton>("clock.add"));
        editor.enter("clock.period", "3");
        editor.enter("clock.on", "0.25");
        editor.enter("clock.phase", "0.5");
        QVERIFY(editor.clocks().at("clock") == (CounterClock{3, 0.25, 0.5}));
        editor.enter("clock.period", "0");
        QVERIFY2(editor.refusal().startsWith("Period must be"), qPrintable(editor.refusal()));

        editor.select({"door"});
        editor.enter("when", "clock", "name0");
        editor.select({});
        const Level before = editor.document().level();
        editor.enter("clock.name", "a.beat");
        QCOMPARE(editor.clocks().at("a.beat").period, 3.0);
        QVERIFY(editor.object("door").when == (Condition{{{"a.beat", true}}}));
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.document().level() == before);

        editor.clickOn(*editor.shown<QToolButton>("clock.add"));
        QCOMPARE(editor.control("clock.name").text(), "clock-2");
        for (const char* wrong : {"clock", ""}) {
            editor.enter("clock.name", wrong);
            QVERIFY(editor.refusal().startsWith("Name "));
        }
        editor.clickOn(*editor.shown<QToolButton>("clock.close"));
        QVERIFY(editor.document().level() == before);
    }

    void aClockCannotTakeTheNameOfAWrittenCounter() {
        Level level = wiredLevel();
        level.settings.clocks["beat"] = {};
        level.objects.push_back(pickupAt("first", 200));
        WiringDriver editor(level);
        editor.enter("clock.name", "coin");
        QVERIFY2(editor.refusal().contains("coin"), qPrintable(editor.refusal()));
        QVERIFY(editor.document().level() == level);
    }

    void anOldLevelIsRaisedByTheFirstEditThatNeedsIt() {
        WiringDriver editor(wiredLevel(1));
        editor.enter("name", "Old");
        QCOMPARE(editor.document().settings().version, 1);
        editor.clickOn(*editor.shown<QToolButton>("clock.add"));
        QCOMPARE(editor.document().settings().version, 2);
        editor.document().undoStack().setIndex(0);

        editor.select({"door"});
        editor.enter("when", "red", "name0");
        QCOMPARE(editor.document().settings().version, 2);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.document().level() == wiredLevel(1));
    }
};

LEDGE_SUITE(LinksAndCountersTest)

}  // namespace ledge::test

#include "links_and_counters_test.moc"
