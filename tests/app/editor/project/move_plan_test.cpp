#include <QTest>

#include "app/editor/project/project_driver.h"
#include "editor/project/move_plan.h"
#include "fields/files.h"
#include "level/level_file.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class MovePlanTest : public QObject {
    Q_OBJECT

    static std::string prefabOf(const std::string& objects) {
        return json("{'format': 'ledge-prefab', 'version': 1, 'objects': [" + objects + "]}");
    }

    static std::string linksIn(const std::filesystem::path& file) {
        std::string links;
        for (const Object& object : loadLevel(file).objects)
            if (const auto* goal = std::get_if<Goal>(&object.role)) links += object.id + '>' + goal->to + ' ';
        return links;
    }

private slots:
    void mendsGoalsPatchesAndPrefabsAtEveryDepth() {
        const Scratch files;
        files.write("parts/inner/door.prefab.json",
                    prefabOf("{'id': 'way', 'type': 'goal', 'rect': [0, 0, 9, 9], 'to': '../../b.json'}"));
        files.write("parts/hall.prefab.json",
                    prefabOf("{'id': 'p', 'type': 'prefab', 'source': 'inner/door.prefab.json', 'position': [0, 0]}, "
                             "{'id': 'q', 'type': 'prefab', 'source': 'inner/door.prefab.json', 'position': [0, 0]}, "
                             "{'id': 'r', 'type': 'goal', 'rect': [0, 0, 9, 9]}"));
        files.write(
            "a.json",
            smallLevel("'to': './B.json'",
                       "{'id': 'h', 'type': 'prefab', 'source': 'parts/hall.prefab.json', 'position': [0, 0], "
                       "'set': {'q': {'set': {'way': {'to': '../inner/../../b.json'}}}, 'r': {'to': '../b.json'}}}"));
        files.write("b.json", smallLevel("'to': 'a.json'",
                                         "{'id': 'again', 'type': 'goal', 'rect': [0, 0, 9, 9], 'to': 'b.json'}"));
        const std::string bystander = smallLevel("'to': 'a.json'");
        files.write("c.json", bystander);

        carryOut(planMove(files / "b.json", files / "caves/deep.json",
                          {files / "a.json", files / "b.json", files / "c.json"}),
                 [] {});

        QCOMPARE(linksIn(files / "a.json"),
                 "goal>caves/deep.json h/p/way>caves/deep.json h/q/way>caves/deep.json h/r>caves/deep.json ");
        QCOMPARE(linksIn(files / "caves/deep.json"), "goal>../a.json again>deep.json ");
        QCOMPARE(readFile(files / "c.json"), bystander);
    }

    void aFailedWritePutsEverythingBack() {
        const Scratch files;
        const std::string linking = "\xEF\xBB\xBF" + smallLevel("'to': 'b.json'") + "\r\n";
        files.write("a.json", linking);
        files.write("b.json", smallLevel());
        files.write("c.json", linking);
        const MovePlan plan = planMove(files / "b.json", files / "d.json", {files / "a.json", files / "c.json"});
        QCOMPARE(plan.rewrites.size(), 2U);

        QCOMPARE(errorOf([&] { carryOut(plan, [] { throw Error("the disk is full"); }); }), "the disk is full");
        QCOMPARE(files.listing(), "a.json b.json c.json");
        QCOMPARE(readFile(files / "a.json"), linking);
        QCOMPARE(readFile(files / "c.json"), linking);

        files.write("c.json", smallLevel());
        QVERIFY(errorOf([&] { carryOut(plan, [] {}); }).endsWith("c.json: has just changed"));
        QCOMPARE(files.listing(), "a.json b.json c.json");
        QCOMPARE(readFile(files / "a.json"), linking);
        QCOMPARE(readFile(files / "c.json"), smallLevel());
    }

    void neverReplacesAFile() {
        const Scratch files;
        files.write("a.json", smallLevel());
        files.write("b.json", "mine");
        QVERIFY(errorOf([&] {
                    carryOut(planMove(files / "a.json", files / "b.json", {}), [] {});
                }).endsWith("is there already"));
        QCOMPARE(readFile(files / "b.json"), "mine");
    }

    void brokenFilesAreNamedAndLeftAlone() {
        const Scratch files;
        files.write("a.json", "{ b.json");
        files.write("b.json", "{ nor this");
        files.write("c.json", "{ nothing of it");
        const MovePlan plan =
            planMove(files / "b.json", files / "d.json", {files / "a.json", files / "c.json", files / "gone.json"});
        QCOMPARE(plan.text, "{ nor this");
        QVERIFY(plan.rewrites.empty());
        QCOMPARE(plan.unmended.size(), 1U);
        QVERIFY(plan.unmended.front().find("a.json") != std::string::npos);
        QVERIFY(errorOf([&] { planMove(files / "b.json", files / "far/b.json", {}); }).contains("another folder"));
    }
};

LEDGE_SUITE(MovePlanTest)
#include "move_plan_test.moc"
