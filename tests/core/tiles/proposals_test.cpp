#include <QTest>
#include <algorithm>
#include <set>

#include "support/dice.h"
#include "support/ground_sheets.h"
#include "support/suite.h"
#include "tiles/layouts/proposals.h"

using namespace ledge;
using namespace ledge::test;

namespace {

std::vector<LayoutProposal> proposalsFor(const QImage& sheet, const Rect& box) {
    return proposeLayouts(pixelsOf(sheet), box, likelyCuts(pixelsOf(sheet)));
}

/// As a hand would drag it.
Rect roughBoxRound(const BlockLayout& layout, const SheetCut& cut, CellPlace first) {
    return rectBetween(cut.cornerOf(first) - Vec2{3, 2},
                       cut.cornerOf(first + CellPlace{layout.columns, layout.rows}) + Vec2{2, 4});
}

bool holdsLayout(const LayoutProposal& proposal, const BlockLayout& layout, const SheetCut& cut, CellPlace first) {
    return proposal.cut.tile == cut.tile && proposal.tiles.size() == layout.cases.size() &&
           std::all_of(layout.cases.begin(), layout.cases.end(), [&](const PlacedCase& each) {
               const MaterialTile tile{each.tileCase.use, each.tileCase.joins, cut.cornerOf(first + each.place),
                                       each.part};
               return std::count(proposal.tiles.begin(), proposal.tiles.end(), tile) == 1;
           });
}

}  // namespace

class ProposalsTest : public QObject {
    Q_OBJECT

private slots:
    void eachLayoutHoldsEachOfItsCasesOnce() {
        const std::map<std::string_view, std::size_t> counts = {{"3 × 3", 9},
                                                                {"3 × 3 with inner corners", 13},
                                                                {"16 edge tiles", 16},
                                                                {"16 corner tiles", 13},
                                                                {blobLayoutName, 47}};
        for (const BlockLayout& layout : blockLayouts()) {
            if (!counts.contains(layout.name)) continue;
            std::set<Neighbours> cases;
            for (const PlacedCase& each : layout.cases) {
                QVERIFY(cases.insert(each.tileCase.joins).second);
                if (each.tileCase.use == TileUse::ground)
                    QCOMPARE(withoutLooseCorners(each.tileCase.joins), each.tileCase.joins);
            }
            QVERIFY(cases.size() >= counts.at(layout.name));
        }
    }

    void findsEveryLayoutInARoughBox() {
        int index = 0;
        for (const BlockLayout& layout : blockLayouts()) {
            if (++index; layout.cases.size() < 9) continue;
            const QImage sheet = sheetOf(layout, {}, {1, 2});
            const auto proposals = proposalsFor(sheet, roughBoxRound(layout, {}, {1, 2}));
            QVERIFY2(!proposals.empty() && holdsLayout(proposals.front(), layout, {}, {1, 2}),
                     qPrintable(QString("layout %1, %2, taken for %3")
                                    .arg(index)
                                    .arg(layout.name.data())
                                    .arg(proposals.empty() ? "none" : proposals.front().layout.data())));
        }
    }

    void findsTheTiles_data() {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("margin");
        QTest::addColumn<int>("spacing");
        QTest::addColumn<bool>("extruded");
        QTest::newRow("8") << 8 << 0 << 0 << false;
        QTest::newRow("24") << 24 << 0 << 0 << false;
        QTest::newRow("70") << 70 << 0 << 0 << false;
        QTest::newRow("18, spaced") << 18 << 0 << 1 << false;
        QTest::newRow("21, with a margin") << 21 << 2 << 2 << false;
        QTest::newRow("32, only a margin") << 32 << 4 << 0 << false;
        QTest::newRow("32, extruded") << 32 << 1 << 2 << true;
        QTest::newRow("16, extruded twice") << 16 << 2 << 4 << true;
    }
    void findsTheTiles() {
        QFETCH(int, side);
        QFETCH(int, margin);
        QFETCH(int, spacing);
        QFETCH(bool, extruded);
        const SheetCut cut{Vec2{1, 1} * side, Vec2{1, 1} * margin, Vec2{1, 1} * spacing};
        for (const char* name : {"3 × 3", "16 edge tiles", "RPG Maker 2 × 3"}) {
            const BlockLayout& layout = layoutNamed(name);
            const auto proposals =
                proposalsFor(sheetOf(layout, cut, {1, 0}, extruded), roughBoxRound(layout, cut, {1, 0}));
            QVERIFY2(!proposals.empty() && holdsLayout(proposals.front(), layout, cut, {1, 0}), name);
        }
    }

