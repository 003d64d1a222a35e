#include <QTest>
#include <algorithm>
#include <map>

#include "support/dice.h"
#include "support/ground_sheets.h"
#include "support/suite.h"
#include "tiles/cell_form.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// The material "test" and its sheet.
struct ArtBench {
    explicit ArtBench(std::string_view layout = "3 × 3 with inner corners", const SheetCut& cut = {})
        : sheet(sheetOf(layoutNamed(layout), cut)), material(materialFor(layoutNamed(layout), cut)) {
        library.put("test", material);
    }

    void add(const MaterialTile& tile) {
        material.tiles.push_back(tile);
        library.put("test", material);
    }

    std::vector<TilePiece> piecesIn(const Tilemap& tilemap, const CellRect& area) const {
        std::vector<TilePiece> pieces;
        forEachTilePiece(tilemap, area, library, [&](const TilePiece& piece) { pieces.push_back(piece); });
        return pieces;
    }
    std::vector<TilePiece> piecesAt(const Tilemap& tilemap, CellPlace place) const {
        return piecesIn(tilemap, cellsBetween(place, place));
    }
    /// Where the cell's one tile is on the sheet; -1, -1 if it is several pieces.
    Vec2 tileAt(const Tilemap& tilemap, CellPlace place) const {
        const auto pieces = piecesAt(tilemap, place);
        return pieces.size() == 1 ? pieces.front().crop.topLeft() : Vec2{-1, -1};
    }

    QImage sheet;
    Material material;
    MaterialLibrary library;
};

bool isSamePiece(const TilePiece& a, const TilePiece& b) {
    return a.cell == b.cell && a.target == b.target && a.image == b.image && a.crop == b.crop &&
           a.flipDiagonal == b.flipDiagonal && a.flipX == b.flipX && a.flipY == b.flipY;
}

void setKind(Tilemap& tilemap, CellPlace place, const CellKind& kind) {
    tilemap.paint(std::array{CellChange{place, tilemap.valueFor(kind)}});
}

std::vector<CellKind> kindsOfEveryShape() {
    std::vector<CellKind> kinds = {{},
                                   {},
                                   {},
                                   {CellShape::oneWay},
                                   {CellShape::hazard},
                                   {CellShape::ladder},
                                   {.material = "castle"},
                                   {.shape = CellShape::none, .material = "test"},
                                   {.polygon = cornersOf({0, 0.5, 1, 0.5})},
                                   {.polygon = cornersOf({0.25, 0, 0.5, 1})},
                                   {.polygon = cornersOf({0.5, 0.5, 0.001, 0.001})},
                                   {CellShape::oneWay, {{0, 1}, {1, 0}, {1, 1}}}};
    for (const TileUse slope : slopeUses) kinds.push_back({.polygon = outlineOfSlope(slope)});
    return kinds;
}

}  // namespace

class TileArtTest : public QObject {
    Q_OBJECT

private slots:
    void everyLayoutDrawsEveryNeighbourhoodRight_data() {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<bool>("hasInnerCorners");
        QTest::newRow("3 x 3") << "3 × 3" << false;
        QTest::newRow("edges") << "16 edge tiles" << false;
        QTest::newRow("inner corners") << "3 × 3 with inner corners" << true;
        QTest::newRow("corners") << "16 corner tiles" << true;
        QTest::newRow("blob") << "47-tile blob" << true;
        QTest::newRow("RPG Maker") << "RPG Maker 2 × 3" << true;
    }
    void everyLayoutDrawsEveryNeighbourhoodRight() {
        QFETCH(QString, layout);
        QFETCH(bool, hasInnerCorners);
        const ArtBench bench(layout.toStdString(), {{8, 8}, {1, 1}, {2, 2}});
        for (int joins = 0; joins < 256; ++joins) {
            std::vector<std::string> rows = {"...", ".#.", "..."};
            for (std::size_t bit = 0; bit < 8; ++bit)
                if (joins >> bit & 1) rows[1 + neighbourSteps[bit].row][1 + neighbourSteps[bit].column] = '#';
            Tilemap tilemap = tilemapOfRows(rows);
            tilemap.cell = {8, 8};
            const QImage drawn = drawnFrom(bench.sheet, tilemap, bench.library);
            const auto shown = static_cast<Neighbours>(joins | (hasInnerCorners ? 0 : toward::corners));
            for (int i = 0; i < 64; ++i)
                QVERIFY2(drawn.pixel(8 + i % 8, 8 + i / 8) == groundPixel(shown, 8, i % 8, i / 8),
                         qPrintable(QString("neighbours %1, pixel %2").arg(joins).arg(i)));
        }
    }

