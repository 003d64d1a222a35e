#include <QTest>
#include <algorithm>
#include <limits>

#include "app/view/atlas/plain_drawer.h"
#include "level/level_file.h"
#include "level/replay.h"
#include "support/random_levels.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "support/terrain_levels.h"
#include "view/paint/scene_painter.h"

using namespace ledge;
using namespace ledge::test;

/// The flat list of a bundle, drawn plainly, against the painter of `ledge render` and the player. With
/// LEDGE_PICTURES set to a folder, each pair is saved there side by side.
class FlatPictureTest : public QObject {
    Q_OBJECT

    static constexpr int block = 8;  // device px

    /// The largest difference of a channel in each block's average, which forgives an edge that is half a px off.
    static std::vector<int> differences(const QImage& a, const QImage& b) {
        const auto averaged = [](const QImage& image) {
            return image.scaled(image.size() / block, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage first = averaged(a);
        const QImage second = averaged(b);
        std::vector<int> found;
        for (qsizetype i = 0; i < first.sizeInBytes(); ++i) {
            if (i % 4 == 0) found.push_back(0);
            found.back() = std::max(found.back(), std::abs(first.constBits()[i] - second.constBits()[i]));
        }
        return found;
    }

    static void keepPair(const QImage& painted, const QImage& flat, std::int64_t tick) {
        const QString folder = qEnvironmentVariable("LEDGE_PICTURES");
        if (folder.isEmpty()) return;
        QImage pair = painted.copy(0, 0, 2 * painted.width(), painted.height());
        QPainter(&pair).drawImage(painted.width(), 0, flat);
        pair.save(QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag()).arg(tick));
    }

    /// At the start and at two later ticks, between ticks, each at another scale. `mostOff` is the share of blocks
    /// that may differ visibly.
    static void compare(const Level& level, const std::filesystem::path& file, const Replay& replay,
                        double mostOff = 0.01) {
        AtlasGame flat(level, file);
        ImageCache images(file.parent_path());
        ScenePainter scene(images);
        Frame frame = frameAt(level);
        frame.share = 0.4;
        for (const auto& [tick, scale] :
             {std::pair<std::int64_t, double>(0, 1), {replay.ticks() / 3, 2}, {replay.ticks() * 2 / 3, 1.5}}) {
            while (frame.after.tick < tick) {
                flat.game.step(replay.at(frame.after.tick));
                frame.before = frame.after;
                sim::step(frame.world, frame.after, replay.at(frame.after.tick));
            }
            const FrameView view{FollowCamera().follow(flat.game, frame.share, scale), frame.share, scale};
            const QImage painted = shot(view.area, scale, [&](QPainter& painter) {
                scene.paint(painter, frame, view.area, view.area.centre(),
                            {.crowd = std::numeric_limits<std::ptrdiff_t>::max()});
            });
            QImage drawn = flat.draw(view);
            keepPair(painted, drawn, tick);

            // A caption's letters depend on the font, and so does the width of its plate.
            QPainter over(&drawn);
            for (const DrawItem& item : flat.frames.draw(flat.game, view)) {
                if (item.kind != DrawKind::text) continue;
                const Rect line = rectAround(item.box.centre() - view.area.topLeft(), {item.box.width * 0.6, 0});
                const QRect area =
                    QTransform::fromScale(scale, scale).mapRect(toQt(grown(line, 2 * item.textSize))).toRect();
                over.drawImage(area, painted, area);
            }
            over.end();

            const std::vector<int> found = differences(painted, drawn);
            const int worst = std::ranges::max(found);
            const auto off = std::ranges::count_if(found, [](int difference) { return difference > 16; });
            QVERIFY2(worst <= 64 && static_cast<double>(off) <= mostOff * static_cast<double>(found.size()),
                     qPrintable(QString("at tick %1, %2 of %3 blocks differ, the worst by %4")
                                    .arg(tick)
                                    .arg(off)
                                    .arg(found.size())
                                    .arg(worst)));
        }
    }

    MapFolder folder_;

private slots:
    void initTestCase() {
        writeTerrainArt(folder_);
        QImage arrow(24, 16, QImage::Format_RGB32);
        arrow.fill(Qt::magenta);
        QPainter painter(&arrow);
        painter.fillRect(0, 0, 16, 6, Qt::yellow);
        painter.fillRect(0, 6, 6, 10, Qt::blue);
        painter.end();
        for (const char* name : {"arrow.png", "arrow.bmp"}) QVERIFY(arrow.save(fromPath(folder_.path() / name)));
        folder_.write("disc.svg",
                      "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='20'><rect width='20' height='20' "
                      "fill='#e84'/><circle cx='30' cy='10' r='9' fill='#4ae'/></svg>");
        for (const std::string fit : {"stand", "stretch", "tile"})
            folder_.write(fit + ".json",
                          json("{'format': 'ledge-sprite', 'version': 1, 'image': 'arrow.png', 'imageSize': "
                               "[24, 16], 'frameSize': [12, 16], 'transparentColor': '#ff00ff', 'fit': '" +
                               fit + "'}"));
    }

    void samples_data() {
        QTest::addColumn<QString>("level");
        for (const auto& entry : std::filesystem::directory_iterator(sourceFolder() / "samples")) {
            const std::string name = entry.path().filename().string();
            if (exists(entry.path() / (name + ".replay.json")))
                QTest::newRow(name.c_str()) << fromPath(entry.path() / (name + ".json"));
        }
    }

    void samples() {
        QFETCH(QString, level);
        const std::filesystem::path file = toPath(level);
        compare(loadLevel(file), file, loadReplay(toPath(level).replace_extension(".replay.json")));
    }

    void everyRoleAndMotion_data() {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 1; seed <= 4; ++seed) QTest::addRow("random-%u", seed) << seed;
    }

