#include <QTest>

#include "core/formats/imported.h"
#include "formats/reimport.h"
#include "support/dice.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// A level that follows a map. Tiles 1 and 2 are solid, 3 is spikes and 4 is art.
class FollowedMap {
public:
    explicit FollowedMap(const std::vector<std::string>& rows) : level(imported(tmxLayer("Ground", rows))) {}

    Tilemap& ground() { return *objectCalled(level, "ground").tilemap(); }
    QString shapes() { return shapesOf(objectCalled(level, "ground")); }

    void paint(CellPlace place, const std::optional<CellKind>& kind) {
        const CellChange change{place, kind ? ground().valueFor(*kind) : emptyCell};
        ground().paint({&change, 1});
    }

    /// Saves and loads the level, and brings it up to date. Returns how many cells were kept.
    std::size_t follow(const std::string& layers) {
        level = parseLevel(formatLevel(level), "level.json");
        const Level fresh = imported(layers);
        const MapUpdate update = updateFromMap(level, fresh, qtIo()).value();
        level.settings = update.settings;
        std::erase_if(level.objects,
                      [&](const Object& object) { return std::ranges::count(update.remove, object.id) > 0; });
        for (const Object& object : update.put) {
            const auto old = std::ranges::find(level.objects, object.id, &Object::id);
            (old == level.objects.end() ? level.objects.emplace_back() : *old) = object;
        }
        if (updateFromMap(level, fresh, qtIo())) throw std::logic_error("a second update changes more");
        return update.keptCells;
    }
    std::size_t followRows(const std::vector<std::string>& rows) { return follow(tmxLayer("Ground", rows)); }

    Level imported(const std::string& layers) const {
        return importText(folder, tmxMap(8, 4, layers, "<tile id='2' type='spikes'/><tile id='3' type='decoration'/>"),
                          {}, 2)
            .level;
    }

    MapFolder folder;
    Level level;
};

bool showsTile(const CellKind& kind, int gid) { return kind.tile && kind.tile->crop.left == 16 * (gid - 1); }

}  // namespace

class CellMergeTest : public QObject {
    Q_OBJECT

private slots:
    void anUnchangedMapChangesNothing() {
        FollowedMap map({"..3.", "1122"});
        map.paint({0, 0}, CellKind{CellShape::ladder});
        QCOMPARE(mapOriginOf(map.level.settings).value().levelVersion, 2);
        QVERIFY(!updateFromMap(map.level, map.imported(tmxLayer("Ground", {"..3.", "1122"})), qtIo()));
    }

    void repaintedAndErasedCellsStay() {
        FollowedMap map({"......", "......", "111111"});
        map.paint({1, 2}, std::nullopt);
        map.paint({2, 2}, CellKind{CellShape::oneWay});
        map.paint({3, 1}, CellKind{CellShape::ladder});
        QCOMPARE(map.followRows({"4.....", "...33.", "13.1.1"}), 3U);
        QCOMPARE(map.shapes(), "o|...H^|#.-#.#");
        QCOMPARE(map.ground().cornerOf({0, 2}), (Vec2{0, 32}));
        map.followRows({"......", "......", "111111"});
        QCOMPARE(map.shapes(), "|...H|#.-###");
    }

    void aRedefinedTileStaysSoWhereverTheMapPutsIt() {
        FollowedMap map({"1122...."});
        map.ground().changeKinds([](CellKind& kind) {
            if (showsTile(kind, 2)) kind.shape = CellShape::up;
        });
        map.followRows({"11.12.2."});
        QCOMPARE(map.shapes(), "##.#/./");
        map.follow("<layer name='Ground' width='5' height='1'><data encoding='csv'>1,1,2," +
                   std::to_string(2 | cellFlipX) + ",2</data></layer>");
        QCOMPARE(map.shapes(), "##/\\/");
    }

    void repaintingTheOnlyCellOfATileDoesNotRedefineIt() {
        FollowedMap map({"1113"});
        map.paint({3, 0}, CellKind{CellShape::ladder});
        map.followRows({"3114"});
        QCOMPARE(map.shapes(), "^##H");
        map.followRows({"3144"});
        QCOMPARE(map.shapes(), "^#oH");
    }

