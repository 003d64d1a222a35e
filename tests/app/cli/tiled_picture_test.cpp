#include <QImage>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#include "level/level_file.h"
#include "support/suite.h"
#include "support/terrain_levels.h"

using namespace ledge;
using namespace ledge::test;

/// Tiled's own renderer is the judge of the export.
class TiledPictureTest : public QObject {
    Q_OBJECT

    bool ran(const QString& program, const QStringList& arguments) const {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path().c_str());
        process.start(program, arguments);
        return process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit &&
               process.exitCode() == 0;
    }

    QImage pictureIn(const char* name) const {
        return QImage((folder_.path() / name).c_str()).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }

    MapFolder folder_;

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty()) QSKIP("Tiled is not installed");
        writeTerrainArt(folder_);
    }

    void tiledDrawsTerrainAsLedgeDoes_data() {
        QTest::addColumn<QString>("objects");
        QTest::addColumn<int>("tick");
        const auto row = [](const char* name, const std::string& objects, int tick = 0) {
            QTest::newRow(name) << QString::fromStdString(objects) << tick;
        };
        const std::string blocks = "'material': 'art/blocks.material.json', ";
        row("built-in materials", hillTerrain("a", "'position': [0, 0], 'seed': 3") + ", " +
                                      hillTerrain("b", "'position': [160, 0], 'material': 'castle'") + ", " +
                                      hillTerrain("c", "'position': [32, 96], 'material': 'factory'"));
        row("quarters, corners and offsets",
            hillTerrain("a", blocks + "'position': [3, 7]") + ", " +
                hillTerrain("b", "'material': 'art/corners.material.json', 'position': [149, 90]"));
        row("flips and tall tiles", stampedTerrain("a", "'position': [21, 40]"));
        row("several cell sizes", hillTerrain("a", blocks + "'position': [5, 2], 'cell': [24, 24]") + ", " +
                                      hillTerrain("b", "'position': [230, 9], 'cell': [8, 12]") + ", " +
                                      stampedTerrain("c", "'position': [0, 128], 'cell': [32, 20]"));
        row("layers round a moving terrain",
            hillTerrain("a", "'position': [20, 20], 'layer': 'front', 'parent': 'b', 'material': 'castle'") + ", " +
                hillTerrain(
                    "b",
                    "'position': [10, 30], 'motion': {'kind': 'path', 'nodes': [{'at': [0, 0]}, {'at': [90, 0]}]}") +
                ", " + stampedTerrain("c", "'position': [0, 40], 'layer': 'behind'") + ", " +
                hillTerrain("d", "'position': [0, 0], 'opacity': 0"));
        for (const int tick : {9, 21, 45})
            row(qPrintable(QString("animations at tick %1").arg(tick)),
                hillTerrain("a", blocks + "'position': [0, 0]") + ", " + stampedTerrain("b", "'position': [0, 128]"),
                tick);
    }

    void tiledDrawsTerrainAsLedgeDoes() {
        QFETCH(QString, objects);
        QFETCH(int, tick);
        folder_.write("level.json", formatLevel(levelWithTerrain(objects.toStdString())));
        const QString ledge = (programFolder() / "ledge").c_str();
        QVERIFY(ran(ledge, {"render", "level.json", "--art-only", "--tick", QString::number(tick), "-o", "ledge.png"}));
        QVERIFY(ran(ledge, {"export", "level.json", "--to", "tiled", "-o", "map.tmx"}));
        QVERIFY(
            ran("tmxrasterizer", {"--no-smoothing", "--hide-layer", "Objects", "--hide-layer", "Tracks",
                                  "--advance-animations", QString::number(tick * 1000 / 60), "map.tmx", "tiled.png"}));

        const QImage expected = pictureIn("ledge.png");
        const QImage drawn = pictureIn("tiled.png").copy(expected.rect());  // Tiled makes room for the layers' offsets
        int shown = 0;
        int differing = 0;
        for (int y = 0; y < expected.height(); ++y) {
            for (int x = 0; x < expected.width(); ++x) {
                shown += qAlpha(expected.pixel(x, y)) > 0 ? 1 : 0;
                differing += expected.pixel(x, y) != drawn.pixel(x, y) ? 1 : 0;
            }
        }
        QVERIFY(shown > 3000);
        QCOMPARE(differing, 0);
    }
};

LEDGE_SUITE(TiledPictureTest)
#include "tiled_picture_test.moc"