    void aCaseThatTheSheetHasIsOneWholeTile() {
        const ArtBench bench("3 × 3");
        const Tilemap tilemap = tilemapOfRows({"###.#", "###.#", "###.#"});
        for (int i = 0; i < 9; ++i)
            QCOMPARE(bench.tileAt(tilemap, {i % 3, i / 3}), Vec2({1.0 * (i % 3), std::floor(i / 3.0)}) * 16);
        QCOMPARE(bench.piecesAt(tilemap, {4, 1}).size(), 4u);
    }

    void aSheetWithNoSidesPutsNoGrassInAWall() {
        const ArtBench bench("Top and fill");
        QCOMPARE(bench.tileAt(tilemapOfRows({"##", "##", "##"}), {0, 1}), Vec2({0, 16}));
    }

    void cornerTilesReachIntoEmptyCells() {
        const ArtBench bench("16 corner tiles");
        const Tilemap tilemap = tilemapOfRows({"#"});
        QCOMPARE(bench.piecesIn(tilemap, {-5, -5, 11, 11}).size(), 16u);
        const TilePiece above = bench.piecesAt(tilemap, {-1, -1}).at(0);
        QCOMPARE(above.target, Rect({8, 8, 8, 8}));
        QCOMPARE(above.crop, Rect({16, 48, 8, 8}));
    }

