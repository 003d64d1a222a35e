#include <QTest>

#include "support/cell_pictures.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "support/terrains.h"
#include "tiles/brush.h"
#include "tiles/cell_flips.h"
#include "tiles/cell_trail.h"

namespace ledge::test {

class BrushTest : public QObject {
    Q_OBJECT

    static Tilemap cellsOf(const QString& picture) { return *terrain("land", {}, rowsIn(picture)).tilemap(); }

    /// A drag from the middle of each of those cells to that of the next.
    static std::vector<CellPlace> dragThrough(const QList<QPoint>& cells) {
        const auto middleOf = [](QPoint cell) { return Vec2{cell.x() + 0.5, cell.y() + 0.5}; };
        CellTrail trail(middleOf(cells.front()));
        for (const QPoint cell : cells) trail.extendTo(middleOf(cell));
        return trail.cells();
    }

private slots:
    void aDragPaints_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<BrushShape>("shape");
        QTest::addColumn<QList<QPoint>>("drag");
        QTest::addColumn<QString>("after");
        const auto add = [](const char* name, const char* before, BrushShape shape, const QList<QPoint>& drag,
                            const char* after) { QTest::newRow(name) << before << shape << drag << after; };
        using enum BrushShape;
        add("a row", ".", solid, {{0, 0}, {3, 0}}, "####");
        add("a slope up from a floor", "... ... ###", solid, {{1, 1}, {2, 0}}, "../ ./# ###");
        add("a slope down to a floor", "... ... ###", solid, {{0, 0}, {1, 1}}, "\\.. #\\. ###");
        add("begun in the floor", ".... .... ####", solid, {{1, 2}, {3, 0}}, ".../ ../# ####");
        add("along the corners of steps", "..# .## ###", solid, {{0, 2}, {2, 0}}, "../ ./# /##");
        add("in the notches of steps", "...# ..## .### ####", solid, {{2, 0}, {0, 2}}, "../# ./## /### ####");
        add("a hill has a level top", ".", solid, {{0, 2}, {2, 0}, {4, 2}}, "./#\\. /#.#\\");
        add("a plateau", ".", solid, {{0, 2}, {2, 0}, {3, 0}, {5, 2}}, "../\\.. ./##\\. /#..#\\");
        add("a valley has a level floor", ".", solid, {{0, 0}, {2, 2}, {4, 0}}, "\\.../ #\\./# .###.");
        add("under a ceiling", "#### ###. ##..", solid, {{3, 1}, {2, 2}}, "#### ###F ##F.");
        add("down from a ceiling", "####", solid, {{0, 1}, {2, 3}}, "#### 7#.. .7#. ..7.");
        add("inside the ground", "#### #### #### ####", solid, {{1, 2}, {2, 1}}, "#### #### #### ####");
        add("on from the top of a slope", "./ /#", solid, {{1, 0}, {3, 0}}, "./## /#..");
        add("one step aside is no slope", ".", solid, {{0, 0}, {2, 0}, {3, 1}, {5, 1}}, "###... ..####");
        add("slopes lean on the ground", ".#. ###", slope, {{0, 0}}, "/#. ###");
        add("on its other side", ".#. ###", slope, {{2, 0}}, ".#\\ ###");
        add("and hang under it", "### .#.", slope, {{0, 1}}, "### 7#.");
        add("a lone slope follows the drag", ".", slope, {{0, 0}, {1, 1}}, "\\. .\\");
        add("spikes on a floor", ".. ##", spikes, {{0, 0}, {1, 0}}, "^^ ##");
        add("on a ceiling", "##", spikes, {{0, 1}, {1, 1}}, "## vv");
        add("on a wall to the left", "# #", spikes, {{1, 0}, {1, 1}}, "#> #>");
        add("on a wall to the right", ".# .#", spikes, {{0, 0}, {0, 1}}, "<# <#");
        add("one-way tops", "#", oneWay, {{1, 0}, {2, 0}}, "#--");
        add("a ladder through a floor", "... ###", ladder, {{1, 0}, {1, 2}}, ".H. #H# .H.");
    }

    void aDragPaints() {
        QFETCH(QString, before);
        QFETCH(BrushShape, shape);
        QFETCH(QList<QPoint>, drag);
        Tilemap tilemap = cellsOf(before);
        patchAlong(tilemap, {shape}, dragThrough(drag), true).applyTo(tilemap);
        QTEST(pictureOf(tilemap), "after");
    }

