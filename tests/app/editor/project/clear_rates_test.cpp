#include <QSettings>
#include <QTest>

#include "app/editor/project/project_fixture.h"
#include "editor/project/difficulty_curve.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class ClearRatesTest : public QObject, private ProjectFixture {
    Q_OBJECT

    static QString ratesIn(ProjectDriver& game) { return game.rows(LevelRows::clearRateRole); }

private slots:
    void cleanup() { QSettings().clear(); }

    void aLevelThatCannotBePlayedAloneHasNoRate() {
        ProjectDriver game;
        Playtester::of(game.editor.workspace()).setPaused(false);
        game.files.write("a.json", smallLevel("", key));
        game.files.write("b.json", smallLevel("'arrive': 'floor'", door));
        game.files.write("c.json", smallLevel());
        game.files.write("d.json", smallLevel("", wall));
        game.open({"a.json", "b.json", "c.json", "d.json"}, "'keep': ['key']");
        QTRY_COMPARE_WITH_TIMEOUT(ratesIn(game), "100% clear | no rate alone | 100% clear alone | ", patience);
        QVERIFY(game.rows(Qt::ToolTipRole).contains("plays a level alone"));

        auto& curve = game.editor.find<DifficultyCurve>();
        QTest::mouseClick(&curve, Qt::LeftButton, {}, {curve.width() - 20, curve.height() - 20});
        QCOMPARE(game.currentFile(), "d.json");
    }

    void anEditDropsARateAndChecksThatAreOffBringNoNewOne() {
        ProjectDriver game;
        Playtester::of(game.editor.workspace()).setPaused(false);
        openThree(game);
        QTRY_COMPARE_WITH_TIMEOUT(ratesIn(game), "100% clear | 100% clear | 100% clear", patience);
        game.editor.action("Check After Each Edit").trigger();
        QVERIFY(!game.editor.document().apply({"Put", {{"pebble", Rect{0, 0, 5, 5}, Solid{}}}}));
        QCOMPARE(ratesIn(game), " | 100% clear | 100% clear");
        QTRY_COMPARE_WITH_TIMEOUT(game.verdicts(), "Beatable | Beatable | Beatable", patience);
        QVERIFY(game.rows(Qt::ToolTipRole).contains("is off"));

        // The earlier rate is kept by fingerprint, so it needs no playtest.
        undo(game);
        QTRY_COMPARE_WITH_TIMEOUT(ratesIn(game), "100% clear | 100% clear | 100% clear", patience);
    }
};

LEDGE_SUITE(ClearRatesTest)
#include "clear_rates_test.moc"
