#include <QRegularExpression>
#include <QTest>

#include "app/cli/shell.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class ProjectCommandsTest : public QObject {
    Q_OBJECT

    void writeRoom(const char* name, const std::string& objects, const std::string& ofGoal = {}) const {
        scratch_.write(name,
                       json("{'format': 'ledge-level', 'version': 2, 'bounds': [-99, -200, 300, 250], 'spawn': [0, 0],"
                            "'objects': [{'id': 'floor', 'type': 'solid', 'rect': [-99, 0, 300, 50]}," +
                            objects + "{'id': 'exit', 'type': 'goal', 'rect': [99, -200, 9, 200]" + ofGoal + "}]}"));
    }

    void writeProject(const char* name, const std::string& rest) const {
        scratch_.write(name, json("{'format': 'ledge-project', 'version': 1, " + rest + "}"));
    }

    void writePrefab(const char* name, const std::string& objects) const {
        scratch_.write(name, json("{'format': 'ledge-prefab', 'version': 1, 'objects': [" + objects + "]}"));
    }

    Scratch scratch_;

private slots:
    void initTestCase() {
        writeRoom("field.json", "{'id': 'key', 'type': 'pickup', 'rect': [-60, -9, 9, 9], 'counter': 'key'},");
        writeRoom("in/vault.json", "{'id': 'door', 'type': 'solid', 'rect': [50, -200, 9, 200], 'lock': 'key'},");
        writeRoom("lost.json", "", ", 'to': 'nowhere.json'");
        writeRoom("astray.json", "", ", 'to': 'field.json', 'arrive': 'porch'");
        scratch_.write("torn.json", "{");
        writeProject("game.json", "'levels': ['field.json', 'in/vault.json'], 'keep': ['key']");
        writeProject("unkept.json", "'levels': ['field.json', 'in/vault.json'], 'colour': 1");
        writeProject("keyless.json", "'levels': ['in/vault.json'], 'keep': ['key']");
        writeProject("broken.json", "'levels': ['lost.json', 'astray.json', 'field.json', 'absent.json', 'torn.json']");
        writePrefab("sign.json",
                    "{'id': 'sign', 'type': 'solid', 'rect': [0, 0, 9, 9], 'parent': 'far', 'lock': 'key'}");
        writePrefab("faulty.json",
                    "{'id': 'a', 'type': 'solid', 'rect': [0, 0, -9, 9]},"
                    "{'id': 'b', 'type': 'solid', 'rect': [0, 0, 9, 9], 'image': 'lost.png'},"
                    "{'id': 'c', 'type': 'prefab', 'source': 'faulty.json', 'position': [0, 0]}");
    }

    void endsWithItsStatusAndSaysWhy_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");  // a regular expression
        const auto row = [](const char* line, int status, const char* said) { QTest::newRow(line) << status << said; };
        row("ledge solve game.json -o way.json && ledge run game.json --replay way.json --expect finished --watch "
            "key,door",
            0, "route.*\n.*door.: \\{.*finished.: true");
        row("ledge solve unkept.json", 1, "unreachable.*level.: .in/vault.json.*floor");
        row("ledge solve game.json --seconds 0", 1, "stopped.*field.json");
        row("ledge solve game.json -o in/vault.json", 2, "is used by game.json");
        row("ledge run game.json --ticks 5 --expect finished", 1, "not finished by tick 5; the hero is in field.json");
        row("ledge run game.json --watch ghost", 2, "no object .ghost");
        row("ledge run broken.json", 2, "absent.json");

        row("ledge check game.json sign.json", 0, "^$");
        row("ledge check unkept.json", 0, "^unkept.json: .*colour.*\nin/vault.json: .*unknown-counter");
        row("ledge check keyless.json", 0, "unknown-counter");
        row("ledge check broken.json", 1,
            "^broken.json: .*absent.*\nlost.json: .*nowhere.*\nastray.json: .*porch.*\ntorn.json: ");
        row("ledge check faulty.json", 1, "object .a.: .*invalid.*\n.*object .c.: .*invalid.*\n.*missing-image");

        row("ledge fmt game.json > a.json && ledge fmt a.json | cmp - a.json && cat a.json", 0, "ledge-project");
        row("ledge fmt sign.json > b.json && ledge fmt b.json | cmp - b.json && cat b.json", 0, "ledge-prefab");

        row("ledge export game.json -o out/ && ledge solve out/game.json", 0, "solved");
        row("ledge export game.json -o .", 2, "is used by game.json");
        row("ledge export game.json -o field.json", 2, "field.json: cannot be made a folder");

        row("ledge run sign.json", 2, "sign.json: .*a prefab, but .run. takes a level or a project");
        row("ledge render game.json -o game.png", 2, "game.json: .*a project, but .render. takes a level;");
    }

    void endsWithItsStatusAndSaysWhy() {
        QFETCH(int, status);
        QFETCH(QString, said);
        const ShellOutcome outcome = runShell(QTest::currentDataTag(), scratch_.folder());
        const QString all = outcome.output + outcome.errors;
        QVERIFY2(all.contains(QRegularExpression(said)), qPrintable(all));
        QCOMPARE(outcome.status, status);
    }
};

LEDGE_SUITE(ProjectCommandsTest)
#include "project_commands_test.moc"