    void artDoesNotDependOnTheOrderOfStrokes() {
        ArtBench bench;
        for (const double x : {0, 16, 32}) bench.add({TileUse::ground, toward::all, {x, 0}});
        const std::vector<CellKind> kinds = kindsOfEveryShape();
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            Dice dice(seed);
            std::vector<std::pair<CellPlace, CellKind>> cells;
            for (int i = 0; i < 144; ++i)
                if (!dice.oneIn(6))
                    cells.emplace_back(CellPlace{i % 12 - 5, i / 12 + 26},
                                       dice.oneIn(3) ? kinds[dice.below(static_cast<int>(kinds.size()))] : CellKind());
            Tilemap inOrder{.material = "test", .seed = 7};
            Tilemap shuffled = inOrder;
            for (const auto& [place, kind] : cells) setKind(inOrder, place, kind);
            for (int i = static_cast<int>(cells.size()); i > 0; --i) {
                std::swap(cells[i - 1], cells[dice.below(i)]);
                setKind(shuffled, cells[dice.below(i)].first, {CellShape::ladder});  // painted over later
                setKind(shuffled, cells[i - 1].first, cells[i - 1].second);
            }
            const CellRect area{-7, 24, 16, 16};
            const auto expected = bench.piecesIn(inOrder, area);
            std::vector<TilePiece> cellByCell;
            for (int i = 0; i < 256; ++i)
                for (const TilePiece& piece : bench.piecesAt(shuffled, area.first() + CellPlace{i % 16, i / 16}))
                    cellByCell.push_back(piece);
            QVERIFY2(std::equal(expected.begin(), expected.end(), cellByCell.begin(), cellByCell.end(), isSamePiece),
                     qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void noCellIsInvisibleOrLeavesItsCellOrSheet() {
        const std::vector<CellKind> kinds = kindsOfEveryShape();
        for (const char* layout :
             {"One tile", "One row", "Top and fill", "3 × 3", "16 corner tiles", "RPG Maker 2 × 3"}) {
            for (const double side : {1, 7, 16}) {
                const ArtBench bench(layout, {{side, side}});
                Dice dice(3);
                Tilemap tilemap{.cell = {side, side}, .material = "test"};
                for (int i = 0; i < 400; ++i)
                    if (!dice.oneIn(4))
                        setKind(tilemap, {i % 20, i / 20}, kinds[dice.below(static_cast<int>(kinds.size()))]);
                std::map<CellPlace, int> counts;
                for (const TilePiece& piece : bench.piecesIn(tilemap, tilemap.cells.extent())) {
                    ++counts[piece.cell];
                    QCOMPARE(united(piece.target, {0, 0, side, side}), Rect({0, 0, side, side}));
                    const Rect sheet = rectBetween({}, piece.imageSize);
                    QCOMPARE(united(piece.crop, sheet), sheet);
                }
                tilemap.cells.forEachIn(tilemap.cells.extent(),
                                        [&](CellPlace place, CellValue) { QVERIFY(counts[place] > 0); });
            }
        }
    }

    void variantsFollowTheirWeightsAndTheSeed() {
        ArtBench bench("One tile");
        bench.add({TileUse::ground, toward::all, {16, 0}, TilePart::whole, 3});
        Tilemap tilemap = tilemapOfRows(std::vector(60, std::string(60, '#')));
        const auto pieces = bench.piecesIn(tilemap, tilemap.cells.extent());
        const auto heavy =
            std::count_if(pieces.begin(), pieces.end(), [](const TilePiece& piece) { return piece.crop.left == 16; });
        QVERIFY(std::abs(heavy - 2700) < 100);
        tilemap.seed = 1;
        QVERIFY(!std::equal(pieces.begin(), pieces.end(), bench.piecesIn(tilemap, tilemap.cells.extent()).begin(),
                            isSamePiece));
    }

    void aSlopeAndTheCellUnderItHaveTheirOwnTiles() {
        ArtBench bench;
        bench.add({TileUse::up, 0, {80, 0}});
        bench.add({TileUse::underUp, 0, {80, 16}});
        const Tilemap tilemap = tilemapOfRows({"./#\\.", "#####", "#####"});
        QCOMPARE(bench.tileAt(tilemap, {1, 0}), Vec2({80, 0}));
        QCOMPARE(bench.tileAt(tilemap, {1, 1}), Vec2({80, 16}));
        QCOMPARE(bench.tileAt(tilemap, {2, 0}), Vec2({16, 0}));
        for (const int row : {0, 1}) {
            QCOMPARE(bench.tileAt(tilemap, {3, row}), Vec2({80, 16.0 * row}));
            QVERIFY(bench.piecesAt(tilemap, {3, row}).front().flipX);
        }
        QVERIFY(tileCaseAt(tilemap, {3, 1}, bench.library) == TileCase{TileUse::underDown});
    }

    void aSlopeThatTheSheetLacksHasAnUnbrokenBandOfGrass() {
        const ArtBench bench;
        Tilemap tilemap = tilemapOfRows({".........", "../#.....", "#########", "#########"});
        setKind(tilemap, {4, 1}, {.polygon = outlineOfSlope(TileUse::downHigh)});
        setKind(tilemap, {5, 1}, {.polygon = outlineOfSlope(TileUse::downLow)});
        const QImage drawn = drawnFrom(bench.sheet, tilemap, bench.library);
        for (int x = 16; x < 128; ++x) {
            const double middle = x + 0.5;
            const double surface = std::clamp(std::max(64 - middle, middle / 2 - 16), 16.0, 32.0);
            int top = 0;
            while (drawn.pixel(x, top) == 0) ++top;
            QVERIFY2(std::abs(top - surface) <= 0.5, qPrintable(QString::number(x)));
            for (int y = top; y < 56; ++y) QCOMPARE(drawn.pixel(x, y) == grassColor, y < top + 4);
        }
    }

    void oneWayTopsAndLaddersKnowTheirEnds() {
        const ArtBench bench;
        const Tilemap tilemap = tilemapOfRows({"---.-.-#H", "........H", "........H"});
        const std::vector<std::pair<CellPlace, TileUse>> expected = {
            {{0, 0}, TileUse::oneWayLeft},   {{1, 0}, TileUse::oneWayMiddle}, {{2, 0}, TileUse::oneWayRight},
            {{4, 0}, TileUse::oneWaySingle}, {{6, 0}, TileUse::oneWayLeft},   {{8, 0}, TileUse::ladderTop},
            {{8, 1}, TileUse::ladder},       {{8, 2}, TileUse::ladderBottom}};
        for (const auto& [place, use] : expected) QVERIFY(tileCaseAt(tilemap, place, bench.library) == TileCase{use});
        QCOMPARE(bench.piecesAt(tilemap, {8, 1}).at(0).image, bench.library.find({})->material.image);
    }

    void spikesStandOnTheSideThatTheirOutlineCovers() {
        ArtBench bench;
        bench.add({TileUse::spikes, 0, {16, 32}});  // the tile with a dark underside
        const std::vector<std::pair<Rect, QPoint>> bases = {{{0, 0.5, 1, 0.5}, {8, 15}},
                                                            {{0, 0, 1, 0.5}, {8, 0}},
                                                            {{0, 0, 0.5, 1}, {0, 8}},
                                                            {{0.5, 0, 0.5, 1}, {15, 8}}};
        for (const auto& [outline, base] : bases) {
            Tilemap tilemap{.material = "test"};
            setKind(tilemap, {}, {CellShape::hazard, cornersOf(outline)});
            QCOMPARE(drawnFrom(bench.sheet, tilemap, bench.library).pixel(base), undersideColor);
        }
    }

    void whatCountsAsANeighbour() {
        ArtBench bench;
        const auto joins = [&](const CellKind& other) {
            Tilemap tilemap = tilemapOfRows({"#"});
            setKind(tilemap, {1, 0}, other);
            return tileCaseAt(tilemap, {}, bench.library) == TileCase{TileUse::ground, toward::e};
        };
        const CellTile tile{"other.png", {0, 0, 16, 16}};
        QVERIFY(joins({.tile = tile}));
        QVERIFY(joins({.material = "castle"}));
        QVERIFY(joins({CellShape::down}));
        QVERIFY(joins({.shape = CellShape::none, .material = "test"}));
        QVERIFY(!joins({CellShape::up}));
        QVERIFY(!joins({CellShape::ladder}));
        QVERIFY(!joins({.shape = CellShape::none, .tile = tile}));
        QVERIFY(!joins({.shape = CellShape::none, .material = "castle"}));
        bench.material.keepsEdges = true;
        bench.library.put("test", bench.material);
        QVERIFY(!joins({.material = "castle"}));
        QVERIFY(joins({.grip = 0.5}));
    }

    void aCellsOwnTileStandsOnItsBottomLeftCorner() {
        const ArtBench bench;
        Tilemap tilemap;
        setKind(tilemap, {}, {.tile = CellTile{"tree.png", {0, 0, 48, 32}, true, false, false, {2, 1}, Vec2{48, 32}}});
        QCOMPARE(bench.piecesAt(tilemap, {}).at(0).target, Rect({2, -31, 32, 48}));
    }

    void framesMoveEachQuarter() {
        ArtBench bench("3 × 3");
        bench.material.tiles.back().frames = {{{32, 32}, 0.1}, {{48, 0}, 0.2}};
        bench.library.put("test", bench.material);
        const TilePiece corner = bench.piecesAt(tilemapOfRows({"#"}), {}).at(3);
        for (int tick = 0; tick < 600; ++tick)
            QCOMPARE(corner.cropAt(tick / 60.0), (tick % 18 < 6 ? Rect{40, 40, 8, 8} : Rect{56, 8, 8, 8}));
    }

    void aMissingMaterialGivesAPlaceholder() {
        const ArtBench bench;
        Tilemap tilemap = tilemapOfRows({"/"});
        tilemap.material = "nowhere.material.json";
        const auto pieces = bench.piecesAt(tilemap, {});
        QVERIFY(pieces.size() == 1 && pieces.front().image.empty());
    }
};

LEDGE_SUITE(TileArtTest)
#include "tile_art_test.moc"
