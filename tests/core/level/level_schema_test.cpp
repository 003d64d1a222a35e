#include <QProcess>
#include <QTest>

#include "fields/files.h"
#include "level/level_file.h"
#include "level/level_schema.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;
namespace fs = std::filesystem;

namespace {

/// What Debian's python3-jsonschema finds wrong with the files; empty if nothing.
QString schemaComplaints(const std::vector<fs::path>& files) {
    QStringList arguments = {"-W",         "ignore",         "-m",
                             "jsonschema", "--error-format", "{error.json_path}: {error.message} "};
    for (const fs::path& file : files) arguments << "-i" << file.c_str();
    QProcess validator;
    validator.start("/usr/bin/python3", arguments << (sourceFolder() / "resources/level.schema.json").c_str());
    if (validator.waitForFinished(300'000) && validator.exitCode() == 0) return {};
    return "failed: " + QString::fromUtf8(validator.readAllStandardError());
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
        std::vector files = {sourceFolder() / "tests/frozen/level-v1.json", scratch / "export.json"};
        exportRuntime(loadLevel(files[0]), scratch.folder(), files[1]);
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
};

LEDGE_SUITE(LevelSchemaTest)
#include "level_schema_test.moc"
