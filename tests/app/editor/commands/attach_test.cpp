#include <QSignalSpy>

#include "app/editor/canvas_driver.h"
#include "editor/commands/attach.h"
#include "editor/document/points.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class AttachTest : public QObject {
    Q_OBJECT

    /// A saw on a wall on a ferry.
    static Objects family() {
        return {platform("ferry", {96, 160}, shuttle({320, 0})),
                {"wall", Rect{64, 96, 32, 64}, Solid{}, {.parent = "ferry"}},
                {"saw", Rect{64, 64, 32, 32}, Hazard{}, {shuttle({0, -32}), "wall"}}};
    }

    static QString attach(CanvasDriver& editor, const std::string& child, const std::string& parent) {
        const QSignalSpy messages(&editor.canvasEditor(), &CanvasEditor::message);
        editor.selection().set({child, parent});
        editor.action("Attach to Last Selected").trigger();
        return messages.empty() ? QString() : messages.back().front().toString();
    }

private slots:
    void aPlatformAttachesToAMarkerButABoxToNothing() {
        CanvasDriver editor(
            {platform("car", {96, 160}), {"hub", Vec2{200, 100}, Marker{}}, {"crate", CentredBox{{300, 336}}, Prop{}}});
        QCOMPARE(attach(editor, "car", "hub"), "Attached to hub");
        QCOMPARE(editor.object("car").placement.parent, "hub");
        QVERIFY(attach(editor, "crate", "car").contains("cannot"));
        QVERIFY(attach(editor, "hub", "crate").contains("crate"));
        QCOMPARE(editor.steps(), 1);
    }

    void aRingIsRefused() {
        CanvasDriver editor(family());
        QVERIFY(attach(editor, "ferry", "saw").contains("ring"));
        QCOMPARE(editor.steps(), 0);
    }

    void sixteenAncestorsAreTheMostEvenForWhatComesAlong() {
        Objects objects = family();
        for (int link = 0; link < 16; ++link)
            objects.push_back({"link" + std::to_string(link),
                               Vec2{400, 16.0 * link},
                               Marker{},
                               {.parent = link > 0 ? "link" + std::to_string(link - 1) : ""}});
        CanvasDriver editor(objects);
        QVERIFY(attach(editor, "ferry", "link14").contains("16"));
        QCOMPARE(editor.steps(), 0);
        QCOMPARE(attach(editor, "ferry", "link13"), "Attached to link13");
    }

    void attachingToWhatIsTurnedLeavesItWhereItIsSeen() {
        CanvasDriver editor(
            {with(platform("arm", {320, 120}), &Platform::angle, 90), {"coin", Vec2{320, 256}, Marker{}}});
        attach(editor, "coin", "arm");
        QCOMPARE(anchorOf(editor.object("coin").shape), (Vec2{448, 128}));
        editor.action("Detach").trigger();
        QCOMPARE(anchorOf(editor.object("coin").shape), (Vec2{320, 256}));
    }

    void aSurfaceAttachesUnaskedOnlyWithinWhatMoves() {
        CanvasDriver editor({platform("ferry", {96, 160}, shuttle({320, 0})), platform("ledge", {320, 256})});
        editor.key(Qt::Key_R);
        editor.drag({64, 128}, {96, 160});
        editor.drag({144, 160}, {208, 208});  // a bank beside it
        editor.drag({304, 224}, {336, 256});  // on the still one
        QCOMPARE(editor.object("solid").placement.parent, "ferry");
        QVERIFY(!editor.object("solid-2").hasParent());
        QVERIFY(!editor.object("solid-3").hasParent());
    }

    void descendantsComeAlongAndAreCopiedAndFlipped() {
        CanvasDriver editor(family());
        editor.selection().set({"ferry"});
        editor.key(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(editor.boxOf("saw"), (Rect{64, 80, 32, 32}));
        editor.action("Flip Horizontally").trigger();
        QCOMPARE(editor.boxOf("saw"), (Rect{96, 80, 32, 32}));

        editor.key(Qt::Key_C, Qt::ControlModifier);
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.object("saw-2").placement.parent, "wall-2");
        QCOMPARE(editor.object("wall-2").placement.parent, "ferry-2");
    }

    void aMovingZoneIsReversedAndTimed() {
        CanvasDriver editor(family());
        editor.selection().set({"ferry", "saw"});
        editor.action("Match Periods").trigger();
        QCOMPARE(editor.document().world().find("saw")->mover->period(), 6.4);
        editor.selection().set({"saw"});
        editor.action("Reverse Motion").trigger();
        QCOMPARE(editor.boxOf("saw"), (Rect{64, 32, 32, 32}));
    }

    void aFamilyHoldsStillAndKeepsItsPoseWhileOneIsDragged() {
        Objects objects = family();
        objects.front() = with(objects.front(), &Platform::spin, 25);
        objects.push_back({"gondola", TopBox{{80, 32}}, Platform{.angle = 10}, {shuttle({64, 0}), "saw", true}});
        CanvasDriver editor(objects);
        editor.playback().seek(100);
        ShownLevel& shown = editor.canvas().shownLevel();
        const auto outlines = [&] {
            Polygon all;
            for (const Object& object : objects) {
                const sim::Body& body = *editor.document().world().find(object.id);
                for (const Vec2 corner : sim::outlineOf(body, shown.poseOf(body))) all.push_back(tidied(corner));
            }
            return all;
        };
        const Polygon seen = outlines();
        shown.hold(*editor.document().world().find("wall"));
        editor.playback().seek(160);
        QCOMPARE(outlines(), seen);

        // At tick 0 nothing has moved, so the editor's idea of home must be the simulation's.
        shown.holdAtHome(*editor.document().world().find("wall"));
        const Polygon atHome = outlines();
        shown.releaseHeld();
        editor.playback().seek(0);
        QCOMPARE(outlines(), atHome);
    }
};

LEDGE_SUITE(AttachTest)
#include "attach_test.moc"