    void everyRoleAndMotion() {
        QFETCH(unsigned, seed);
        Level level = randomLevel(seed, 40);
        level.settings.view = {640, 480};
        // These are crowded with outlines, which the painter rounds to whole device px and an atlas cannot.
        compare(level, folder_.path() / "level.json", randomReplay(seed, 150, level.settings.tickRate), 0.04);
    }

    void art_data() {
        QTest::addColumn<QString>("objects");
        const auto row = [](const char* name, const std::string& objects) {
            QTest::newRow(name) << toQString(objects);
        };
        const std::string hub =
            "{'id': 'hub', 'type': 'platform', 'position': [160, 90], 'size': [10, 10], 'spin': 50}, ";
        row("terrain", hillTerrain("hill", "'position': [0, 0], 'material': 'art/blocks.material.json'") + ", " +
                           stampedTerrain("stamps", "'position': [0, 128], 'color': '#ffc080'"));
        row("turning-terrain", hub + hillTerrain("hill", "'position': [40, 40], 'parent': 'hub'"));
        row("images",
            "{'id': 'a', 'type': 'solid', 'rect': [8, 8, 60, 40], 'image': 'arrow.bmp', 'imageFlipX': true},"
            "{'id': 'b', 'type': 'solid', 'rect': [80, 8, 60, 40], 'image': 'disc.svg', 'imageFit': 'stretch'},"
            "{'id': 'c', 'type': 'solid', 'rect': [150, 8, 60, 40], 'image': 'disc.svg', 'imageCrop': [20, 0, 20, 20]},"
            "{'id': 'd', 'type': 'solid', 'polygon': [[8, 120], [90, 60], [120, 120]], 'image': 'arrow.png'},"
            "{'id': 'e', 'type': 'platform', 'position': [170, 80], 'size': [60, 30], 'image': 'arrow.png', "
            "'spin': 50},"
            "{'id': 'f', 'type': 'marker', 'rect': [240, 20, 20, 20], 'image': 'arrow.png', 'imageFit': 'stretch', "
            "'imageFrame': [-10, 0, 72, 48], 'imageAngle': 30, 'imageFlipY': true},"
            "{'id': 'g', 'type': 'solid', 'rect': [230, 110, 64, 48], 'image': 'lost.png'}");
        row("sprites",
            "{'id': 'a', 'type': 'enemy', 'rect': [8, 8, 30, 30], 'sprite': 'stand.json'},"
            "{'id': 'b', 'type': 'solid', 'rect': [60, 8, 48, 64], 'sprite': 'stretch.json', 'imageFlipX': true},"
            "{'id': 'c', 'type': 'solid', 'rect': [130, 8, 66, 40], 'sprite': 'tile.json'},"
            "{'id': 'd', 'type': 'solid', 'polygon': [[8, 170], [90, 90], [160, 170]], 'sprite': 'tile.json'}");
    }

    void art() {
        QFETCH(QString, objects);
        Level level = levelWithTerrain(objects.toStdString());
        level.settings.view = level.settings.bounds.size();
        level.settings.hero.sprite = SharedText("stand.json");
        std::vector<Cell> flips(8);
        for (Cell each = 0; each < 8; ++each) flips[each] = each << 29 | 1;
        level.settings.art = std::make_shared<const Art>(
            Art{.background = "#9cf",
                .tiles = {{"arrow.png", {0, 0, 24, 16}, {}, {}, "#ff00ff"}},
                .layers = {{"far", Backdrop{"disc.svg", true, true, "", 2}, {3, 5}, {0.5, 0.25}, 0.3},
                           {.name = "near",
                            .content = TileGrid{{32, 32}, {{1, 5, 8, flips}}},
                            .tint = "#c0ffc0",
                            .inFront = true}}});
        compare(level, folder_.path() / "level.json", randomReplay(1, 50, level.settings.tickRate));
    }
};

LEDGE_SUITE(FlatPictureTest)
#include "flat_picture_test.moc"
