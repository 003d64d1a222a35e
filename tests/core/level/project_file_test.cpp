#include <QTest>

#include "fields/files.h"
#include "level/projects/document_kind.h"
#include "support/rooms.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class ProjectFileTest : public QObject {
    Q_OBJECT

    static std::string projectWith(const QString& members) {
        return json("{'format': 'ledge-project', 'version': 1, " + members.toStdString() + "}");
    }

private slots:
    void readsTheFrozenFileAndWritesItBack() {
        const std::filesystem::path file = sourceFolder() / "tests/frozen/project-v1.json";
        const Project project = loadProject(file);
        QCOMPARE(project.name, "Ollie’s Day Out");
        QCOMPARE(project.levels, (std::vector<std::string>{"level-v2.json", "level-v1.json"}));
        QCOMPARE(project.keep, (std::vector<std::string>{"coin", "key"}));
        QCOMPARE(QString::fromStdString(formatProject(project)), QString::fromStdString(readFile(file)));
        QCOMPARE(sim::loadGame(file).levels().size(), 2U);
    }

    void keepsWhatItDoesNotKnow() {
        const Project project = parseProject(projectWith("'later': [1, 2], 'levels': ['a.json']"), "p.json");
        QCOMPARE(project.unknown.size(), 1U);
        QVERIFY(parseProject(formatProject(project), "p.json") == project);
    }

    void readsAFileAsWindowsSavesIt() {
        const Scratch scratch;
        scratch.write("caves/deep.json", formatLevel(room()));
        const auto file = scratch.write("p.json", "\xEF\xBB\xBF" + projectWith("\r\n'levels': ['Caves\\\\deep.json']"));
        QCOMPARE(sim::loadGame(file).levels().fileOf(0), scratch / "caves/deep.json");
    }

    void refusesByPlaceAndCause_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("'name': 'x'") << "levels";
        QTest::newRow("'levels': []") << "at least one level";
        QTest::newRow("'levels': 'a.json'") << "levels";
        QTest::newRow("'levels': ['a.json', 3]") << "levels[1]";
        QTest::newRow("'levels': ['']") << "levels[0]: must not be empty";
        QTest::newRow("'levels': ['a.json', './x/../a.json']") << "listed twice";
        QTest::newRow("'levels': ['a.json', 'link.json']") << "the same file as";
        QTest::newRow("'levels': ['a.json', 'absent.json']") << "levels[1]: there is no file";
        QTest::newRow("'levels': ['p.json']") << "ledge-level";
        QTest::newRow("'levels': ['a.json'], 'keep': 'coin'") << "keep";
        QTest::newRow("'levels': ['a.json'], 'keep': ['coin', 'coin']") << "keep[1]";
    }

    void refusesByPlaceAndCause() {
        QFETCH(QString, words);
        const Scratch scratch;
        std::filesystem::create_symlink(scratch.write("a.json", formatLevel(room())), scratch / "link.json");
        const auto file = scratch.write("p.json", projectWith(QTest::currentDataTag()));
        const QString error = errorOf([&] { sim::loadGame(file); });
        QVERIFY2(error.contains("p.json") && error.contains(words), qPrintable(error));
    }

    void aPathThatTheSystemRefusesIsAnErrorLikeAnyOther() {
        const Scratch scratch;
        std::filesystem::create_symlink("ring.json", scratch / "ring.json");
        for (const QString& path : {QString(5000, 'x'), QString("ring.json"), QString(".")}) {
            const auto file = scratch.write("p.json", projectWith("'levels': ['" + path + "']"));
            QVERIFY(!errorOf([&] { sim::loadGame(file); }).isEmpty());
        }
    }

    void listsEveryBrokenLink() {
        const LevelList levels(projectOfRooms(2, {}), "nowhere/project.json");
        const Level level =
            room({{"lost", Rect{0, 0, 9, 9}, Goal{"c.json"}}, {"astray", Rect{0, 0, 9, 9}, Goal{"b.json", "porch"}}},
                 {.arrive = "exit"});
        const auto faultsFrom = [&](std::size_t from) {
            std::string places;
            const auto hasObject = [](std::size_t, const std::string& id) { return id == "exit"; };
            for (const InputError& fault : levels.linkFaults(from, level, hasObject))
                places += fault.place().object + '.' + fault.place().field + ' ';
            return QString::fromStdString(places).trimmed();
        };
        QCOMPARE(faultsFrom(0), "lost.to astray.arrive");
        QCOMPARE(faultsFrom(1), "lost.to astray.arrive exit.arrive");
    }

    void tellsWhatATextIsByItsOwnFormat() {
        QCOMPARE(documentKindOf(formatLevel(room())), DocumentKind::level);
        QCOMPARE(documentKindOf(json("{'format': 'ledge-prefab', 'obj")), DocumentKind::prefab);
        QCOMPARE(documentKindOf(json("{'a': {'format': 'ledge-level'}, 'format': 'ledge-project'}")),
                 DocumentKind::project);
        for (const char* text : {"", "[", "{'format': ['ledge-level']}", "['format', 'ledge-level']"})
            QCOMPARE(documentKindOf(json(text)), DocumentKind::other);
    }
};

LEDGE_SUITE(ProjectFileTest)
#include "project_file_test.moc"