    void tilesThatLeaveTheMapLeaveTheLegendAndOtherCodesStay() {
        FollowedMap map({"1123"});
        const std::string code = map.ground().legend.codeOf(map.ground().cells.at({3, 0}));
        map.followRows({"11.3"});
        QCOMPARE(map.ground().legend.own().size(), 2U);
        QCOMPARE(map.ground().legend.codeOf(map.ground().cells.at({3, 0})), code);
    }

    void aLayersSettingsFollowUnlessTheTerrainWasEdited() {
        FollowedMap map({"1111"});
        map.paint({-2, -1}, CellKind{});
        map.follow(tmxLayer("Ground", {"1113"}, "offsetx='5' opacity='0.5'"));
        QCOMPARE(map.ground().cornerOf({}), (Vec2{5, 0}));
        QCOMPARE(objectCalled(map.level, "ground").look.opacity, 0.5);
        map.ground().position += {0, 100};
        map.follow(tmxLayer("Ground", {"3111"}));
        QCOMPARE(map.ground().cornerOf({}), (Vec2{5, 100}));
        QCOMPARE(map.shapes(), "^###");
    }

    void aDeletedLayerLeavesItsRepaintedCellsAndCanComeBack() {
        FollowedMap map({"1111"});
        map.paint({1, 0}, CellKind{CellShape::ladder});
        map.follow("");
        QCOMPARE(map.shapes(), ".H");
        map.followRows({"1111"});
        QCOMPARE(map.shapes(), "#H##");

        FollowedMap untouched({"1111"});
        untouched.follow("");
        QVERIFY(untouched.level.objects.empty());
    }

    void movingTheLevelMakesNoCellLookRepainted() {
        FollowedMap map({"1111"});
        const std::filesystem::path levels = map.folder.path() / "levels";
        rebasePaths(map.level, map.folder.path(), levels);
        const auto file = map.folder.write("map.tmx", tmxMap(8, 4, tmxLayer("Ground", {"12.1"})));
        const MapUpdate update =
            updateFromMap(map.level, importMap(file, levels, qtIo(), {.levelVersion = 2}).level, qtIo()).value();
        QCOMPARE(shapesOf(update.put.at(0)), "##.#");
        for (const LegendEntry& entry : update.put.at(0).tilemap()->legend.own())
            QCOMPARE(entry.kind.tile.value().image, "../tiles.png");
    }

    void eachCellIsLedgesIfItWasPaintedAndElseTheMaps() {
        for (std::uint32_t seed = 1; seed <= 10; ++seed) {
            Dice dice(seed);
            std::vector<std::string> rows(4, "1111....");
            FollowedMap map(rows);
            std::map<CellPlace, CellKind> painted;
            for (int round = 0; round < 6; ++round) {
                const CellPlace place{dice.below(8), dice.below(3)};
                map.paint(place, painted[place] = CellKind{dice.pick({CellShape::ladder, CellShape::down})});
                rows[3][7] = round % 2 == 0 ? '1' : '2';
                for (int n = 0; n < 8; ++n) rows[dice.below(3)][dice.below(8)] = dice.pick({'.', '1', '2', '3', '4'});
                map.followRows(rows);
                for (CellPlace at; at.row < 4; at = at.column == 7 ? CellPlace{0, at.row + 1} : at + CellPlace{1, 0}) {
                    const char tile = rows[at.row][at.column];
                    const CellKind& kind = map.ground().kindAt(at);
                    QVERIFY2(painted.contains(at) ? kind == painted[at]
                             : tile == '.'        ? map.ground().cells.at(at) == emptyCell
                                                  : showsTile(kind, tile - '0'),
                             qPrintable(QString("seed %1, round %2").arg(seed).arg(round)));
                }
            }
        }
    }

    void aDamagedNoteIsRefused() {
        FollowedMap map({"1111"});
        map.level.settings.editor.at(0).value.find("cells")->find("ground")->set("data", "AAAA");
        const Level fresh = map.imported(tmxLayer("Ground", {"11.1"}));
        QVERIFY(refusalOf([&] { updateFromMap(map.level, fresh, qtIo()); }).contains("note of its imported cells"));
    }
};

LEDGE_SUITE(CellMergeTest)
#include "cell_merge_test.moc"
