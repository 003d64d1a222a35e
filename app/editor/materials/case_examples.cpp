#include "editor/materials/case_examples.h"

#include <QObject>
#include <QStringList>
#include <algorithm>
#include <bit>

#include "tiles/cell_form.h"
#include "tiles/tile_chooser.h"

namespace ledge {
namespace {

/// The letters of the slopes, in the order of `slopeUses`.
constexpr std::string_view slopeLetters = "/\\abcdpq";

CellKind kindOfLetter(char letter) {
    if (const std::size_t slope = slopeLetters.find(letter); slope != std::string_view::npos)
        return {.polygon = outlineOfSlope(slopeUses[slope])};
    if (letter == '-') return {CellShape::oneWay};
    if (letter == '^') return {CellShape::hazard};
    return {letter == 'H' ? CellShape::ladder : CellShape::full};
}

Tilemap tilemapOfLetters(const std::vector<std::string>& rows) {
    Tilemap tilemap;
    std::vector<CellChange> changes;
    for (int row = 0; row < std::ssize(rows); ++row)
        for (int column = 0; column < std::ssize(rows[row]); ++column)
            if (rows[row][column] != '.')
                changes.push_back({{column, row}, tilemap.valueFor(kindOfLetter(rows[row][column]))});
    tilemap.cells =
        CellGrid().with(changes).resized({0, 0, static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    return tilemap;
}

std::vector<std::string> lettersOfJoins(TileCase tileCase) {
    std::vector<std::string> rows(3, "...");
    if (tileCase.use == TileUse::corners) {
        for (const CellQuarter& quarter : cellQuarters)
            if (tileCase.joins & quarter.corner) rows[1 + quarter.row][1 + quarter.column] = '#';
        return rows;
    }
    rows[1][1] = '#';
    for (std::size_t bit = 0; bit < neighbourSteps.size(); ++bit)
        if (tileCase.joins >> bit & 1) rows[1 + neighbourSteps[bit].row][1 + neighbourSteps[bit].column] = '#';
    return rows;
}

struct UseExample {
    const char* title;
    std::array<const char*, 3> rows;
};

/// From `TileUse::up` on.
constexpr std::array<UseExample, tileUseCount - 2> useExamples = {{
    {QT_TR_NOOP("Slope up"), {"...", "./#", "###"}},
    {QT_TR_NOOP("Slope down"), {"...", "#\\.", "###"}},
    {QT_TR_NOOP("Half slope up, low part"), {"...", ".ab", "###"}},
    {QT_TR_NOOP("Half slope up, high part"), {"...", "ab#", "###"}},
    {QT_TR_NOOP("Half slope down, high part"), {"...", "#cd", "###"}},
    {QT_TR_NOOP("Half slope down, low part"), {"...", "cd.", "###"}},
    {QT_TR_NOOP("Under a slope up"), {"./#", "###", "###"}},
    {QT_TR_NOOP("Under a slope down"), {"#\\.", "###", "###"}},
    {QT_TR_NOOP("Under the low part of a half slope up"), {".ab", "###", "###"}},
    {QT_TR_NOOP("Under the high part of a half slope up"), {"ab#", "###", "###"}},
    {QT_TR_NOOP("Under the high part of a half slope down"), {"#cd", "###", "###"}},
    {QT_TR_NOOP("Under the low part of a half slope down"), {"cd.", "###", "###"}},
    {QT_TR_NOOP("Ceiling that slopes up"), {"###", "#p.", "..."}},
    {QT_TR_NOOP("Ceiling that slopes down"), {"###", ".q#", "..."}},
    {QT_TR_NOOP("One-way top, left end"), {"...", ".--", "..."}},
    {QT_TR_NOOP("One-way top, middle"), {"...", "---", "..."}},
    {QT_TR_NOOP("One-way top, right end"), {"...", "--.", "..."}},
    {QT_TR_NOOP("One-way top, alone"), {"...", ".-.", "..."}},
    {QT_TR_NOOP("Spikes"), {"...", ".^.", "###"}},
    {QT_TR_NOOP("Ladder"), {".H.", ".H.", ".H."}},
    {QT_TR_NOOP("Top of a ladder"), {"...", ".H.", ".H."}},
    {QT_TR_NOOP("Foot of a ladder"), {".H.", ".H.", "###"}},
}};

const UseExample& exampleOfUse(TileUse use) {
    return useExamples[static_cast<std::size_t>(use) - static_cast<std::size_t>(TileUse::up)];
}

QString cornerNames(int corners) {
    const std::array<QString, 4> names = {QObject::tr("top left"), QObject::tr("top right"), QObject::tr("bottom left"),
                                          QObject::tr("bottom right")};
    QStringList named;
    for (std::size_t i = 0; i < cellQuarters.size(); ++i)
        if (corners & cellQuarters[i].corner) named.append(names[i]);
    return named.join(", ");
}

int innerCornersOf(Neighbours joins) { return withoutLooseCorners(joins | toward::corners) & ~joins; }

QString titleOfGround(Neighbours joins) {
    // By the rows alone, first, middle and last, and then by the columns in the same order.
    constexpr std::array<std::array<const char*, 4>, 4> titles = {
        {{QT_TR_NOOP("Lone cell"), QT_TR_NOOP("Left end of a ledge"), QT_TR_NOOP("Ledge"),
          QT_TR_NOOP("Right end of a ledge")},
         {QT_TR_NOOP("Top of a pillar"), QT_TR_NOOP("Top left corner"), QT_TR_NOOP("Top"),
          QT_TR_NOOP("Top right corner")},
         {QT_TR_NOOP("Pillar"), QT_TR_NOOP("Left side"), QT_TR_NOOP("Fill"), QT_TR_NOOP("Right side")},
         {QT_TR_NOOP("Foot of a pillar"), QT_TR_NOOP("Bottom left corner"), QT_TR_NOOP("Underside"),
          QT_TR_NOOP("Bottom right corner")}}};
    const auto indexOf = [&](Neighbours before, Neighbours after) {
        return joins & before ? (joins & after ? 2 : 3) : (joins & after ? 1 : 0);
    };
    const QString title = QObject::tr(titles[indexOf(toward::n, toward::s)][indexOf(toward::w, toward::e)]);
    const int inner = innerCornersOf(joins);
    return inner == 0 ? title : QObject::tr("%1, with an inner corner at %2").arg(title, cornerNames(inner));
}

}  // namespace

Tilemap testShape() {
    return tilemapOfLetters({
        R"(....................)",
        R"(.###..#..#####..---.)",
        R"(.........q###p......)",
        R"(..../#\...........-.)",
        R"(.../###\.ab#cd..#H..)",
        R"(.#############..#H..)",
        R"(.###...#######^^#H..)",
        R"(.##.....##.########.)",
        R"(.##.....###########.)",
        R"(.##################.)",
        R"(.##################.)",
        R"(....................)",
    });
}

Tilemap exampleOf(TileCase tileCase) {
    if (tileCase.use < TileUse::up) return tilemapOfLetters(lettersOfJoins(tileCase));
    const auto& rows = exampleOfUse(tileCase.use).rows;
    return tilemapOfLetters({rows.begin(), rows.end()});
}

std::vector<TileCase> allTileCases(bool withCorners) {
    std::vector<TileCase> cases;
    for (int set = toward::all; set >= 0; --set) {
        const auto joins = static_cast<Neighbours>(set);
        if (joins == withoutLooseCorners(joins)) cases.push_back({TileUse::ground, joins});
        if (withCorners && joins != 0 && !(joins & toward::sides)) cases.push_back({TileUse::corners, joins});
    }
    for (auto use = static_cast<std::size_t>(TileUse::up); use < tileUseCount; ++use)
        cases.push_back({static_cast<TileUse>(use)});
    const auto rank = [](TileCase each) {
        if (each.use != TileUse::ground) return each.use == TileUse::corners ? -1 : 2;
        const int inner = std::popcount(static_cast<unsigned>(innerCornersOf(each.joins)));
        return inner == 0 ? 0 : std::popcount(each.joins) == 7 ? 1 : 2 + inner;
    };
    std::stable_sort(cases.begin(), cases.end(), [&](TileCase a, TileCase b) { return rank(a) < rank(b); });
    return cases;
}

QString titleOf(TileCase tileCase) {
    if (tileCase.use == TileUse::ground) return titleOfGround(tileCase.joins);
    if (tileCase.use == TileUse::corners)
        return QObject::tr("Corner tile with ground at %1").arg(cornerNames(tileCase.joins));
    return QObject::tr(exampleOfUse(tileCase.use).title);
}

}  // namespace ledge
