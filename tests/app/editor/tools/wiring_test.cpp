#include <QApplication>

#include "app/editor/canvas_driver.h"
#include "editor/commands/wiring.h"
#include "sim/step.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

using namespace ledge;
using namespace ledge::test;

class WiringTest : public QObject {
    Q_OBJECT

    static Object lever() { return {"lever", Rect{80, 336, 32, 16}, Switch{}}; }
    static Object gate() { return solid("gate", Rect{320, 256, 32, 96}); }
    static Object coin(std::string id, double x) { return {std::move(id), Rect{x, 96, 16, 16}, Pickup{}}; }
    static Object portal(std::string id, double x, std::string to) {
        return {std::move(id), Rect{x, 288, 32, 64}, Portal{std::move(to)}};
    }
    static Object side(std::string id, double x, std::string partner = {}) {
        return platform(std::move(id), {x, 160}, Falling{.depth = 64, .partner = std::move(partner)});
    }

    static void wire(CanvasDriver& editor, const std::string& from, const std::string& to) {
        editor.chooseTool("wire");
        editor.selection().set({});
        editor.drag(editor.boxOf(from).centre(), editor.boxOf(to).centre());
    }

    static std::size_t linesShown(CanvasDriver& editor) {
        const auto& wires = editor.canvas().wireLayer().wiresIn(editor.canvas().view());
        return std::count_if(wires.begin(), wires.end(), [](const auto& each) { return !each.first.from.empty(); });
    }

    /// Selects it, and clicks the cross on its first wire.
    static void removeWire(CanvasDriver& editor, const std::string& id) {
        editor.selection().set({id});
        const Wire first = wiresOf(editor.document(), editor.object(id), WireDetail::selected).at(0);
        editor.click(curveOf(editor.document().world(), first).at(0.5));
    }

private slots:
    void aPlateThatHoldsAGateOpenTakesSixActions() {
        CanvasDriver editor;
        editor.key(Qt::Key_R);
        editor.drag({320, 256}, {352, 352});
        editor.key(Qt::Key_I);
        editor.click({32, 250});
        editor.drag({32, 344}, {336, 300});
        editor.chooseInMenu("Moves while held, as a plate");
        QCOMPARE(editor.steps(), 3);

        const sim::World& world = editor.document().world();
        sim::State state = sim::start(world);
        const auto liftAfter = [&](std::string_view buttons) {
            for (int tick = 0; tick < 75; ++tick) sim::step(world, state, buttonsOf(buttons));
            return -sim::poseOf(world, state, *world.find("solid")).offset.y;
        };
        QCOMPARE(liftAfter(""), 96);
        QCOMPARE(liftAfter("right"), 0);
    }

    void platesOnBothSidesOfAGateShareAWire() {
        CanvasDriver editor({gate()});
        editor.chooseTool("plate");
        editor.click({160, 250});
        editor.drag({160, 344}, {336, 300});
        editor.chooseInMenu("Moves while held");
        const Object wired = editor.object("gate");
        editor.click({480, 250});
        QCOMPARE(editor.roleOf<Switch>("plate-2").counter, "plate-2");
        editor.drag({480, 344}, {336, 300});
        editor.chooseInMenu("Shares the wire that it has: either switch will do");
        QCOMPARE(editor.roleOf<Switch>("plate-2"), editor.roleOf<Switch>("plate"));
        QCOMPARE(editor.object("gate"), wired);
        QCOMPARE(linesShown(editor), 2U);
    }

    void whatIsOfferedIsNeverRefused() {
        Path timed = shuttle({64, 0});
        timed.phase = 0.25;
        timed.period = 4;
        timed.nodes.back().wait = 1;
        CanvasDriver editor({lever(),
                             gate(),
                             coin("a", 96),
                             coin("b", 160),
                             portal("in", 96, "in"),
                             side("left", 96, "right"),
                             side("right", 256),
                             platform("still", {416, 160}),
                             platform("timed", {256, 64}, timed),
                             platform("boarded", {256, 96}, shuttle({64, 0}, 100, Start::onBoard)),
                             {"point", Vec2{8, 8}, Marker{}},
                             {"slime", Rect{448, 320, 32, 32}, Enemy{}, {timed}},
                             {"pond", Rect{512, 256, 64, 96}, Region{}},
                             {"crate", CentredBox{{560, 336}}, Prop{}}});
        Document& document = editor.document();
        const Objects all = document.level().objects;
        int tried = 0;
        for (const Object& from : all) {
            for (const Object& to : all) {
                const std::vector<WireChoice> choices =
                    wireChoices(document, editor.object(from.id), editor.object(to.id));
                QCOMPARE(!choices.empty(), canWire(from, to));
                for (const WireChoice& choice : choices) {
                    const std::optional<QString> refusal = document.apply(choice.edit);
                    QVERIFY2(!refusal, qPrintable(toQString(from.id + " to " + to.id + ", ") + choice.text + ": " +
                                                  refusal.value_or("")));
                    document.undoStack().setIndex(0);
                    ++tried;
                }
            }
        }
        QVERIFY(tried > 100);
    }

