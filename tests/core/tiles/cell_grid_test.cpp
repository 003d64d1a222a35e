#include <QTest>
#include <map>

#include "support/suite.h"
#include "support/terrains.h"
#include "tiles/cell_blocks.h"

using namespace ledge;
using namespace ledge::test;

namespace {

using Cells = std::map<CellPlace, CellValue>;
using Rows = std::vector<std::string>;

Cells cellsOf(const CellGrid& grid) {
    Cells cells;
    grid.forEachIn(grid.extent(), [&](CellPlace place, CellValue value) { cells[place] = value; });
    return cells;
}

Tilemap tilemapOf(const Rows& rows, CellPlace first = {}) { return *terrain("t", {}, rows, {16, 16}, first).tilemap(); }

CellKind springOf(int height) { return {.bounce = static_cast<double>(height)}; }

}  // namespace

class CellGridTest : public QObject {
    Q_OBJECT

private slots:
    void editsMatchAPlainMapAndLeaveTheOldGridAlone() {
        Dice dice(1);
        CellGrid grid;
        Cells expected;
        for (int edit = 0; edit < 200; ++edit) {
            const auto [before, had] = std::pair(grid, expected);
            std::vector<CellChange> changes;
            for (int left = dice.below(40); left > 0; --left) {
                const CellPlace place{dice.below(90) - 50, dice.below(80) - 40};
                changes.push_back({place, static_cast<CellValue>(dice.below(3))});
                expected[place] = changes.back().value;
            }
            std::erase_if(expected, [](const auto& cell) { return cell.second == emptyCell; });
            grid = grid.with(changes);
            QVERIFY(cellsOf(grid) == expected);
            QVERIFY(cellsOf(before) == had);

            std::vector<CellRect> changed;
            grid.forEachDifference(before, [&](const CellRect& area) { changed.push_back(area); });
            QCOMPARE(changed.empty(), had == expected);
            for (const auto& change : changes)
                QVERIFY(
                    grid.at(change.place) == before.at(change.place) ||
                    std::ranges::any_of(changed, [&](const CellRect& area) { return contains(area, change.place); }));
        }
    }

    void anEditedGridEqualsOneReadFromItsRows() {
        Dice dice(2);
        Tilemap edited = tilemapOf({"##", "#"}, {30, -1});
        for (int stroke = 0; stroke < 300; ++stroke) {
            paintAtRandom(edited, dice);
            const CellGrid fresh = tilemapOf(rowsOf(edited), edited.cells.extent().first()).cells;
            QVERIFY(edited.cells == fresh);
            QCOMPARE(edited.cells.hash(), fresh.hash());
        }
    }

    void growingMovesNoCellAndLengthensOnlyTheRowsThatNeedIt() {
        Tilemap tilemap = tilemapOf({"#..", "", "##"});
        const CellValue full = tilemap.valueFor({});
        tilemap.paint(std::vector<CellChange>{{{4, 2}, full}, {{9, 9}, emptyCell}, {{0, 0}, emptyCell}});
        QCOMPARE(rowsOf(tilemap), (Rows{"...", "", "##..#"}));
        tilemap.paint(std::vector<CellChange>{{{-1, -2}, full}});
        QCOMPARE(rowsOf(tilemap), (Rows{"#", "", "....", "", ".##..#"}));
        QCOMPARE(tilemap.position, (Vec2{-16, -32}));
        QCOMPARE(tilemap.cornerOf({4, 2}), (Vec2{64, 32}));
        QVERIFY(tilemap.placeAt({-0.5, 16}) == (CellPlace{-1, 1}));
    }

    void resizingKeepsPlacesAndGivesExactlyThatExtent() {
        Tilemap tilemap = tilemapOf({"....", ".#-.", "..#"});
        QVERIFY(tilemap.cells.usedArea() == (CellRect{1, 1, 2, 2}));
        tilemap.setCells(tilemap.cells.resized(tilemap.cells.usedArea()));
        QCOMPARE(rowsOf(tilemap), (Rows{"#-", ".#"}));
        tilemap.setCells(tilemap.cells.resized({0, 0, 5, 2}));
        QCOMPARE(rowsOf(tilemap), (Rows{".....", ".#-"}));
        QCOMPARE(tilemap.bounds(), (Rect{0, 0, 80, 32}));
    }

    void aStrokeSharesAllButTheChunksThatItTouches() {
        const CellGrid large = tilemapOf(Rows(1000, std::string(1000, '#'))).cells;
        const CellGrid edited = large.with(std::vector<CellChange>{{{511, 511}}, {{512, 512}}});
        QCOMPARE_LT(large.bytesNotSharedWith(edited), 8'000U);
        QCOMPARE_GT(large.bytesNotSharedWith({}), 2'000'000U);
        QCOMPARE_LT(large.bytesNotSharedWith({}), 2'300'000U);
    }

    void codesGetLongerWhenTheyRunOutAndEveryCellKeepsItsKind() {
        Tilemap tilemap = tilemapOf({"#/H"});
        for (int height = 1; height <= 200; ++height)
            tilemap.paint(std::vector<CellChange>{{{height, 1}, tilemap.valueFor(springOf(height))}});
        QCOMPARE(tilemap.legend.codeLength(), 2U);
        QVERIFY(!tilemap.legend.fault());
        QCOMPARE(rowsOf(tilemap).front(), "##//HH");
        QCOMPARE(tilemap.kindAt({2, 0}).shape, CellShape::ladder);
        for (int height = 1; height <= 200; ++height) QVERIFY(tilemap.kindAt({height, 1}) == springOf(height));
        QCOMPARE(tilemap.legend.kindOf(tilemap.valueFor({CellShape::down})).shape, CellShape::down);
    }

    void aUsualKindCanBeChangedWhereverItIsUsed() {
        Tilemap tilemap = tilemapOf({"#-#"});
        tilemap.changeKinds([](CellKind& kind) { kind.grip *= kind.shape == CellShape::full ? 0.5 : 1; });
        QCOMPARE(rowsOf(tilemap), Rows{"#-#"});
        QCOMPARE(tilemap.kindAt({2, 0}).grip, 0.5);
        QCOMPARE(tilemap.kindAt({1, 0}).grip, 1);
        QCOMPARE(tilemap.legend.kindOf(tilemap.valueFor({})).grip, 1);
    }

    void cellsMergeByHowTheyPlayAndNotByTheirArt() {
        const Legend legend({{"b", {.material = "brick"}}, {"i", {.grip = 0.1}}, {"~", {CellShape::none}}});
        const Tilemap tilemap =
            *terrain("t", {}, {"--HH~//", "--HH^^", "#b#i^^", "b##i"}, {16, 16}, {}, legend).tilemap();
        std::vector<CellRect> areas;
        for (const CellBlock& block : blocksIn(tilemap, tilemap.cells.extent())) areas.push_back(block.area);
        const std::vector<CellRect> expected{{0, 0, 2, 1}, {2, 0, 1, 2}, {3, 0, 1, 2}, {5, 0, 1, 1}, {6, 0, 1, 1},
                                             {0, 1, 2, 1}, {4, 1, 2, 1}, {0, 2, 3, 2}, {3, 2, 1, 2}, {4, 2, 2, 1}};
        QVERIFY(areas == expected);
    }
};

LEDGE_SUITE(CellGridTest)
#include "cell_grid_test.moc"
