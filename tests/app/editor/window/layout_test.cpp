#include <QDockWidget>
#include <QSettings>
#include <QTest>
#include <QToolButton>

#include "app/editor/editor_driver.h"
#include "editor/files/samples.h"
#include "support/suite.h"

namespace ledge::test {
namespace {

void resizeWindow(EditorDriver& editor, QSize size) {
    editor.window().resize(size);
    editor.settle();
    editor.settle();
}

double shareOfCanvas(EditorDriver& editor) {
    editor.settle();
    const auto areaOf = [](const QWidget& widget) { return static_cast<double>(widget.width()) * widget.height(); };
    return areaOf(*editor.canvas().viewport()) / areaOf(editor.window());
}

}  // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void theCanvasHasMostOfTheWindowWithEveryTool() {
        EditorDriver editor;
        resizeWindow(editor, {1600, 900});
        editor.action("Reset Layout").trigger();
        QVERIFY(editor.window().openLevel().openSample(findSamples().at(0).file));
        for (QAction* tool : editor.canvasEditor().toolbox().actions()) {
            tool->trigger();
            QVERIFY2(shareOfCanvas(editor) >= 0.65, qPrintable(tool->text()));
        }
        editor.key(Qt::Key_D);
        QCOMPARE(editor.find<QDockWidget>("dock.pieces").windowTitle(), "Paint");
        QVERIFY(shareOfCanvas(editor) >= 0.65);
        editor.key(Qt::Key_S);
        editor.key(Qt::Key_A, Qt::ControlModifier);  // as many lanes as the timeline makes room for
        QVERIFY(shareOfCanvas(editor) >= 0.6);
        QCOMPARE(editor.window().size(), QSize(1600, 900));
    }

    void theProblemsOpenAboveTheTimelineAndGiveTheirRoomBack() {
        EditorDriver editor;
        const int height = editor.canvas().height();
        const auto& problems = editor.find<QDockWidget>("dock.problems");
        QVERIFY(!problems.isVisible());
        editor.action("Problems").trigger();
        QTRY_VERIFY(editor.canvas().height() < height && editor.canvas().height() > height / 2);
        QVERIFY(problems.geometry().bottom() < editor.find<QDockWidget>("dock.timeline").y());
        editor.action("Problems").trigger();
        QTRY_COMPARE(editor.canvas().height(), height);
    }

    void aLayoutFromAnOlderReleaseIsPassedOver() {
        QMainWindow old;
        for (const char* name : {"dock.objects", "dock.problems"}) {
            auto* dock = new QDockWidget(&old);
            dock->setObjectName(name);
            old.addDockWidget(Qt::LeftDockWidgetArea, dock);
        }
        QSettings().setValue("window/panels", old.saveState());
        EditorDriver editor;
        QCOMPARE(editor.window().dockWidgetArea(&editor.find<QDockWidget>("dock.objects")), Qt::RightDockWidgetArea);
        resizeWindow(editor, {1600, 900});
        QVERIFY(shareOfCanvas(editor) >= 0.65);
    }

    void layoutIsRememberedAndResets() {
        {
            EditorDriver editor;
            editor.action("Objects").trigger();
            QVERIFY(editor.window().close());
        }
        EditorDriver later;
        QVERIFY(!later.find<QDockWidget>("dock.objects").isVisible());
        later.action("Reset Layout").trigger();
        QVERIFY(later.find<QDockWidget>("dock.objects").isVisible());
    }

    void everyToolIsAtHandOnASmallScreen_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("1280 x 720") << QSize(1280, 720);
        QTest::newRow("1920 x 1080 at 200%, under a title bar") << QSize(960, 500);
        QTest::newRow("too narrow for one row") << QSize(860, 500);
    }

    void everyToolIsAtHandOnASmallScreen() {
        QFETCH(QSize, size);
        EditorDriver editor;
        resizeWindow(editor, size);
        editor.action("Reset Layout").trigger();
        editor.settle();
        QCOMPARE(editor.window().size(), size);
        QVERIFY(editor.find<QDockWidget>("dock.pieces").height() >
                0.7 * editor.find<QDockWidget>("dock.inspector").height());
        QList<QAction*> inTopRow;
        for (const QToolButton* button : editor.window().menuWidget()->findChildren<QToolButton*>())
            if (editor.window().childAt(button->mapTo(&editor.window(), button->rect().center())) == button)
                inTopRow.append(button->defaultAction());
        for (QAction* tool : editor.canvasEditor().toolbox().actions()) {
            if (tool->isSeparator()) continue;
            const bool isPiece = !tool->data().toString().isEmpty();
            QVERIFY2(inTopRow.contains(tool) != isPiece, qPrintable(tool->text()));
            QVERIFY2(!tool->icon().pixmap(24).isNull(), qPrintable(tool->text()));
        }
        QVERIFY(inTopRow.contains(editor.find<QToolButton>("playButton").defaultAction()));
        QCOMPARE(editor.window().menus().width(), editor.window().menus().sizeHint().width());
    }
};

LEDGE_SUITE(LayoutTest)

}  // namespace ledge::test

#include "layout_test.moc"
