#include <QApplication>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <random>

#include "app/editor/prefabs/prefab_files.h"
#include "editor/commands/point_edits.h"
#include "editor/commands/wiring.h"
#include "level/field_access.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// Works the real window at random. A button may stay down while it presses keys.
class Monkey {
public:
    Monkey(CanvasDriver& editor, unsigned seed) : editor_(editor), random_(seed) {
        for (QAction* tool : editor.canvasEditor().toolbox().actions()) {
            if (!tool->isSeparator()) tools_.push_back(tool);
            for (const std::string_view kind : motionKinds())
                if (tool->objectName() == "tool." + toQString(kind)) motionTools_.push_back(tool);
        }
        for (const MenuEntry& entry : editor.canvasEditor().menuEntries()) {
            if (!entry.action || entry.action->text().endsWith("…")) continue;
            (entry.menu == Menu::view ? views_ : commands_).push_back(entry.action);
        }
        if (!editor.document().instances().empty()) commands_.push_back(&editor.action("Revert to Prefab"));
    }

    void act() {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) return answer(*menu);
        const std::size_t dice = below(100);
        if (dice < 17) return moveMouse();
        if (dice < 20) return paint();
        if (dice < 23) return wire();
        if (dice < 26) return useNextTool();
        if (dice < 56) return toggleButton();
        if (dice < 60) return clickOtherwise();
        if (dice < 68) return trigger(below(2) == 0 ? tools_[below(2)] : oneOf(tools_));
        if (dice < 78) return trigger(oneOf(commands_));
        if (dice < 79) return trigger(oneOf(views_));
        if (dice < 81) return editor_.playback().advance(static_cast<int>(below(40)));
        if (dice < 86) return selectSome();
        if (dice < 88) return static_cast<void>(editor_.canvas().viewport()->grab());
        pressKey();
    }

    void letGo() {
        if (down_) toggleButton();
        if (QWidget* menu = QApplication::activePopupWidget()) menu->close();
        editor_.playback().stop();
    }

