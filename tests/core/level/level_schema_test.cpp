#include <QProcess>
#include <QTest>

#include "fields/files.h"
#include "fields/json.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "level/level_schema.h"
#include "level/versions.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;
namespace fs = std::filesystem;

namespace {

/// What Debian's python3-jsonschema finds wrong with the files; empty if nothing.
QString schemaComplaints(const std::vector<fs::path>& files,
                         const QString& option = "--error-format={error.json_path}: {error.message} ") {
    QStringList arguments = {"-W", "ignore", "-m", "jsonschema", option};
    for (const fs::path& file : files) arguments << "-i" << file.c_str();
    QProcess validator;
    validator.start("/usr/bin/python3", arguments << (sourceFolder() / "resources/level.schema.json").c_str());
    if (validator.waitForFinished(300'000) && validator.exitCode() == 0) return {};
    return "failed: " + QString::fromUtf8(validator.readAllStandardError());
}

/// Visits the value once with each of its members, at any depth, set to null.
void withEachKeyNull(Value& value, const std::function<void()>& visit) {
    if (value.isList())
        for (Value& item : value.items()) withEachKeyNull(item, visit);
    if (!value.isObject()) return;
    for (Member& member : value.members()) {
        Value kept = std::exchange(member.value, {});
        visit();
        member.value = std::move(kept);
        withEachKeyNull(member.value, visit);
    }
}

}  // namespace

class LevelSchemaTest : public QObject {
    Q_OBJECT

private slots:
    void theGeneratedFilesAreCurrent() {
        QVERIFY2(readTextFile(sourceFolder() / "resources/level.schema.json") == levelSchema(),
                 "Run: ledge schema > resources/level.schema.json");
        QVERIFY2(readTextFile(sourceFolder() / "docs/level-format.md") == levelReference(),
                 "Run: ledge schema --markdown > docs/level-format.md");
    }

    void theExampleInTheReferenceIsCanonical() {
        const std::string example = QString::fromStdString(levelReference()).section("```", 1, 1).mid(5).toStdString();
        QCOMPARE(formatLevel(parseLevel(example, "")), example);
    }

    void theSamplesAndAnExportValidate() {
        const Scratch scratch;
        std::vector files = {sourceFolder() / "tests/frozen/level-v1.json", scratch / "export.json",
                             sourceFolder() / "tests/frozen/level-v2.json",
                             sourceFolder() / "tests/frozen/level-v2-pieces.json"};
        exportRuntime(loadLevel(files[0]), scratch.folder(), files[1], qtIo());
        for (const auto& entry : fs::recursive_directory_iterator(sourceFolder() / "samples"))
            if (entry.path().extension() == ".json" &&
                readFile(entry.path()).find("\"ledge-level\"") != std::string::npos)
                files.push_back(entry.path());
        QCOMPARE(schemaComplaints(files), "");
    }

    void wrongFieldsDoNotValidate() {
        const Scratch scratch;
        const QString complaints = schemaComplaints({scratch.write(
            "bad.json",
            json("{'format': 'ledge-level', 'version': 1, 'bounds': [0, 0, 0, 9], 'hero': {'jumpCut': 2}, 'objects': ["
                 "{'id': 'a', 'type': 'lava'}, {'id': 'b', 'type': 'solid'},"
                 "{'id': 'c', 'type': 'platform', 'position': [0, 0], 'motion': {'kind': 'falling', 'speed': 0}}]}"))});
        for (const char* place :
             {"spawn", "$.bounds[2]", "$.hero", "$.objects[0].type", "$.objects[1]", "$.objects[2].motion.speed"})
            QVERIFY2(complaints.contains(place), qPrintable(complaints));
    }

    void allowsNullWhereTheReaderDoes() {
        Value level = parseJson(json(R"({'format': 'ledge-level', 'version': 1, 'name': 'n', 'bounds': [0, 0, 9, 9],
            'spawn': [0, 0], 'hero': {'gravity': 9, 'jumpEasing': 'sineOut'}, 'editor': {},
            'art': {'background': '', 'layers': [{'kind': 'image', 'image': 'a.png', 'tint': '#fff'}]}, 'objects': [
            {'id': 'a', 'type': 'marker', 'rect': null, 'position': [0, 0], 'text': 't', 'properties': {}},
            {'id': 'b', 'type': 'solid', 'rect': [0, 0, 1, 1], 'polygon': null, 'imageCrop': [0, 0, 1, 1]},
            {'id': 'c', 'type': 'platform', 'position': [0, 0], 'size': [9, 9], 'motion': {'kind': 'path',
                'nodes': [{'at': [0, 0], 'speed': 5, 'time': null}, {'at': [9, 0], 'easing': 'sineIn'}]}},
            {'id': 'd', 'type': 'platform', 'position': [0, 0], 'motion': {'kind': 'elevator',
                'floors': [{'at': [0, 0], 'call': false}, {'at': [9, 0]}]}}]})"),
                                "");
        const Scratch scratch;
        std::vector<fs::path> files;
        withEachKeyNull(level,
                        [&] { files.push_back(scratch.write(std::to_string(files.size()) + ".json", toJson(level))); });
        const QString refused = schemaComplaints(files, "--output=pretty");
        int allowed = 0;
        for (const fs::path& file : files) {
            const bool loads = errorOf([&] { loadLevel(file); }).isEmpty();
            QVERIFY2(refused.contains(file.c_str()) != loads, readFile(file).c_str());
            allowed += loads ? 1 : 0;
        }
        QVERIFY(allowed > 10 && allowed < std::ssize(files) - 10);
    }

    void aSchemaKeyIsKeptWithNoWarning() {
        const Scratch scratch;
        scratch.write("hero.json", json("{'$schema': 'hero.schema.json'}"));
        const Level level = loadLevel(
            scratch.write("level.json", json("{'$schema': 'level.schema.json', 'format': 'ledge-level', 'version': 1, "
                                             "'bounds': [0, 0, 9, 9], 'spawn': [0, 0], 'hero': 'hero.json'}")));
        QVERIFY(unknownKeys(level).empty());
        QVERIFY(formatLevel(level).find(json("'$schema': 'level.schema.json'")) != std::string::npos);
    }
};

LEDGE_SUITE(LevelSchemaTest)
#include "level_schema_test.moc"
