#include <QTest>

#include "app/editor/editor_driver.h"
#include "editor/commands/reshape.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class PendulumToolTest : public QObject {
    Q_OBJECT

    static Pendulum drawn(EditorDriver& editor) {
        const Object* object = editor.document().find(editor.selection().ids().front());
        return *motionAs<Pendulum>(*object);
    }

private slots:
    void aClickHangsTheDefault() {
        EditorDriver editor;
        editor.key(Qt::Key_U);
        editor.click({480, 160});
        QCOMPARE(drawn(editor), Pendulum());
    }

    void aDragSetsItsEndAndHandlesChangeIt() {
        EditorDriver editor;
        editor.key(Qt::Key_U);
        editor.drag({480, 160}, {576, 288});
        QCOMPARE(drawn(editor), (Pendulum{.length = 160, .swing = 37, .phase = 0.5}));

        editor.key(Qt::Key_S);
        editor.drag({384, 288}, {320, 160}, Qt::ShiftModifier);
        editor.drag({480, 320}, {480, 384});
        QCOMPARE(drawn(editor), (Pendulum{.length = 224, .swing = 90, .phase = 0.5}));
    }
};

LEDGE_SUITE(PendulumToolTest)
#include "pendulum_tool_test.moc"
