#include <QCheckBox>
#include <QPushButton>

#include "app/clocks.h"
#include "app/editor/panels/form_driver.h"
#include "editor/panels/form/easing_plot.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/inspector/object_types.h"
#include "level/level_file.h"
#include "sim/pose.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "tiles/material_library.h"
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
        const QStringList idle{"ferry motion.delay", "ferry motion.returnAfter", "gate motion.phase", "sign scenery"};
        for (const Object& object : level.objects) {
            editor.select({object.id});
            editor.selection().setPoint(1);
            for (const auto& fields : {fieldsOf(object), fieldsOfPoint(object, 1)})
                for (const FieldState& field : fields) {
                    const QString name = toQString(object.id + ' ' + field.path);
                    const bool isCovered = field.path == "color" || field.path == "filled";  // by the picture
                    const bool applies = hasEffect(field, fields) && !idle.contains(name) && !isCovered;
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

    void aPictureComesFirstAndBringsItsOwnFields() {
        Level level = inspectedLevel();
        level.objects[1].look.image = "missing.png";
        FormDriver editor(level);
        editor.select({"gate"});
        QVERIFY(editor.shown("color") && !editor.shown("imageFit") && !editor.shown("imageCrop"));
        editor.select({"ferry"});
        QVERIFY(!editor.shown("color") && !editor.shown("filled") && editor.shown("imageFit"));
        const auto heightOf = [&](const char* path) { return editor.shown(path)->mapToGlobal(QPoint()).y(); };
        QVERIFY(heightOf("image") < heightOf("motion.kind") && heightOf("image") < heightOf("position"));
    }

    void everyPageFitsANarrowPanel() {
        const Level level = inspectedLevel();
        FormDriver editor(level);
        for (const Object& object : level.objects) {
            editor.select({object.id});
            for (const QScrollArea* page : editor.find<Inspector>().findChildren<QScrollArea*>())
                QVERIFY2(page->widget()->minimumSizeHint().width() <= 250, object.id.c_str());
        }
    }

    void changingTypeKeepsWhatApplies() {
        FormDriver editor(inspectedLevel());
        editor.select({"ferry"});
        editor.enter("bounce", "40");
        const Object before = *editor.document().find("ferry");
        editor.pick(editor.control<QComboBox>("type"), "Solid");
        const Object after = *editor.document().find("ferry");
        QCOMPARE(std::get<Solid>(after.role).bounce, 40.0);
        QCOMPARE(std::get<Solid>(after.role).oneWay, std::get<Platform>(before.role).oneWay);
        QCOMPARE(boundsOf(after), boundsOf(before));
        QVERIFY(after.placement == before.placement);

        editor.pick(editor.control<QComboBox>("type"), "Prop");
        QVERIFY(!editor.document().find("ferry")->hasMotion() && !editor.document().find("spikes")->hasParent());
        QCOMPARE(editor.document().undoStack().count(), 3);
        editor.document().undoStack().setIndex(0);
        QVERIFY(editor.document().level() == inspectedLevel());
    }

    void anyObjectCanBecomeAnyType() {
        Level level = inspectedLevel();
        level.objects.push_back({"slime", Rect{0, -20, 20, 20}, Enemy{}});
        level.objects.push_back({"in", Rect{0, -90, 20, 20}, Portal{"exit"}});
        level.objects.push_back(platform("raft", {0, -400}, shuttle({50, 0}, 50, Start::onBoard)));
        level.objects.push_back(pickupAt("key", 200, "key"));
        Document document;
        document.reset(level, {});
        for (const Object& object : level.objects)
            for (const std::string_view type : changeableTypes()) {
                const std::optional<QString> refusal =
                    document.apply({"Change", {withType(object, type, level.settings.bounds)}});
                QVERIFY2(!refusal, qPrintable(toQString(type) + ": " + refusal.value_or("")));
                const Object& changed = *document.find(object.id);
                QCOMPARE(typeOf(changed), type);
                QVERIFY(distance(boundsOf(changed).centre(), boundsOf(object).centre()) < 1e-9);
                document.undoStack().setIndex(0);
            }
        const auto changed = [&](const char* id, const char* type) {
            return withType(*document.find(id), type, level.settings.bounds);
        };
        QCOMPARE(std::get<Solid>(changed("slime", "solid").role).bounce, 0.0);
        QCOMPARE(std::get<Switch>(changed("key", "switch").role).counter, "key");
        QCOMPARE(std::get<Path>(changed("lift", "hazard").placement.motion).nodes.back().at, (Vec2{0, 200}));
    }

    void aTerrainShowsItsSettingsAndNeverItsCells() {
        Tilemap tilemap;
        const CellValue full = tilemap.valueFor({});
        tilemap.setCells(CellGrid({}, 3, [full](int /*row*/, std::vector<CellValue>& row) { row.assign(40, full); }));
        FormDriver editor(sceneOf({{"hill", tilemap, Terrain{}}}));
        editor.select({"hill"});
        for (const char* path : {"position", "cell", "material", "seed", "layer"}) QVERIFY2(editor.shown(path), path);
        for (const char* path : {"rows", "legend", "firstCell", "type", "image", "filled"})
            QVERIFY2(!editor.shown(path), path);
        QCOMPARE(editor.shown("extent")->findChild<FieldEditor*>()->findChild<QLabel*>()->text(), "40 × 3 cells");

        tilemap.material = builtInMaterials().back();
        editor.enter("material", toQString(tilemap.material));
        QVERIFY(*editor.document().find("hill")->tilemap() == tilemap);
    }
};

LEDGE_SUITE(InspectorTest)

}  // namespace ledge::test

#include "inspector_test.moc"
