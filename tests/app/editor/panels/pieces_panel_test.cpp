#include <QDockWidget>
#include <QLabel>

#include "app/editor/pieces_driver.h"
#include "editor/tools/role_specs.h"
#include "support/suite.h"

namespace ledge::test {

class PiecesPanelTest : public QObject {
    Q_OBJECT

private slots:
    void everyPieceHasATileThatItsKeyMarksAndAClickChooses() {
        PiecesDriver editor;
        int pieces = 0;
        for (QAction* tool : editor.canvasEditor().toolbox().actions()) {
            if (tool->data().toString().isEmpty()) continue;
            ++pieces;
            editor.chooseTool(tool->objectName().section('.', 1));
            const QStringList marked = editor.marked();
            QVERIFY2(marked.size() == 1, qPrintable(tool->text()));
            editor.key(Qt::Key_S);
            QVERIFY(editor.marked().isEmpty());
            editor.clickTile(marked.front());
            QCOMPARE(editor.marked(), marked);
            const QString chosen = editor.canvasEditor().toolbox().action().objectName();
            const bool isReadyMade = chosen == "tool.placePrefab" && marked.front() == tool->text();
            QVERIFY2(tool->isChecked() || isReadyMade, qPrintable(tool->text()));
        }
        QVERIFY(pieces >= 25);
    }

    void aClickOnATileAndThenOnTheCanvasPlacesAsOftenAsWanted() {
        PiecesDriver editor;
        editor.clickTile("Checkpoint");
        QVERIFY(editor.canvas().hasFocus());
        for (const double x : {160, 320}) editor.click({x, 100});
        QCOMPARE(editor.boxOf("checkpoint-2"), (Rect{304, 288, 32, 64}));
    }

    void aDraggedPieceIsPlacedOnceAndSelected() {
        PiecesDriver editor;
        editor.carry("Enemy", editor.onCanvas({320, 100}));
        QVERIFY(editor.canvas().cursorPosition() == (Vec2{320, 100}));
        QCOMPARE(editor.steps(), 0);
        editor.letGo(editor.onCanvas({320, 100}));
        QCOMPARE(editor.boxOf("enemy"), (Rect{304, 320, 32, 32}));
        QCOMPARE(editor.steps(), 1);
        QCOMPARE(editor.selection().ids(), Ids{"enemy"});
        QCOMPARE(editor.toolName(), "select");

        editor.dragTile("Key", editor.onCanvas({96, 300}));
        QCOMPARE(editor.toolName(), "door");
    }

    void aDragThatEndsElsewhereOrIsCancelledPlacesNothing() {
        PiecesDriver editor;
        editor.carry("Goal", editor.onCanvas({320, 100}));
        QTest::mouseMove(editor.window().windowHandle(), {200, 10});
        QVERIFY(!editor.canvas().cursorPosition());
        editor.letGo({200, 10});
        editor.carry("Goal", editor.onCanvas({320, 360}));
        editor.key(Qt::Key_Escape);
        editor.letGo(editor.onCanvas({320, 360}));
        QCOMPARE(editor.steps(), 0);
        QVERIFY(editor.selection().ids().empty());
    }

    void aFeatureFillsAGroupWhosePiecesShareATool() {
        PiecesDriver editor;
        QAction& tool =
            editor.workbench().addPieceTool({"rink", "Rink", {}, makeTool<PlaceTool, tool_specs::ice>, {}, {}});
        QString prepared;
        const auto piece = [&](const QString& title) {
            return Piece{title, {}, &tool, [&prepared, title] { prepared = title; }};
        };
        const int rows = editor.list().count();
        editor.workbench().setPieces("Rinks", {piece("near"), piece("<b>far")});
        editor.clickTile("<b>far");
        QCOMPARE(prepared, "<b>far");
        QCOMPARE(editor.marked(), QStringList{"<b>far"});
        editor.dragTile("near", editor.onCanvas({96, 96}));
        QCOMPARE(prepared, "near");
        QCOMPARE(editor.boxOf("ice").topLeft(), (Vec2{96, 96}));
        editor.workbench().setPieces("Rinks", {});
        QCOMPARE(editor.list().count(), rows);
    }

    void aModesPaletteTakesThePlaceOfThePieces() {
        PiecesDriver editor;
        auto* palette = new QLabel;
        palette->setMinimumSize(900, 900);
        const QSize canvas = editor.canvas().size();
        QAction& mode =
            editor.workbench().addMode({"skate", "Skate", {}, makeTool<PlaceTool, tool_specs::ice>, {}, {}}, palette);
        auto& dock = editor.find<QDockWidget>("dock.pieces");
        dock.close();
        mode.trigger();
        editor.settle();
        QVERIFY(palette->isVisible() && !editor.list().isVisible());
        QCOMPARE(dock.windowTitle(), "Skate");
        QCOMPARE(editor.canvas().size(), canvas);
        editor.key(Qt::Key_S);
        QVERIFY(!palette->isVisible() && editor.list().isVisible());
        QCOMPARE(dock.windowTitle(), "Pieces");
    }
};

LEDGE_SUITE(PiecesPanelTest)

}  // namespace ledge::test

#include "pieces_panel_test.moc"