private:
    std::size_t below(std::size_t count) { return random_() % count; }

    template <typename Item>
    Item oneOf(const std::vector<Item>& items) {
        return items[below(items.size())];
    }

    /// A click anywhere else would land on a panel or a menu.
    bool isInView(Vec2 place) const {
        return contains(grown(editor_.canvas().visibleRect(), -2 / editor_.canvas().zoom()), place);
    }

    /// Often on the selected object's points or corners, where the handles are.
    Vec2 somewhere() {
        const Rect visible = editor_.canvas().visibleRect();
        if (const Object* object = editor_.selection().single(); object && below(2) == 0) {
            std::vector<Vec2> places = pointsOf(*object);
            if (places.size() > 1) places.push_back(lerp(places[0], places[1], 0.5));
            for (const Vec2 corner : outlineOf(*object)) places.push_back(corner);
            places.push_back(boundsOf(*object).centre());
            if (const Vec2 place = oneOf(places); isInView(place)) return place;
        }
        const auto share = [this] { return static_cast<double>(10 + below(980)) / 1000; };
        return visible.topLeft() + Vec2{visible.width * share(), visible.height * share()};
    }

    /// One object for a motion's tool, or two to attach.
    void selectSome() {
        Ids all;
        editor_.document().forEachObject([&](const Object& object) { all.push_back(object.id); });
        if (all.empty()) return;
        editor_.selection().set({oneOf(all)});
        if (below(2) == 0) return trigger(oneOf(motionTools_));
        editor_.selection().set({oneOf(all), oneOf(all)});
        editor_.action("Attach to Last Selected").trigger();
    }

    /// From something that has wires to anything, or else on the cross of one of its wires.
    void wire() {
        std::vector<Object> all = editor_.document().level().objects;
        std::erase_if(all, [this](const Object& object) { return !isInView(boundsOf(object).centre()); });
        std::vector<Object> sources = all;
        std::erase_if(sources, [](const Object& object) { return !canStartWire(object); });
        if (sources.empty() || down_) return;
        trigger(tools_[2]);
        const Object source = oneOf(sources);
        editor_.selection().set({source.id});
        const std::vector<Wire> wires = wiresOf(editor_.document(), source, WireDetail::selected);
        if (!wires.empty() && below(4) == 0)
            if (const Vec2 cross = curveOf(editor_.document().world(), oneOf(wires)).at(0.5); isInView(cross))
                return editor_.click(cross);
        editor_.drag(boundsOf(source).centre(), boundsOf(oneOf(all)).centre());
    }

    /// Does one thing in paint mode. Now and then it selects cells, for a command or a motion's tool to act on.
    void paint() {
        if (down_) return;
        const auto use = [this](const QString& names) {
            const QStringList choices = names.split('|');
            const QString name =
                "paint." + choices[static_cast<qsizetype>(below(static_cast<std::size_t>(choices.size())))];
            for (const ListedAction& listed : listed_)
                if (listed.action->objectName() == name) listed.action->trigger();
        };
        use("solid|solid|one-way|slope|spikes|ladder|art|front|behind|ground");
        use("brush|rectangle|eraser");
        const Vec2 from = somewhere();
        const Vec2 to = lerp(from, somewhere(), 0.3);
        editor_.drag(from, to);
        if (below(2) == 0) return use("brush|fill|tile|paste");
        use("select");
        editor_.drag(from, to);
        if (below(3) > 0) return use("cut|copy|duplicate|delete|all|flip-x|flip-y|turn-left|turn-right");
        oneOf(motionTools_)->trigger();
        editor_.drag(somewhere(), somewhere());
        editor_.key(Qt::Key_Return);
    }

    /// So that none is left out by chance.
    void useNextTool() {
        if (down_) return;
        trigger(tools_[nextTool_++ % tools_.size()]);
        const Vec2 from = somewhere();
        below(2) == 0 ? editor_.click(from) : editor_.drag(from, somewhere());
    }

    void answer(QMenu& menu) {
        const QStringList choices = editor_.menuChoices();
        if (choices.isEmpty() || qobject_cast<QMenuBar*>(menu.parent()) || below(8) == 0)
            menu.close();
        else
            editor_.chooseInMenu(choices[static_cast<qsizetype>(below(choices.size()))]);
    }

    void moveMouse() { editor_.hover(somewhere()); }

    void toggleButton() {
        const std::optional<Vec2> here = editor_.canvas().cursorPosition();
        down_ = !down_;
        down_ ? editor_.mouseDown(somewhere()) : editor_.mouseUp(here.value_or(Vec2{}));
    }

    void clickOtherwise() {
        if (!down_ && below(3) > 0) return editor_.doubleClick(somewhere());
        editor_.rightClick(somewhere());
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) menu->close();
    }

    void trigger(QAction* action) {
        if (action->shortcut().isEmpty()) return action->trigger();
        editor_.key(action->shortcut()[0].key(), action->shortcut()[0].keyboardModifiers());
    }

    void pressKey() {
        static const std::vector<QKeyCombination> keys{
            Qt::Key_Escape,       Qt::Key_Escape,       Qt::Key_Return,      Qt::Key_Return,
            Qt::Key_Delete,       Qt::Key_Backspace,    Qt::Key_Left,        Qt::SHIFT | Qt::Key_Up,
            Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Y};
        const QKeyCombination key = below(40) == 0 ? Qt::Key_F5 : oneOf(keys);
        editor_.key(key.key(), key.keyboardModifiers());
        editor_.playback().setPaused(true);  // a running clock would repaint at moments that differ between runs
    }

    CanvasDriver& editor_;
    std::mt19937 random_;
    std::vector<QAction*> tools_;
    std::vector<QAction*> motionTools_;
    std::vector<QAction*> commands_;
    std::vector<QAction*> views_;
    std::vector<ListedAction> listed_ = editor_.window().menus().listActions();
    std::size_t nextTool_ = below(32);
    bool down_ = false;
};

}  // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void theLevelStaysValidAndEveryStepIsUndone_data() {
        QTest::addColumn<unsigned>("seed");
        QTest::addColumn<bool>("hasInstances");
        for (const unsigned seed : {1U, 2U, 3U}) QTest::addRow("seed %u", seed) << seed << false;
        QTest::addRow("with instances") << 4U << true;
    }

    void theLevelStaysValidAndEveryStepIsUndone() {
        QFETCH(unsigned, seed);
        QFETCH(bool, hasInstances);
        const Scratch scratch;
        QTest::failOnWarning(QRegularExpression("Ambiguous shortcut"));
        CanvasDriver editor({platform("ferry", {96, 160}, shuttle({300, -64}, 100, Start::onSwitch)),
                             {"spikes", Rect{80, 144, 32, 16}, Hazard{}, {.parent = "ferry"}},
                             {"lever", Rect{112, 320, 32, 32}, Switch{{"ferry"}}},
                             platform("lift", {500, 320}, elevatorThrough({{0, 0}, {0, -200}}))});
        Level start = editor.document().level();
        start.settings.version = seed % 2 == 0 ? 2 : 1;
        if (start.settings.version == 1) start.objects.back().unknown = {{"when", "the game's own"}};
        if (hasInstances) {
            writeSamplePrefabs(scratch);
            start.objects.push_back(instanceOf("gate", "gate.prefab.json", {256, 352}));
            start.objects.push_back(instanceOf("yard", "yard.prefab.json", {352, 256}));
            start.objects.push_back(moving(instanceOf("raft", "yard.prefab.json", {160, 288}), shuttle({64, 0})));
        }
        editor.document().reset(start, scratch.folder());
        const std::string first = editor.text();
        Monkey monkey(editor, seed);
        for (int step = 0; step < 900; ++step) {
            monkey.act();
            const Level level = editor.document().level();
            const std::vector<InputError> faults = validate(level);
            QVERIFY2(faults.empty(),
                     qPrintable(QString("step %1: %2").arg(step).arg(faults.empty() ? "" : faults.front().what())));
            QCOMPARE(editor.document().world().fingerprint(), sim::World(level).fingerprint());
            hasWired_ = hasWired_ || editor.document().counters().hasReaders();
            for (const Object& object : level.objects) {
                hasMovedAnother_ = hasMovedAnother_ || (object.hasMotion() && object.info().shapes != Shapes::topBox);
                hasOverridden_ = hasOverridden_ || (isOwnInstance(object) && !object.instance()->set.empty());
                hasLiftedCells_ = hasLiftedCells_ || (object.tilemap() && object.hasMotion());
                hasGoneDeep_ =
                    hasGoneDeep_ || (object.hasParent() && editor.object(object.placement.parent).hasParent());
            }
        }
        monkey.letGo();
        ++runs_;

        const std::string last = editor.text();
        const int steps = editor.steps();
        QVERIFY2(steps > 20, "the monkey hardly edited anything");
        QCOMPARE(formatLevel(parseLevel(last, scratch / "monkey.json")), last);
        editor.document().undoStack().setIndex(0);
        QCOMPARE(editor.text(), first);
        editor.document().undoStack().setIndex(steps);
        QCOMPARE(editor.text(), last);
    }

    void betweenThemTheRunsMadeTheHarderEdits() {
        if (runs_ < 4) QSKIP("not every seed has run");
        QVERIFY(hasMovedAnother_ && hasGoneDeep_ && hasWired_);
        QVERIFY(hasLiftedCells_);
        QVERIFY(hasOverridden_);
    }

private:
    int runs_ = 0;
    bool hasMovedAnother_ = false;
    bool hasGoneDeep_ = false;
    bool hasWired_ = false;
    bool hasLiftedCells_ = false;
    bool hasOverridden_ = false;
};

LEDGE_SUITE(MonkeyTest)
#include "monkey_test.moc"
