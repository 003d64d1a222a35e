#include <QTest>
#include <ledge/ledge.h>

#include "app/cli/shell.h"
#include "app/exporting/web_pages.h"
#include "exporting/game_export.h"
#include "level/level_file.h"
#include "level/projects/project.h"
#include "player/player_window.h"
#include "view/paint/image_file.h"
#include "view/qt_conversions.h"

using namespace ledge;
using namespace ledge::test;

class GameExportTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    ShellOutcome shell(const QString& line) const { return runShell(line, scratch_.folder()); }
    PackedGame packed(const std::string& name = "Cave") const {
        Level level = loadLevel(scratch_ / "a.json");
        level.settings.name = name;
        return packLevel(level, scratch_ / "a.json");
    }

private slots:
    void initTestCase() {
        QImage red(8, 8, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save((scratch_ / "red.png").c_str()));
        const std::string level = json(
            "{'format': 'ledge-level', 'version': 2, 'bounds': [0, 0, 640, 360], 'spawn': [50, 40], 'objects': ["
            "{'id': 'wall', 'type': 'solid', 'rect': [100, 0, 540, 360], 'image': 'red.png'},"
            "{'id': 'exit', 'type': 'goal', 'rect': [0, 200, 99, 9]}]}");
        scratch_.write("a.json", level);
        scratch_.write("b.json", level);
        scratch_.write("game.json", formatProject({.name = "Ollie", .levels = {"a.json", "b.json"}}));
    }

    void commandsEndWithTheirStatusAndSayWhy_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        QTest::newRow(
            "ledge export game.json --to bundle -o g.ledge && cmp <(ledge run g.ledge --trace) <(ledge run game.json "
            "--trace) && ledge run g.ledge")
            << 0 << "\"finished\": true";
        QTest::newRow("ledge export game.json --to bundle -o /dev/stdout | cmp - g.ledge && echo same") << 0 << "same";
        QTest::newRow("ledge solve g.ledge") << 0 << "solved";
        QTest::newRow("head -c 500 g.ledge > cut.ledge; ledge run cut.ledge") << 2 << "cut.ledge: is a damaged bundle";
        QTest::newRow("cp red.png red.ledge; ledge run red.ledge") << 2 << "red.ledge: is not a Ledge bundle";
        QTest::newRow("ledge export g.ledge -o again.json") << 2 << "g.ledge: is a bundle";
        QTest::newRow("ledge export game.json --to web -o g.html && cat g.html") << 0 << "<title>Ollie</title>";
        QTest::newRow("ledge export game.json --to web -o b.json") << 2 << "b.json: is used by game.json";
        QTest::newRow("ledge export a.json --to bundle -o red.png") << 2 << "red.png: is used by a.json";
        QTest::newRow("ledge export a.json --to web -o $LEDGE_WEB_PAGE") << 2 << "page.html: is used by";
        QTest::newRow("LEDGE_WEB_PAGE=lost.html ledge export a.json --to web -o g.html") << 2 << "run ./dev web";
        QTest::newRow("LEDGE_WEB_PAGE=g.html ledge export a.json --to web -o h.html") << 2 << "has no @LEDGE_BUNDLE@";
    }

    void commandsEndWithTheirStatusAndSayWhy() {
        QFETCH(int, status);
        QFETCH(QString, said);
        const SmallWebPage page;
        const ShellOutcome outcome = shell(QTest::currentDataTag());
        QVERIFY2((outcome.output + outcome.errors).contains(said), qPrintable(outcome.output + outcome.errors));
        QCOMPARE(outcome.status, status);
    }

    void aNameStaysText() {
        const SmallWebPage page;
        const std::string name = "</title></script><!-- & @LEDGE_BUNDLE@ @LEDGE_TITLE@ é";
        GameExport(webTargetName).write(packed(name), scratch_ / "named.html", [] {});
        QVERIFY(readFile(scratch_ / "named.html")
                    .starts_with(
                        "<title>&lt;/title&gt;&lt;/script&gt;&lt;!-- &amp; @LEDGE_BUNDLE@ @LEDGE_TITLE@ é</title>["));
        QCOMPARE(Game::parse(SmallWebPage::bundleIn(scratch_ / "named.html")).name(), name);
    }

    void aPageHoldsItsPicturesOnlyInTheAtlas() {
        const SmallWebPage page;
        GameExport(webTargetName).write(packed(), scratch_ / "a.html", [] {});
        const std::string bundle = SmallWebPage::bundleIn(scratch_ / "a.html");
        QVERIFY(!parseBundle(bundle, "").files.contains("images/red.png"));

        const Game game = Game::parse(bundle);
        FrameList frames(game);
        QColor drawn;
        for (const DrawItem& item : frames.draw(game, {game.world().bounds()}))
            if (item.object == "wall" && item.kind == DrawKind::picture)
                drawn = QImage::fromData(QByteArray::fromStdString(frames.readImage(item.image)))
                            .pixelColor(toQt(item.crop.centre()).toPoint());
        QCOMPARE(drawn, QColor(Qt::red));
    }

    void cancellingAtAnyMomentLeavesTheFileAsItWas() {
        const auto file = scratch_.write("old.ledge", "an earlier export");
        int checks = 0;
        GameExport(bundleTargetName).write(packed(), scratch_ / "new.ledge", [&] { ++checks; });
        QVERIFY(checks > 1);
        for (const int last : {1, checks}) {
            int done = 0;
            const auto cancel = [&] {
                if (++done == last) throw Error("cancelled");
            };
            QCOMPARE(errorOf([&] { GameExport(bundleTargetName).write(packed(), file, cancel); }), "cancelled");
            QCOMPARE(readFile(file), "an earlier export");
        }
    }

    void thePlayerDrawsABundlesPictures() {
        const Scratch elsewhere;
        GameExport(bundleTargetName).write(packed(), elsewhere / "a.ledge", [] {});
        PlayerWindow player({.game = elsewhere / "a.ledge"});
        const QImage shown = player.grab().toImage();
        QCOMPARE(shown.pixelColor(shown.rect().center()), QColor(Qt::red));
    }

    void aDrawingInABundleReadsNoOtherFile() {
        const auto drawingOf = [](const std::string& content) {
            return json(
                "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
                "width='8' height='8'>" +
                content + "</svg>");
        };
        const std::string linked =
            drawingOf("<image width='8' height='8' xlink:href='" + (scratch_ / "red.png").string() + "'/>");
        const SharedFiles files = memoryFiles(
            {{"own.svg", drawingOf("<rect width='8' height='8'/>")}, {"linked.svg", linked}, {"linked.png", linked}});
        QVERIFY(!ImageFile(*files, "own.svg").isMissing());
        for (const char* name : {"linked.svg", "linked.png"})
            QVERIFY(ImageFile(*files, name).fault().contains("no other file"));
        QVERIFY(ImageFile(*files, scratch_ / "red.png").isMissing());
    }
};

LEDGE_SUITE(GameExportTest)
#include "game_export_test.moc"