    void skipsEmptyTilesBetweenTiles() {
        BlockLayout spread = layoutNamed("3 × 3");
        for (PlacedCase& each : spread.cases) each.place = each.place + each.place;
        spread.columns = spread.rows = 5;
        QVERIFY(holdsLayout(proposalsFor(sheetOf(spread, {}), roughBoxRound(spread, {}, {})).at(0), spread, {}, {}));
    }

    void takesTheFirstOfSeveralTopsThatShareTheirLowerRows() {
        BlockLayout stacked = layoutNamed(edgeTilesName);
        for (PlacedCase& each : stacked.cases) each.place.row = std::array{1, 6, 7, 0}[each.place.row];
        stacked.rows = 8;
        BlockLayout drawn = stacked;
        for (const PlacedCase& each : stacked.cases)
            for (const int down : {2, 4})
                if (each.place.row < 2) drawn.cases.push_back({each.place + CellPlace{0, down}, each.tileCase});
        QVERIFY(holdsLayout(proposalsFor(sheetOf(drawn, {}), roughBoxRound(drawn, {}, {})).at(0), stacked, {}, {}));
    }

    void readsABlobInAnOrderOfItsOwn() {
        BlockLayout blob = layoutNamed("16 edge tiles");
        blob.columns = 12;
        std::vector<TileCase> rest;
        for (const PlacedCase& each : layoutNamed(blobLayoutName).cases)
            if (withoutLooseCorners(each.tileCase.joins | toward::corners) != each.tileCase.joins)
                rest.push_back(each.tileCase);
        Dice dice(1);
        for (int i = 0; i < std::ssize(rest); ++i) {
            std::swap(rest[i], rest[i + dice.below(static_cast<int>(rest.size()) - i)]);
            blob.cases.push_back({{4 + i % 8, i / 8}, rest[i]});
        }
        QVERIFY(holdsLayout(proposalsFor(sheetOf(blob, {}), roughBoxRound(blob, {}, {})).at(0), blob, {}, {}));
    }

    void findsInnerCornersAndSlopesOutsideTheBox() {
        const BlockLayout& layout = layoutNamed("3 × 3 with inner corners");
        QImage sheet = sheetOf(layout, {}, {0, 2});
        // A slope over the cell under it, in the ground's colours and then in others.
        for (int x = 0; x < 16; ++x) {
            for (int y = 15 - x; y < 32; ++y) {
                const int depth = std::min(y - 15 + x, 7);
                const QRgb pixel = groundPixel(toward::all ^ toward::n, 16, x, depth);
                sheet.setPixel(64 + x, y, pixel);
                sheet.setPixel(x, y, pixel == grassColor ? qRgb(240, 240, 255) : pixel);
            }
        }
        const auto found = proposalsFor(sheet, {0, 32, 48, 48}).at(0).foundElsewhere;
        QCOMPARE(found.size(), 6u);
        QVERIFY((found[0] == MaterialTile{TileUse::ground, toward::all ^ toward::nw, {64, 48}}));
        QVERIFY((found[4] == MaterialTile{TileUse::up, 0, {64, 0}}));
        QVERIFY((found[5] == MaterialTile{TileUse::underUp, 0, {64, 16}}));
    }

    void emptyBoxesAndTinySheetsAreHarmless() {
        QVERIFY(proposalsFor(sheetOf(layoutNamed("3 × 3"), {}, {2, 2}), {0, 0, 20, 20}).empty());
        for (const QSize size : {QSize(1, 1), QSize(6, 6), QSize(7, 300), QSize(300, 2)}) {
            QImage sheet(size, QImage::Format_ARGB32_Premultiplied);
            sheet.fill(Qt::red);
            for (const LayoutProposal& proposal : proposalsFor(sheet, {-10, -10, 400, 400}))
                QVERIFY(proposal.block.right() <= size.width() && proposal.block.bottom() <= size.height());
        }
    }
};

LEDGE_SUITE(ProposalsTest)
#include "proposals_test.moc"
