#include <QTest>

#include "core/formats/imported.h"
#include "formats/reimport.h"
#include "io/qt_io.h"
#include "level/field_access.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

std::string coinAt(int id, int x) {
    return tmxObject("id='" + std::to_string(id) + "' name='coin' gid='2' y='16' x='" + std::to_string(x) + "'");
}

std::string mapWith(const std::string& floor, const std::string& objects) {
    return tmxMap(4, 3, tmxLayer("Ground", {"....", "....", floor}) + tmxObjects("O", objects));
}

std::string idsOf(const std::vector<Object>& objects) {
    std::string ids;
    for (const Object& object : objects) ids += object.id + ' ';
    return ids;
}

}  // namespace

class ReimportTest : public QObject {
    Q_OBJECT

private slots:
    void anUnchangedMapChangesNothing() {
        const MapFolder folder;
        Level level = importText(folder, mapWith("11.1", coinAt(1, 0))).level;
        translate(objectCalled(level, "coin-1"), {5, 5});
        level.settings.spawn = {1, 2};
        QVERIFY(!updateFromMap(level, importMap(folder.path() / "map.tmx", folder.path(), qtIo()).level, qtIo()));
    }

    void terrainAndArtFollowTheMap() {
        const Level fresh = importText(mapWith("11.2", "")).level;
        const MapUpdate update = updateFromMap(importText(mapWith("11..", coinAt(1, 0))).level, fresh, qtIo()).value();
        QCOMPARE(idsOf(update.put), "solid@48,32+16x16 ");
        QCOMPARE(update.remove, std::vector<std::string>{"coin-1"});
        QCOMPARE(update.settings, fresh.settings);
    }

    void whatWasDoneInLedgeStays() {
        Level level = importText(mapWith("1111", coinAt(1, 0) + coinAt(2, 0) + coinAt(3, 0) + coinAt(4, 0))).level;
        translate(objectCalled(level, "coin-1"), {5, 5});
        objectCalled(level, "coin-2").id = "renamed";
        objectCalled(level, "coin-4").look.opacity = 0.5;
        level.objects.push_back({"ferry", TopBox{}, Platform{}});
        level.settings.hero.airJumps = 2;
        level.settings.spawn = {40, 32};
        level.settings = withField(level.settings, "art.layers.0.opacity", 0.25);

        const std::string sky = tmxLayer("Sky", {"3"});
        const Level fresh = importText(tmxMap(4, 3,
                                              sky + tmxLayer("Ground", {"....", "....", "2222"}) +
                                                  tmxObjects("O", coinAt(1, 8) + coinAt(2, 8) + coinAt(3, 8))))
                                .level;
        const MapUpdate update = updateFromMap(level, fresh, qtIo()).value();
        QCOMPARE(idsOf(update.put), "coin-3 ");
        QVERIFY(update.remove.empty());
        QCOMPARE(update.kept, 3U);
        QCOMPARE(update.settings.hero.airJumps, 2);
        QCOMPARE(update.settings.spawn, (Vec2{40, 32}));
        QCOMPARE(update.settings.art->layers.at(0).opacity, 1);
        QCOMPARE(update.settings.art->layers.at(1).opacity, 0.25);
        QCOMPARE(update.settings.art->tiles, fresh.settings.art->tiles);
    }

    void aMapMakesVersion1WhateverItsRulesSet() {
        const Import made =
            importText(mapWith("1111", ""),
                       R"("rules": [{"role": "solid", "when": {"layer": "ground"}, "set": {"when": {"red": true}}}])");
        QCOMPARE(made.level.settings.version, 1);
        QVERIFY(made.level.objects.at(0).unknown.empty());
        QVERIFY(made.report.warnings.at(0).ends_with("needs version 2 of the format"));
    }

    void theVersionAndWhatNeededItStay() {
        Level level = importText(mapWith("1111", coinAt(1, 0) + coinAt(2, 0))).level;
        level.settings.version = 2;
        level.settings.clocks["beat"] = {};
        objectCalled(level, "coin-1").when.requirements["beat"] = true;
        const MapUpdate update =
            updateFromMap(level, importText(mapWith("1111", coinAt(1, 8) + coinAt(2, 8))).level, qtIo()).value();
        QCOMPARE(idsOf(update.put), "coin-2 ");
        QCOMPARE(update.settings.version, 2);
        QVERIFY(update.settings.clocks == level.settings.clocks);
    }

    void anOldMapsUnknownKeyGainsNoMeaningInANewerLevel() {
        Level level = importText(mapWith("1111", "")).level;
        level.settings.version = 2;
        Level fresh = importText(mapWith("1111", coinAt(1, 0))).level;
        objectCalled(fresh, "coin-1").unknown = {{"when", "dusk"}};
        const Object put = updateFromMap(level, fresh, qtIo()).value().put.at(0);
        QVERIFY(put.unknown.empty());
        QCOMPARE(*Value(put.properties).find("when"), Value("dusk"));
    }

    void aLevelSavedElsewhereStillFollows() {
        const MapFolder folder;
        const std::filesystem::path levels = folder.write("levels/keep", "").parent_path();
        Level level = importText(folder, mapWith("1111", coinAt(1, 0))).level;
        rebasePaths(level, folder.path(), levels);
        QCOMPARE(mapOriginOf(level.settings).value().map, "../map.tmx");

        const Level fresh = importMap(folder.write("map.tmx", mapWith("1111", coinAt(1, 8))), levels, qtIo()).level;
        QCOMPARE(updateFromMap(level, fresh, qtIo()).value().put.at(0).look.image, "../tiles.png");
    }

    void aMissingImageMakesTheSameLevel() {
        const MapFolder folder;
        folder.write("sky.png", blankPng(8, 8));
        const std::string map =
            tmxMap(4, 3,
                   "<imagelayer name='Sky'><image source='sky.png'/></imagelayer>" +
                       tmxLayer("Ground", {"....", "....", "1111"}) +
                       tmxObjects("O", tmxObject("id='1' type='spikes' x='32' width='8' height='8'") +
                                           tmxObject("id='2' type='exit' x='48' width='8' height='8'")));
        const Import whole = importText(folder, map);
        QCOMPARE(whole.unmeasuredImage, "");
        remove(folder.path() / "sky.png");
        folder.write("tiles.png", "");  // as while it is being written
        const Import without = importText(folder, map);
        QCOMPARE(formatLevel(without.level), formatLevel(whole.level));
        QCOMPARE(without.unmeasuredImage, "tiles.png");
    }

    void pictureLayersAddedOrRemovedInLedgeStaySo() {
        const std::string sky = "<imagelayer name='Sky'><image source='tiles.png'/></imagelayer>";
        const auto importWith = [&](const std::string& row) {
            return importText(tmxMap(2, 1, sky + tmxLayer("Ground", {row}))).level;
        };
        Level level = importWith("1.");
        Art art = *level.settings.art;
        art.layers.front() = {"hills", Backdrop{"hills.png"}};
        level.settings.art = std::make_shared<const Art>(art);
        QVERIFY(!updateFromMap(level, importWith("1."), qtIo()));

        const Level fresh = importWith("11");
        QCOMPARE(updateFromMap(level, fresh, qtIo()).value().settings.art->layers,
                 (std::vector{art.layers.front(), fresh.settings.art->layers.back()}));
    }
};

LEDGE_SUITE(ReimportTest)
#include "reimport_test.moc"
