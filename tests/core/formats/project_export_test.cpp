#include <QTest>
#include <map>

#include "fields/files.h"
#include "formats/project_export.h"
#include "io/qt_io.h"
#include "sim/game.h"
#include "support/maps.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class ProjectExportTest : public QObject {
    Q_OBJECT

    static std::string levelWith(const std::string& objects) {
        return json("{'format': 'ledge-level', 'version': 2, 'bounds': [0, 0, 99, 99], 'spawn': [9, 9], 'objects': [" +
                    objects + "]}");
    }

    static std::string goalWith(const std::string& fields) {
        return "{'id': 'exit', 'type': 'goal', 'rect': [50, 0, 9, 9], " + fields + "}";
    }

    /// Two of its levels lie outside its folder, and three have one name.
    static Project writeSources(const Scratch& scratch) {
        scratch.write("art/dot.png", blankPng(1, 1));
        scratch.write("game/post.prefab.json", json("{'format': 'ledge-prefab', 'version': 1, 'objects': ["
                                                    "{'id': 'top', 'type': 'solid', 'rect': [0, 0, 9, 9]}]}"));
        scratch.write("game/start.json", levelWith(goalWith("'to': '../b/cave.json', 'image': '../art/dot.png'") +
                                                   ", {'id': 'post', 'type': 'prefab', 'source': 'post.prefab.json',"
                                                   "'position': [20, 20]}"));
        scratch.write("game/levels/Cave.json", levelWith(goalWith("'image': '../../art/dot.png'")));
        scratch.write("a/cave.json", levelWith(goalWith("'to': '../game/start.json', 'arrive': 'post'")));
        scratch.write("b/cave.json", levelWith(goalWith("'to': '../a/cave.json'")));
        return {.name = "Ollie",
                .levels = {"start.json", "../a/cave.json", "../b/cave.json", "levels/Cave.json"},
                .keep = {"coin"},
                .editor = {{"note", "unfinished"}}};
    }

    static std::vector<std::string> exportTo(const Scratch& scratch, const Project& project, const char* folder,
                                             const ExportTarget& target = runtimeTarget, const Io& io = qtIo()) {
        const auto load = [](const std::filesystem::path& file) { return loadLevel(file); };
        return exportProject(project, scratch / "game/ollie.json", load, target, scratch / folder, io);
    }

    static std::map<std::filesystem::path, std::string> contentsOf(const std::filesystem::path& folder) {
        std::map<std::filesystem::path, std::string> contents;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
            contents[entry.path().lexically_relative(folder)] = entry.is_regular_file() ? readFile(entry.path()) : "";
        return contents;
    }

    static QString namesIn(const std::filesystem::path& folder) {
        QStringList names;
        for (const auto& [name, bytes] : contentsOf(folder))
            if (!bytes.empty()) names << name.c_str();
        return names.join(' ');
    }

private slots:
    void theFolderStandsAloneAndItsLinksHold() {
        const Scratch scratch;
        const Project project = writeSources(scratch);
        const sim::Game before = sim::compileGame(project, scratch / "game/ollie.json",
                                                  [](const auto& file) { return sim::World(loadLevel(file)); });
        QVERIFY(exportTo(scratch, project, "out/deep").empty());
        for (const char* source : {"art", "game", "a", "b"}) std::filesystem::remove_all(scratch / source);
        std::filesystem::rename(scratch / "out/deep", scratch / "sent");

        QCOMPARE(namesIn(scratch / "sent"),
                 "images/dot.png levels/Cave.json levels/cave-2.json levels/cave-3.json ollie.json start.json");
        const sim::Game after = sim::loadGame(scratch / "sent/ollie.json");
        const sim::BodyId exit = sim::bodyIdOf("exit");
        for (std::size_t level = 0; level < 4; ++level)
            QVERIFY(after.entranceFrom(level, exit) == before.entranceFrom(level, exit));
        QCOMPARE(after.world(0).find("post")->box, before.world(0).find("post")->box);
        QCOMPARE(after.world(3).find(exit)->details->look.image, "../images/dot.png");
        QVERIFY(after.project().name == "Ollie" && after.project().keep == project.keep &&
                after.project().editor.empty());
    }

    void theOtherFormsAreWrittenForEachLevel() {
        const Scratch scratch;
        const Project project = writeSources(scratch);
        exportTo(scratch, project, "baked", bakedTarget);
        QCOMPARE(
            namesIn(scratch / "baked"),
            "levels/Cave.baked.json levels/cave-2.baked.json levels/cave-3.baked.json ollie.json start.baked.json");
        exportTo(scratch, project, "tiled", tiledTarget);
        QCOMPARE(namesIn(scratch / "tiled"),
                 "images/dot.png levels/Cave.tmx levels/cave-2.tmx levels/cave-3.tmx ollie.json start.tmx");
        QVERIFY(readFile(scratch / "tiled/start.tmx").find("levels/cave-3.tmx") != std::string::npos);
        QCOMPARE(loadProject(scratch / "tiled/ollie.json").levels[0], "start.tmx");
    }

    void takesLevelsFromMemoryAndNamesEachInItsWarnings() {
        const Scratch scratch;
        const auto unsaved = [](const std::filesystem::path& file) {
            return parseLevel(levelWith(goalWith("'image': 'lost.png'")), file);
        };
        const std::vector<std::string> warnings = exportProject({.levels = {"new.json"}}, scratch / "p.json", unsaved,
                                                                runtimeTarget, scratch / "out", qtIo());
        QCOMPARE(warnings, std::vector{(scratch / "new.json").string() + json(": the image 'lost.png' is missing")});
        QCOMPARE(namesIn(scratch.folder()), "out/new.json out/p.json");
    }

    void aFailureAtAnyWriteLeavesEverythingAsItWas() {
        const Scratch scratch;
        const Project project = writeSources(scratch);
        scratch.write("old/start.json", "an earlier export");
        scratch.write("old/ollie.json", "its project");
        const auto before = contentsOf(scratch.folder());
        for (int failing = 0; failing < 12; ++failing) {
            int writes = 0;
            Io io = qtIo();
            io.writeFile = [&](const std::filesystem::path& file, std::string_view bytes) {
                if (writes++ == failing / 2) throw Error("the disk is full");
                writeFile(file, bytes);
            };
            const char* folder = failing % 2 == 0 ? "old" : "new/folder";
            QCOMPARE(errorOf([&] { exportTo(scratch, project, folder, runtimeTarget, io); }), "the disk is full");
            QVERIFY2(contentsOf(scratch.folder()) == before, qPrintable(scratch.listing()));
        }
    }

    void replacesNoSource() {
        const Scratch scratch;
        const Project project = writeSources(scratch);
        std::filesystem::create_directory_symlink("game", scratch / "linked");
        std::filesystem::create_directory(scratch / "twin");
        std::filesystem::create_hard_link(scratch / "game/post.prefab.json", scratch / "twin/start.json");
        const auto before = contentsOf(scratch.folder());
        for (const char* folder : {"game", "linked", "game/levels/..", "twin"})
            QVERIFY2(errorOf([&] { exportTo(scratch, project, folder); }).contains("is used by"), folder);
        QVERIFY(contentsOf(scratch.folder()) == before);
    }

    void refusesABrokenLink() {
        const Scratch scratch;
        Project project = writeSources(scratch);
        project.levels.erase(project.levels.begin() + 1);
        QVERIFY(errorOf([&] { exportTo(scratch, project, "out"); }).contains("is not a level of the project"));
        QVERIFY(!std::filesystem::exists(scratch / "out"));
    }
};

LEDGE_SUITE(ProjectExportTest)
#include "project_export_test.moc"
