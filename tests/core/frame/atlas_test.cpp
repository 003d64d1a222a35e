#include <QTest>

#include "fields/files.h"
#include "frame/atlas.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class AtlasTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstVersionStillReads() {
        const Atlas atlas = parseAtlas(readFile(sourceFolder() / "tests/frozen/atlas-v1.json"), "atlas.json");
        const Atlas expected{2,
                             {{DrawingKey{~std::uint64_t{0}},
                               {120, 16},
                               true,
                               {{{0, 0, 24, 16}, 0, {2, 2, 64, 43}}, {{24, 0, 96, 16}, 1, {70, 2, 1, 43}}}},
                              {DrawingKey{7}, {8, 8}, false, {{{0, 0, 8, 8}, 1, {2, 50, 8, 8}}}}}};
        QVERIFY(atlas == expected);
        QVERIFY(parseAtlas(formatAtlas(atlas), "atlas.json") == atlas);
    }

    void aDamagedOneIsRefused_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("cause");
        const QString drawing = "'version': 1, 'pages': 1, 'drawings': [{'key': '%1', 'size': [8, 8], 'pieces': [%2]}]";
        QTest::newRow("later") << "'version': 2"
                               << "version";
        QTest::newRow("key") << drawing.arg("12x", "") << "drawings[0].key";
        QTest::newRow("long key") << drawing.arg("18446744073709551616", "") << "64-bit";
        QTest::newRow("page") << drawing.arg("1", "{'box': [0, 0, 8, 8], 'page': 1, 'crop': [0, 0, 8, 8]}") << "page 1";
        QTest::newRow("no area") << drawing.arg("1", "{'box': [0, 0, 0, 8], 'crop': [0, 0, 8, 8]}") << "box";
    }

    void aDamagedOneIsRefused() {
        QFETCH(QString, keys);
        QFETCH(QString, cause);
        const QString error =
            errorOf([&] { parseAtlas(json("{'format': 'ledge-atlas', " + keys.toStdString() + "}"), "atlas.json"); });
        QVERIFY2(error.startsWith("atlas.json") && error.contains(cause), qPrintable(error));
    }

    void onlyWhatIsPlainIsShortened() {
        const Rect large{5, 5, 1000, 500};
        QCOMPARE(shortened({.box = large}).box, (Rect{5, 5, longestPlainFigure, longestPlainFigure}));
        QCOMPARE(shortened({.box = large, .marks = {.oneWay = true}}).box, (Rect{5, 5, 1000, longestPlainFigure}));
        QCOMPARE(shortened({.box = large, .marks = {.breaks = Breaks::head}}).box, large);
        QCOMPARE(shortened({.type = ObjectType::goal, .box = large}).box, large);
    }
};

LEDGE_SUITE(AtlasTest)
#include "atlas_test.moc"
