#include <QCheckBox>
#include <QPushButton>

#include "app/clocks.h"
#include "app/editor/panels/form_driver.h"
#include "editor/panels/form/easing_plot.h"
#include "level/level_file.h"
#include "sim/pose.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

namespace ledge::test {
namespace {

Level inspectedLevel() {
    Level level = sceneOf({ground(),
                           platform("ferry", {100, -100}, shuttle({200, 0})),
                           platform("gate", {100, -300}, shuttle({0, 100}, 50, Start::onSwitch)),
                           platform("wheel", {500, -300}, Ellipse{{50, 50}}),
                           platform("shaft", {600, -300}, Looping{.span = Interval{-400, 0}}),
                           platform("crumb", {700, -300}, Vanishing{}),
                           platform("sinker", {800, -300}, Falling{}),
                           platform("lift", {900, -300}, elevatorThrough({{0, 0}, {0, 200}})),
                           solid("slope", Polygon{{300, 0}, {400, 0}, {400, -50}}),
                           {"spikes", Rect{90, -116, 20, 16}, Hazard{}, {.parent = "ferry"}},
                           {"exit", Rect{900, -64, 32, 64}, Goal{}},
                           {"flag", Rect{800, -64, 32, 64}, Checkpoint{}},
                           {"sign", Vec2{50, -50}, Marker{}},
                           {"lever", Rect{-90, -32, 32, 32}, Switch{}},
                           {"crate", CentredBox{{-150, -16}}, Prop{}}});
    level.settings.bounds = {-200, -500, 1200, 600};
    return level;
}

const Platform& platformIn(FormDriver& editor, const char* id) {
    return std::get<Platform>(editor.document().find(id)->role);
}
const Motion& motionIn(FormDriver& editor, const char* id) { return editor.document().find(id)->placement.motion; }
const Path& pathIn(FormDriver& editor, const char* id) { return std::get<Path>(motionIn(editor, id)); }

}  // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAFieldWithADefaultOffersAReset() {
        FormDriver editor(inspectedLevel());
        for (const auto& [id, path] : {std::pair{"sign", "position"}, {"slope", "polygon"}, {"exit", "rect"}}) {
            editor.select({id});
            QVERIFY2(!editor.control<QToolButton>(path, "reset").isVisible(), id);
        }
        editor.select({"shaft"});
        QVERIFY(editor.control<QToolButton>("motion.span", "reset").isVisible());
        editor.select({"wheel"});
        editor.enter("motion.speed", "80");  // in place of its period
        editor.clickOn(editor.control<QToolButton>("motion.speed", "reset"));
        QCOMPARE(editor.refusal(), "");
        QVERIFY(editor.document().level() == inspectedLevel());
    }

    void everyFieldHasARow() {
        Level level = inspectedLevel();
        for (Object& object : level.objects) object.look.image = "missing.png";
        FormDriver editor(level);
        // A path's start decides which of these it has.
        const QStringList idle{"ferry motion.delay", "ferry motion.returnAfter", "gate motion.phase"};
        for (const Object& object : level.objects) {
            editor.select({object.id});
            editor.selection().setPoint(1);
            for (const auto& fields : {fieldsOf(object), fieldsOfPoint(object, 1)})
                for (const FieldState& field : fields) {
                    const QString name = toQString(object.id + ' ' + field.path);
                    const bool applies = hasEffect(field, fields) && !idle.contains(name);
                    QVERIFY2((editor.shown(toQString(field.path)) != nullptr) == applies, qPrintable(name));
                }
        }
        QVERIFY(!editor.window().isWindowModified());
    }

    void typedNumbers_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<double>("speed");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("point") << "1.5" << 1.5 << "";
        QTest::newRow("comma") << " 1,5" << 1.5 << "";
        QTest::newRow("nothing is the default") << "" << 100.0 << "";
        QTest::newRow("out of range") << "-5" << 50.0 << "must be above 0";
        QTest::newRow("words") << "<b>fast" << 50.0 << "<b>fast";
        QTest::newRow("not finite") << "nan" << 50.0 << "must be a number";
    }

    void typedNumbers() {
        QFETCH(QString, typed);
        QFETCH(double, speed);
        QFETCH(QString, refusal);
        FormDriver editor(inspectedLevel());
        editor.select({"gate"});
        editor.enter("motion.speed", typed);
        QCOMPARE(pathIn(editor, "gate").speed, speed);
        QCOMPARE(editor.control("motion.speed").text(), QString::number(speed));
        QVERIFY2(editor.refusal().contains(refusal), qPrintable(editor.refusal()));
        QCOMPARE(editor.refusal().isEmpty(), refusal.isEmpty());
        QVERIFY(editor.canvas().hasFocus());
    }

    void halfTypedValueCounts() {
        const Scratch scratch;
        FormDriver editor(inspectedLevel());
        QVERIFY(editor.window().openLevel().saveTo(scratch / "level.json"));
        editor.select({"ferry"});
        editor.typeInto(editor.control("motion.speed"), "11");
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(loadLevel(scratch / "level.json") == editor.document().level());
        QCOMPARE(pathIn(editor, "ferry").speed, 11.0);

        editor.typeInto(editor.control("motion.speed"), "22");
        editor.key(Qt::Key_F5);
        QCOMPARE(pathIn(editor, "ferry").speed, 22.0);
        editor.key(Qt::Key_Escape);

        editor.typeInto(editor.control("motion.speed"), "33");
        editor.click({100, -292});
        QCOMPARE(editor.selection().ids(), Ids{"gate"});
        QCOMPARE(pathIn(editor, "ferry").speed, 33.0);

        editor.typeInto(editor.control("motion.speed"), "44");
        editor.key(Qt::Key_Escape);
        QCOMPARE(pathIn(editor, "gate").speed, 50.0);
    }

    void severalObjectsChangeOnlyWhatIsTyped() {
        FormDriver editor(inspectedLevel());
        editor.select({"ferry", "wheel", "shaft"});
        QVERIFY(!editor.shown("motion.repeat"));
        QCOMPARE(editor.control("position", "y").placeholderText(), "mixed");
        editor.enter("position", "-200", "y");
        QCOMPARE(anchorOf(editor.document().find("ferry")->shape), (Vec2{100, -200}));
        QCOMPARE(anchorOf(editor.document().find("wheel")->shape), (Vec2{500, -200}));
        QCOMPARE(std::get<Looping>(motionIn(editor, "shaft")).span, (Interval{-300, 100}));
        QCOMPARE(boundsOf(*editor.document().find("spikes")).top, -216.0);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.document().level() == inspectedLevel());
    }

    void largeSelectionIsComparedAndEdited() {
        Level level = sceneOf({});
        Ids ids;
        for (int i = 0; i < 2000; ++i) {
            ids.push_back("block-" + std::to_string(i));
            level.objects.push_back(solid(ids.back(), Rect{2.0 * i, 100, i == 1999 ? 1.0 : 2.0, 2}));
        }
        FormDriver editor(level);
        editor.select(ids);
        QTRY_COMPARE_WITH_TIMEOUT(editor.control("rect", "w").placeholderText(), "mixed", patienceMs);
        QCOMPARE(editor.control("rect", "h").text(), "2");
        editor.enter("bounce", "7");
        editor.document().forEachObject(
            [](const Object& object) { QCOMPARE(std::get<Solid>(object.role).bounce, 7.0); });
        QCOMPARE(editor.document().undoStack().count(), 1);
    }

    void changedFieldIsMarkedAndResets() {
        FormDriver editor(inspectedLevel());
        editor.select({"ferry"});
        QVERIFY(!editor.control<QToolButton>("harmful", "reset").isVisible());
        editor.clickOn(editor.control<QCheckBox>("harmful"));
        QVERIFY(platformIn(editor, "ferry").harmful);
        editor.clickOn(editor.control<QToolButton>("harmful", "reset"));
        QVERIFY(!platformIn(editor, "ferry").harmful);
        QTRY_VERIFY_WITH_TIMEOUT(editor.canvas().hasFocus(), patienceMs);

        editor.clickOn(editor.control<QCheckBox>("harmful"));
        editor.key(Qt::Key_Delete);
        QTRY_VERIFY_WITH_TIMEOUT(editor.canvas().hasFocus(), patienceMs);
    }

    void changingKindKeepsTheTrack() {
        FormDriver editor(inspectedLevel());
        editor.select({"gate"});
        editor.pick(editor.control<QComboBox>("motion.kind"), "Elevator");
        const auto* elevator = std::get_if<Elevator>(&motionIn(editor, "gate"));
        QVERIFY(elevator && editor.shown("motion.startFloor"));
        QCOMPARE(elevator->speed, 50.0);
        QCOMPARE(elevator->floors.back().at, (Vec2{0, 100}));
    }

    void nodeShowsItsEasingAndThePeriod() {
        FormDriver editor(inspectedLevel());
        editor.select({"ferry"});
        editor.selection().setPoint(0);
        editor.enter("motion.nodes.0.wait", "0,5");
        QCOMPARE(editor.control("motion.period").placeholderText(), "4.5");
        editor.pick(editor.control<QComboBox>("motion.nodes.0.easing"), "Circ out");
        QCOMPARE(editor.find<EasingPlot>().easing(), Easing::circOut);
        editor.enter("motion.period", "9");
        QCOMPARE(editor.document().world().find("ferry")->mover->period(), 9.0);
    }

    void oneNumberOfADerivedZoneCanChange() {
        FormDriver editor(inspectedLevel());
        editor.select({"lift"});
        editor.selection().setPoint(1);
        editor.enter("motion.floors.1.call", "50", "h");
        QCOMPARE(std::get<Elevator>(motionIn(editor, "lift")).floors[1].call.zone, (Rect{-112, -16, 224, 50}));
    }

    void linksStayWhole() {
        FormDriver editor(inspectedLevel());
        editor.select({"lever"});
        editor.enter("targets", "gate, ferry");
        QVERIFY(editor.refusal().contains("ferry"));
        editor.enter("targets", "gate");
        editor.select({"gate"});
        editor.typeInto(editor.find<TextBox>("id"), "door");
        editor.key(Qt::Key_Return);
        QCOMPARE(std::get<Switch>(editor.document().find("lever")->role).targets, Ids{"door"});
    }

    void propertiesAreTypedInWithTab() {
        FormDriver editor(inspectedLevel());
        editor.select({"sign"});
        editor.clickOn(editor.control("properties", "name0"));
        for (const char* typed : {"score", "12", "code", "\"007\"", "note", "a, b"}) {
            editor.type(typed);
            editor.key(Qt::Key_Tab);
        }
        const auto properties = [&] { return Value(editor.document().find("sign")->properties); };
        QVERIFY(*properties().find("score") == Value(12));
        QVERIFY(*properties().find("code") == Value("007"));
        QVERIFY(*properties().find("note") == Value("a, b"));
        editor.clickOn(editor.control<QToolButton>("properties", "close"));
        QVERIFY(!properties().find("score"));
    }

    void triggerSetsAPlatformOff() {
        FormDriver editor(inspectedLevel());
        editor.select({"ferry"});
        QVERIFY(!editor.shown<QPushButton>("trigger"));
        editor.select({"gate"});
        editor.clickOn(editor.find<QPushButton>("trigger"));
        editor.playback().advance(60);
        const sim::World& world = editor.document().world();
        QVERIFY(sim::poseOf(world, editor.playback().state(), *world.find("gate")).offset.y > 0);
    }

    void artIsPickedWithRelativePaths() {
        const Scratch scratch;
        FormDriver editor(inspectedLevel());
        QVERIFY(editor.window().openLevel().saveTo(scratch / "level.json"));
        const auto layers = [&] { return editor.document().settings().art->layers; };
        for (const char* name : {"art/sky.svg", "art/hills.svg"}) {
            editor.chooseFile(fromPath(scratch.write(name, "<svg width='8' height='8'/>")));
            editor.clickOn(editor.find<QToolButton>("layer.add"));
        }
        editor.enter("art.layers.1.parallax", "0,25", "x");
        editor.clickOn(editor.find<QToolButton>("layer.down"));
        QCOMPARE(std::get<Backdrop>(layers()[0].content).image, "art/hills.svg");
        QCOMPARE(layers()[0].parallax.x, 0.25);
        editor.clickOn(editor.find<QToolButton>("layer.close"));
        QCOMPARE(layers().size(), 1U);
        QCOMPARE(layers()[0].name, "sky");
        editor.enter("art.background", "f80");
        QCOMPARE(editor.document().settings().art->background, "#ff8800");

        editor.select({"ferry"});
        editor.chooseFile(fromPath(scratch / "art/sky.svg"));
        editor.clickOn(editor.control<QToolButton>("image", "folder"));
        QCOMPARE(editor.document().find("ferry")->look.image, "art/sky.svg");
    }
};

LEDGE_SUITE(InspectorTest)

}  // namespace ledge::test

#include "inspector_test.moc"