    void freshCounterNamesAreFreeWhateverIsTaken() {
        CanvasDriver editor;
        std::set<std::string> taken;
        for (int count = 1; count <= 40; ++count) {
            const std::string name = editor.document().freshCounterName("key", taken);
            QCOMPARE(name, count == 1 ? "key" : "key-" + std::to_string(count));
            taken.insert(name);
        }
        taken.erase("key-8");
        QCOMPARE(editor.document().freshCounterName("key-3", taken), "key-8");
    }

    void aSourceCanBeUndoneFromUnderTheMouse() {
        CanvasDriver editor;
        editor.chooseTool("plate");
        editor.click({160, 344});
        editor.undo();
        QVERIFY(!editor.document().find("plate"));
    }

    void onlyWhatAppliesIsOffered() {
        CanvasDriver editor({lever(),
                             gate(),
                             coin("a", 96),
                             coin("b", 160),
                             {"saw", Rect{448, 96, 32, 32}, Hazard{}, {Ellipse{{4, 4}}}},
                             platform("ferry", {256, 192}, shuttle({64, 0})),
                             {"crate", CentredBox{{560, 336}}, Prop{}}});
        const auto offered = [&](const char* from, const char* to) {
            wire(editor, from, to);
            const QString choices = editor.menuChoices().join("; ");
            if (QWidget* menu = QApplication::activePopupWidget()) menu->close();
            return choices;
        };
        QCOMPARE(
            offered("a", "gate"),
            "Appears; Disappears; Moves; Unlocks; Appears when all 2 are collected; Moves when all 2 are collected");
        QCOMPARE(offered("lever", "saw"),
                 "Appears; Disappears; Appears while held, as a plate; Disappears while held, as a plate");
        QVERIFY(offered("lever", "ferry").endsWith("Makes one trip"));
        QCOMPARE(offered("lever", "crate"), "");
        QCOMPARE(offered("gate", "lever"), "");
        QCOMPARE(editor.steps(), 0);
    }

    void aLoneCoinWiredToALockBecomesAKey() {
        CanvasDriver editor({gate(), coin("a", 96), coin("b", 160), coin("c", 224)});
        wire(editor, "a", "gate");
        editor.chooseInMenu("Unlocks");
        QCOMPARE(editor.roleOf<Pickup>("a").counter, "key");
        QCOMPARE(editor.roleOf<Pickup>("b").counter, "coin");
        QCOMPARE(editor.roleOf<Solid>("gate").lock, "key");

        wire(editor, "b", "gate");
        editor.chooseInMenu("Appears when all 2 are collected");
        QVERIFY(editor.object("gate").when == (Condition{{{"coin", 2}}}));
    }

    void aNewCounterTakesNoNameThatIsInUse() {
        CanvasDriver editor({lever(), gate(), onlyWhen("lever-2", true, solid("other", Rect{0, 0, 8, 8}))});
        LevelSettings settings = editor.document().settings();
        settings.clocks["lever"] = {};
        editor.document().apply({.text = "Clock", .settings = settings});
        editor.selection().set({"lever"});
        editor.drag({130, 344}, {336, 300});  // from its handle, with the select tool
        editor.chooseInMenu("Disappears");
        QVERIFY(editor.object("gate").when == (Condition{{{"lever-3", false}}}));
    }

    void removingAWireUndoesWhatItDid_data() {
        QTest::addColumn<QString>("choice");
        for (const char* choice : {"Appears", "Disappears", "Moves", "Unlocks"}) QTest::newRow(choice) << choice;
    }

    void removingAWireUndoesWhatItDid() {
        QFETCH(QString, choice);
        CanvasDriver editor({lever(), gate()});
        wire(editor, "lever", "gate");
        editor.chooseInMenu(choice);
        QCOMPARE(linesShown(editor), 1U);
        removeWire(editor, "gate");
        QCOMPARE(editor.object("gate"), gate());
        QCOMPARE(linesShown(editor), 0U);
        QCOMPARE(editor.steps(), 2);
    }

