#include <QProcess>
#include <QTest>
#include <csignal>

#include "app/cli/shell.h"
#include "fields/files.h"
#include "fields/json.h"
#include "level/level_file.h"
#include "support/maps.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    ShellOutcome shell(const QString& line) const { return runShell(line, scratch_.folder()); }

    Scratch scratch_;

private slots:
    void initTestCase() {
        scratch_.write("level.json", readFile(sourceFolder() / "tests/frozen/level-v1.json"));
        scratch_.write("moves.json", readFile(sourceFolder() / "tests/frozen/replay-v1.json"));
        scratch_.write("pieces.json", readFile(sourceFolder() / "tests/frozen/level-v2-pieces.json"));
        // Takes the key, opens the door, goes through the portal and climbs the ladder.
        scratch_.write("climb.json", formatReplay(replayOf({{70, "right"}, {60, "right up"}, {60, "up"}})));
        scratch_.write("won.json",
                       json("{'format': 'ledge-level', 'version': 1, 'bounds': [0, 0, 99, 999], 'spawn': [50, 40],"
                            "'objects': [{'id': 'a,b', 'type': 'platform', 'position': [500, 0]},"
                            "{'id': 'exit', 'type': 'goal', 'rect': [0, 100, 99, 9]}]}"));
    }

    void endsWithItsStatusAndSaysWhy_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        QTest::newRow("ledge --help") << 0 << "export";
        QTest::newRow("ledge --version") << 0 << "ledge ";
        QTest::newRow("ledge run --help") << 0 << "--replay FILE";
        QTest::newRow("ledge") << 2 << "a command is needed";
        QTest::newRow("ledge frolic") << 2 << "no command \"frolic\"";
        QTest::newRow("ledge run absent.json") << 2 << "absent.json: cannot be read";
        QTest::newRow("ledge run level.json --ticks 1e3") << 2 << "--ticks: must be a whole number";
        QTest::newRow("ledge run level.json --watch lift,ghost") << 2 << "no object \"ghost\"";
        QTest::newRow("ledge run level.json --ticks 010") << 0 << "\"tick\": 10,";
        QTest::newRow("ledge run level.json --replay moves.json") << 0 << "\"tick\": 120,";
        QTest::newRow("ledge run level.json --ticks 5 --expect finished") << 1 << "no goal by tick 5";
        QTest::newRow("ledge run won.json --expect finished --watch a,b") << 0 << "\"a,b\"";
        QTest::newRow("ledge run /dev/stdin --ticks 0 < level.json") << 0 << "\"tick\": 0,";
        QTest::newRow("ledge export level.json -o ./level.json") << 2 << "is an input";
        QTest::newRow("ledge import m.tmx -o m.json --level-version 3") << 2 << "must be 1|2";
        QTest::newRow(
            "ledge export won.json --to tiled -o m.tmx && ledge import m.tmx -o m.json --level-version 2 && cat m.json")
            << 0 << "\"version\": 2";
        QTest::newRow("ledge check won.json") << 0 << "won.json: warning: object \"a,b\": lies wholly outside";
        QTest::newRow("ledge check absent.json won.json") << 2 << "absent.json: cannot be read";
        QTest::newRow("ledge solve won.json --seconds 0") << 1 << "\"reason\": \"stopped\"";
        QTest::newRow("ledge solve won.json -o way.json && ledge run won.json --replay way.json")
            << 0 << "\"finished\": true";
        QTest::newRow("ledge solve won.json -o won.json") << 2 << "is an input";
        QTest::newRow("ledge export level.json -o out.json --to flash") << 2 << "flash";
        QTest::newRow("ledge export level.json -o out.json")
            << 0 << "warning: level.json: the image \"sky.png\" is missing";
        QTest::newRow("echo first > log; ledge export won.json -o /dev/stdout >> log; head -2 log") << 0 << "first\n{";
        QTest::newRow("ledge fmt level.json | cmp - level.json && echo same") << 0 << "same";
        QTest::newRow("ledge fmt won.json > /dev/full") << 2 << "standard output cannot be written";
    }

    void endsWithItsStatusAndSaysWhy() {
        QFETCH(int, status);
        QFETCH(QString, said);
        const ShellOutcome outcome = shell(QTest::currentDataTag());
        QVERIFY2((outcome.output + outcome.errors).contains(said), qPrintable(outcome.output + outcome.errors));
        QCOMPARE(outcome.status, status);
    }

    void aTraceHasEveryTickAndEndsAsARunDoes() {
        const QString run = "ledge run level.json --replay moves.json --watch all";
        const QStringList lines = shell(run + " --trace").output.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 121);
        QCOMPARE(lines.back() + '\n', shell(run).output);
        QCOMPARE(parseJson(lines.back().toStdString(), "").find("objects")->members().size(), 9U);
    }

    void aTraceTellsOfEveryPiece() {
        const QString trace = shell("ledge run pieces.json --replay climb.json --watch all --trace").output;
        for (const char* said :
             {R"({"type": "collected", "object": "key"})", R"("counters": {"key": 1})",
              R"({"type": "unlocked", "object": "door"})", R"({"type": "teleported", "object": "way-in"})",
              R"("state": "climbing", "on": "ladder")"})
            QVERIFY2(trace.contains(said), said);

        const Value first = parseJson(trace.section('\n', 0, 0).toStdString(), "");
        QStringList watched;
        for (const Member& object : first.find("objects")->members()) watched << QString::fromStdString(object.key);
        QCOMPARE(watched.join(' '), "brick counterpan crust door gate key pan plank slime urchin");
    }

    void exportsOfEveryPiecePlayTheSame() {
        const auto traceOf = [&](const QString& level) {
            return shell("ledge run " + level + " --replay climb.json --watch all --trace").output;
        };
        const ShellOutcome exported = shell(
            "ledge export pieces.json -o runtime.json && ledge export pieces.json -o pieces.tmx --to tiled && "
            "ledge import pieces.tmx -o tiled.json && ledge render runtime.json -o pieces.png --tick 9");
        QVERIFY2(exported.status == 0 && !exported.errors.contains("warning"), qPrintable(exported.errors));
        const QString trace = traceOf("pieces.json");
        QCOMPARE(trace.count('\n'), 191);
        for (const char* level : {"runtime.json", "tiled.json"}) {
            QCOMPARE(traceOf(level), trace);
            QCOMPARE(loadLevel(scratch_ / level).objects.size(), loadLevel(scratch_ / "pieces.json").objects.size());
        }
    }

    void checkDecodesImages_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("isReadable");
        const QByteArray png = QByteArray::fromStdString(blankPng(16, 16));
        const QByteArray svg = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><text>a</text></svg>";
        QTest::newRow("whole.png") << png << true;
        QTest::newRow("misnamed.jpg") << png << true;
        QTest::newRow("whole.svg") << svg << true;
        QTest::newRow("empty.png") << QByteArray() << false;
        QTest::newRow("header.png") << png.left(40) << false;
        QTest::newRow("cut.svg") << svg.left(30) << false;
    }

    void checkDecodesImages() {
        QFETCH(QByteArray, bytes);
        QFETCH(bool, isReadable);
        Level level = sceneOf({ground(), {"exit", Rect{90, -9, 9, 9}, Goal{}}});
        level.objects[0].look.image = QTest::currentDataTag();
        scratch_.write("art/level.json", formatLevel(level));
        scratch_.write("art/" + level.objects[0].look.image, bytes.toStdString());
        const ShellOutcome outcome = shell("env -u QT_QPA_PLATFORM -u DISPLAY ledge check art/level.json --json");
        QCOMPARE(outcome.status, 0);
        const Value report = parseJson(outcome.output.toStdString(), "");
        const Items& problems = report.find("problems")->items();
        QCOMPARE(problems.size(), isReadable ? 0U : 1U);
        for (const Value& problem : problems) QCOMPARE(problem.find("code")->text(), "unreadable-image");
    }

    void aTerrainWithNoMaterialIsDrawnCheckedAndKept() {
        scratch_.write("land.json",
                       json("{'format': 'ledge-level', 'version': 2, 'bounds': [0, 0, 99, 99], 'spawn': [8, 64],"
                            "'objects': [{'id': 'land', 'type': 'terrain', 'position': [0, 64],"
                            "'material': 'gone.material.json', 'rows': ['##']}]}"));
        const ShellOutcome drawn = shell("ledge render land.json -o land.png --art-only");
        QCOMPARE(drawn.status, 0);
        QVERIFY2(drawn.errors.contains("the material \"gone.material.json\" cannot be found"),
                 qPrintable(drawn.errors));
        QVERIFY(shell("ledge check land.json").output.contains("[bad-material]"));
        QVERIFY(shell("ledge fmt land.json && cat land.json").output.contains("gone.material.json"));
    }

    void aClosedPipeEndsItQuietly() {
        const ShellOutcome outcome =
            shell("env --default-signal=PIPE ledge run level.json --trace --ticks 1000000000000 | head -1");
        QCOMPARE(outcome.status, 128 + SIGPIPE);
        QCOMPARE(outcome.errors, "");
    }

    void aFullDiskLeavesTheOldOutput() {
        scratch_.write("full/out.json", "old");
        const ShellOutcome outcome = shell("ulimit -f 1; ledge export level.json -o full/out.json");
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.errors.contains("full/out.json: cannot be written"));
        QCOMPARE(shell("ls -A full; cat full/out.json").output, "out.json\nold");
    }

    void noCommandReplacesAFileThatItsInputUses_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("file");
        const auto add = [](const char* command, const QStringList& files) {
            for (const QString& file : files)
                QTest::addRow("%s %s", command, qPrintable(file)) << QString(command) << file;
        };
        const QStringList used = {"hero.json", "link.json", "skin.png", "map.tmx", "set.tsx", "tiles.png"};
        add("ledge export level.json -o", used);
        for (const char* command : {"ledge export level.json --to baked -o", "ledge export level.json --to tiled -o",
                                    "ledge solve level.json -o"})
            add(command, {"hero.json", "map.tmx"});
        add("ledge render level.json --replay moves.json -o", {"skin.png", "moves.json"});
        add("ledge import map.tmx --rules rules.json -o", {"set.tsx", "tiles.png", "sky.png", "rules.json"});
        add("ledge-play level.json --replay moves.json --record", {"hero.json", "skin.png", "map.tmx", "moves.json"});
    }

    void noCommandReplacesAFileThatItsInputUses() {
        QFETCH(QString, command);
        QFETCH(QString, file);
        scratch_.write(
            "uses/level.json",
            json("{'format': 'ledge-level', 'version': 1, 'bounds': [0, 0, 99, 99], 'spawn': [50, 40],"
                 "'hero': 'Hero.json', 'editor': {'import': {'map': 'map.tmx'}},"
                 "'objects': [{'id': 'exit', 'type': 'goal', 'rect': [0, 50, 99, 9], 'image': 'skin.png'}]}"));
        scratch_.write("uses/hero.json", "{}");
        scratch_.write("uses/rules.json", json("{'format': 'ledge-rules'}"));
        scratch_.write("uses/moves.json", readFile(scratch_ / "moves.json"));
        for (const char* image : {"uses/skin.png", "uses/tiles.png", "uses/sky.png"})
            scratch_.write(image, blankPng(16, 16));
        scratch_.write("uses/set.tsx", "<tileset tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>");
        scratch_.write(
            "uses/map.tmx",
            tmxMap(1, 1,
                   "<tileset firstgid='5' source='set.tsx'/><imagelayer><image source='sky.png'/></imagelayer>" +
                       tmxLayer("Ground", {"5"})));
        shell("ln -sf hero.json uses/link.json");

        const std::string before = readFile(scratch_ / "uses" / file.toStdString());
        const ShellOutcome outcome = shell("cd uses; " + command + ' ' + file);
        QVERIFY2(outcome.errors.contains(file + ": is used by"), qPrintable(outcome.errors));
        QCOMPARE(outcome.status, 2);
        QCOMPARE(readFile(scratch_ / "uses" / file.toStdString()), before);
    }
};

LEDGE_SUITE(CommandLineTest)
#include "command_line_test.moc"
