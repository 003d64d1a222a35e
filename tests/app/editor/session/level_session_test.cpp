#include "app/clocks.h"
#include "app/editor/canvas_driver.h"
#include "editor/session/level_session.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class LevelSessionTest : public QObject {
    Q_OBJECT

private slots:
    void twoSessionsShareNoEditsSelectionOrClock() {
        QUndoGroup group;
        LevelSession one(group);
        LevelSession other(group);
        for (LevelSession* session : {&one, &other}) session->document().reset(smallLevel(), {});

        one.document().apply({"Add", {solid("wall", Rect{0, 0, 16, 16})}});
        one.selection().set({"floor"});
        one.playback().playFromSpawn();
        one.playback().advance(30);

        QCOMPARE(one.playback().state().tick, 30);
        QVERIFY(one.playback().frame().world.find("wall"));
        QVERIFY(!other.document().find("wall"));
        QVERIFY(other.selection().ids().empty());
        QVERIFY(!other.playback().isPlaying());
        QCOMPARE(other.playback().state().tick, 0);
    }

    void undoGoesToTheActiveSession() {
        QUndoGroup group;
        QAction* undo = group.createUndoAction(&group, "Undo");
        LevelSession one(group);
        {
            LevelSession other(group);
            one.document().apply({"Add Wall", {solid("wall", Rect{0, 0, 16, 16})}});
            other.document().apply({"Add Roof", {solid("roof", Rect{0, 0, 16, 16})}});
            QCOMPARE(undo->text(), "Undo Add Wall");

            other.activate();
            QCOMPARE(undo->text(), "Undo Add Roof");
            undo->trigger();
            QVERIFY(!other.document().find("roof"));
            QVERIFY(one.document().find("wall"));
        }
        QCOMPARE(group.stacks().size(), 1);
        one.activate();
        undo->trigger();
        QVERIFY(!one.document().find("wall"));
    }

    void aSecondCanvasEditsOnlyItsOwnSession() {
        CanvasDriver first;
        QUndoGroup group;
        LevelSession session(group);
        session.document().reset(smallLevel(), {});
        ImageCache images;
        Canvas canvas(session, images);
        CanvasEditor editor(session, canvas);

        emit editor.context().toolRequested("solid");
        QTest::mouseClick(canvas.viewport(), Qt::LeftButton, {}, canvas.toPixel({320, 96}).toPoint());

        QVERIFY(session.document().find("solid"));
        QCOMPARE(first.steps(), 0);
        QCOMPARE(first.toolName(), "select");
    }
};

LEDGE_SUITE(LevelSessionTest)
#include "level_session_test.moc"