    void anUnsteadyDiagonalIsStillOne() {
        Dice dice(7);
        for (int attempt = 0; attempt < 50; ++attempt) {
            CellTrail trail({0.5, 8.5});
            for (int step = 1; step <= 24; ++step)
                trail.extendTo(
                    {0.5 + step / 3.0 + dice.between(-0.2, 0.2), 8.5 - step / 3.0 + dice.between(-0.2, 0.2)});
            QVERIFY(trail.cells() == lineOfCells({0, 8}, {8, 0}));
        }
    }

    void aDragAlongTheEdgeOfARowLeavesNoGap() {
        CellTrail trail({0.5, 0.99});
        trail.extendTo({9.1, 0.99});
        QVERIFY(trail.cells() == lineOfCells({0, 0}, {9, 0}));
    }

    void aKindNamesItsMaterialOnlyIfThatIsNotTheTerrains() {
        Tilemap tilemap{.material = "castle"};
        const std::vector<CellPlace> cell{{0, 0}};
        patchOver(tilemap, {BrushShape::solid, "castle"}, cell, {}).applyTo(tilemap);
        QVERIFY(tilemap.legend.own().empty());
        patchOver(tilemap, {BrushShape::solid, "meadow"}, cell, {}).applyTo(tilemap);
        QCOMPARE(tilemap.kindAt({}).material, "meadow");
        patchOver(tilemap, {BrushShape::art, "castle"}, cell, {}).applyTo(tilemap);
        QVERIFY(tilemap.kindAt({}) == (CellKind{.shape = CellShape::none, .material = "castle"}));
    }

    void aStampIsRepeatedSideBySideAndItsHolesChangeNothing() {
        Tilemap tilemap = cellsOf("HHHHHH HHHHHH");
        const Brush brush{.shape = {}, .stamp = cellsOf("/. #-")};
        patchAlong(tilemap, brush, lineOfCells({1, 0}, {3, 0}), true).applyTo(tilemap);
        QCOMPARE(pictureOf(tilemap), "H/H/HH H#-#-H");
    }

    void flipsTakeTheShapesAlong_data() {
        QTest::addColumn<CellFlip>("flip");
        QTest::addColumn<QString>("after");
        QTest::newRow("x") << CellFlip::x << "..\\. -^#H";
        QTest::newRow("y") << CellFlip::y << "H#v- .7..";
        QTest::newRow("diagonal") << CellFlip::diagonal << ".H /# .< .-";
    }

    void flipsTakeTheShapesAlong() {
        QFETCH(CellFlip, flip);
        const Tilemap before = cellsOf("./ H#^-");
        const Tilemap after = flipped(before, flip);
        QTEST(pictureOf(after), "after");
        QCOMPARE(pictureOf(flipped(after, flip)), pictureOf(before));
    }

    void fourQuarterTurnsLeaveATileAsItWas() {
        const CellKind start{
            .polygon = {{0, 0.3}, {1, 1}, {0, 1}},
            .tile = CellTile{
                .image = "a.png", .crop = {0, 0, 8, 8}, .flipY = true, .offset = {3, -2}, .size = Vec2{32, 48}}};
        CellKind kind = start;
        for (int turn = 1; turn <= 4; ++turn) {
            kind = flipped(flipped(kind, CellFlip::diagonal, {16, 16}), CellFlip::x, {16, 16});
            QCOMPARE(kind == start, turn == 4);
        }
        // It reached 19 px past its cell on the right, and now does so on the left.
        QCOMPARE(flipped(start, CellFlip::x, {16, 16}).tile->offset.x, -19.0);
    }

    void aFillGoesThroughSidesOnlyAndStopsWhenItHasEnough() {
        const CellGrid cells = cellsOf("..#. .#.. #...").cells;
        const auto isEmpty = [](CellValue value) { return value == emptyCell; };
        QCOMPARE(connectedCells(cells, {0, 0}, cells.extent(), isEmpty).size(), 3U);
        QCOMPARE(connectedCells(cells, {3, 0}, cells.extent(), isEmpty).size(), 6U);
        const std::size_t found =
            connectedCells(cells, {9, 9}, {-99'999, -99'999, 200'000, 200'000}, isEmpty, 100).size();
        QVERIFY(found > 100 && found < 105);
    }

    void aTerrainDoesNotGrowPastItsLimit() {
        Tilemap tilemap = cellsOf("#");
        CellPatch patch;
        patch.set({5000, 5000}, CellKind{});
        QVERIFY(errorOf([&] { patch.applyTo(tilemap); }).contains("5001 by 5001"));
        QVERIFY(tilemap == cellsOf("#"));
    }
};

LEDGE_SUITE(BrushTest)

}  // namespace ledge::test

#include "brush_test.moc"