    void removingOneOfTwoWiresOfACounterLeavesTheOther() {
        Object second = with(lever(), &Switch::counter, "red");
        second.id = "second";
        translate(second, {400, 0});
        CanvasDriver editor({with(lever(), &Switch::counter, "red"), second, onlyWhen("red", true, gate())});
        removeWire(editor, "second");
        QCOMPARE(linesShown(editor), 1U);
        QCOMPARE(editor.roleOf<Switch>("lever").counter, "red");
    }

    void manyCoinsDrawNoHairball() {
        std::vector<Object> objects{onlyWhen("coin", 200, gate())};
        for (int i = 0; i < 200; ++i) objects.push_back(coin("c" + std::to_string(i), 3.0 * i));
        CanvasDriver editor(objects);
        QCOMPARE(linesShown(editor), 0U);
        editor.selection().set({"gate"});
        QCOMPARE(linesShown(editor), 0U);
        editor.selection().set({"c7"});
        QCOMPARE(linesShown(editor), 1U);
    }

    void portalsAndPulleysAreWiredWithNoQuestion() {
        CanvasDriver editor({portal("in", 96, "in"), portal("out", 480, "out"), side("a", 96, "b"), side("b", 256),
                             platform("c", {416, 160})});
        wire(editor, "in", "out");
        QCOMPARE(editor.roleOf<Portal>("in").to, "out");
        QCOMPARE(editor.roleOf<Portal>("out").to, "in");
        wire(editor, "b", "c");
        QCOMPARE(editor.motionOf<Falling>("a").partner, "");
        QCOMPARE(editor.motionOf<Falling>("c").partner, "b");
        removeWire(editor, "c");
        QCOMPARE(editor.motionOf<Falling>("b").partner, "");
        QCOMPARE(editor.motionOf<Falling>("c").partner, "");
    }

    void linksStayValidWhateverHappensToTheirEnds() {
        CanvasDriver editor(
            {portal("in", 96, "out"), portal("out", 480, "in"), side("a", 96, "b"), side("b", 256), side("c", 416)});
        Document& document = editor.document();
        QVERIFY(document.apply({"Link", {side("c", 416, "b")}}));
        QVERIFY(document.apply({"Link", {side("b", 256, "c")}}));
        QVERIFY(document.apply({"Link", {side("c", 416, "c")}}));

        QVERIFY(!document.apply({.text = "Delete", .remove = {"out"}}));
        QCOMPARE(editor.roleOf<Portal>("in").to, "in");
        QVERIFY(!document.rename("in", "lost"));
        QCOMPARE(editor.roleOf<Portal>("lost").to, "lost");
        QVERIFY(!document.find("in"));
        QVERIFY(!document.apply({"Change Kind", {platform("b", {256, 160})}}));
        QCOMPARE(editor.motionOf<Falling>("a").partner, "");
        QVERIFY(validate(document.level()).empty());
    }

    void aCopiedPairLinksToEachOther() {
        CanvasDriver editor({portal("in", 96, "out"), portal("out", 480, "in"), side("a", 96, "b"), side("b", 256, "a"),
                             with(lever(), &Switch::counter, "red"), onlyWhen("red", true, gate())});
        const auto duplicate = [&](Ids ids) {
            editor.selection().set(std::move(ids));
            editor.action("Duplicate").trigger();
        };
        duplicate({"in", "out", "a", "b", "lever", "gate"});
        QCOMPARE(editor.roleOf<Portal>("in-2").to, "out-2");
        QCOMPARE(editor.motionOf<Falling>("b-2").partner, "a-2");
        QCOMPARE(editor.roleOf<Switch>("lever-2").counter, "red-2");
        QVERIFY(editor.object("gate-2").when == (Condition{{{"red-2", true}}}));

        duplicate({"in", "a", "lever"});
        QCOMPARE(editor.roleOf<Portal>("in-3").to, "out");
        QCOMPARE(editor.motionOf<Falling>("a-3").partner, "");
        QCOMPARE(editor.roleOf<Switch>("lever-3").counter, "red");

        editor.selection().set({"in", "a"});
        editor.action("Copy").trigger();
        editor.document().reset(smallLevel(), {});
        editor.action("Paste").trigger();
        QCOMPARE(editor.roleOf<Portal>("in").to, "in");
        QCOMPARE(editor.document().objectCount(), 3U);
    }
};

LEDGE_SUITE(WiringTest)
#include "wiring_test.moc"
