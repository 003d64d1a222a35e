#include "tiles/tile_art.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>
#include <utility>

#include "tiles/cell_form.h"
#include "tiles/outline_strips.h"
#include "tiles/tile_chooser.h"

namespace ledge {
namespace {

/// How much of a cell's height is drawn for a one-way top that is cut from ground.
constexpr double oneWayThickness = 0.5;

/// All that drawing needs of one kind of cell.
struct KindArt : CellForm {
    const CellKind* kind = nullptr;
    std::shared_ptr<const LoadedMaterial> source = {};  // null if it is drawn with no material
    bool isCut = false;                                 // it is `strips` of ground, as no tile has its outline
    std::vector<Rect> strips = {};
};

/// The `KindArt` of each value that is met. A legend may be far larger than the area that is drawn.
class KindArts {
public:
    KindArts(const Tilemap& tilemap, const MaterialLibrary& materials) : tilemap_(tilemap), materials_(materials) {}

    const KindArt& of(CellValue value) {
        const auto [entry, isNew] = known_.try_emplace(value);
        if (isNew) entry->second = make(tilemap_.legend.kindOf(value));
        return entry->second;
    }

private:
    static bool canDraw(const TileChooser& chooser, const CellForm& form) {
        if (form.family == CellForm::Family::spikes) return static_cast<bool>(chooser.of(TileUse::spikes)[0]);
        if (form.family == CellForm::Family::ladder) return static_cast<bool>(chooser.of(TileUse::ladder)[0]);
        return chooser.hasGround() || hasOwnTile(chooser, form);
    }

    static bool hasOwnTile(const TileChooser& chooser, const CellForm& form) {
        if (form.slope) return static_cast<bool>(chooser.of(*form.slope)[0]);
        return form.family == CellForm::Family::oneWay && form.outline.empty() && chooser.of(TileUse::oneWayMiddle)[0];
    }

    KindArt make(const CellKind& kind) const {
        KindArt art{formOf(tilemap_, kind), &kind};
        if (art.family == CellForm::Family::nothing) return art;
        auto source = materials_.find(art.material);
        art.keepsEdges = source->material.keepsEdges;
        if (kind.tile) return art;

        art.source = !source->chooser || canDraw(*source->chooser, art) ? std::move(source) : materials_.find({});
        const bool hasOutline =
            art.family == CellForm::Family::oneWay || (art.family == CellForm::Family::ground && !art.outline.empty());
        art.isCut = hasOutline && art.source->chooser && !hasOwnTile(*art.source->chooser, art);
        if (art.isCut)
            art.strips = stripsOf(art.outline.empty() ? cornersOf({0, 0, 1, oneWayThickness}) : art.outline,
                                  art.source->material.tileSize);
        return art;
    }

    const Tilemap& tilemap_;
    const MaterialLibrary& materials_;
    std::unordered_map<CellValue, KindArt> known_;
};

Rect commonPart(const Rect& a, const Rect& b) {
    const Vec2 low{std::max(a.left, b.left), std::max(a.top, b.top)};
    return {low.x, low.y, std::min(a.right(), b.right()) - low.x, std::min(a.bottom(), b.bottom()) - low.y};
}

/// The ground case that an outline is cut from. Inner corners would lie in the wrong places once it is sheared.
Neighbours withoutInnerCorners(int joins) {
    return withoutLooseCorners(static_cast<Neighbours>(joins | toward::corners));
}

/// Makes the pieces of one cell.
class CellArt {
public:
    CellArt(const Tilemap& tilemap, CellPlace place, const FormsAround& forms,
            FunctionRef<void(const TilePiece&)> visit)
        : tilemap_(tilemap), place_(place), forms_(forms), own_(artOf(*forms.own)), visit_(visit) {}

    void draw() const {
        if (own_.kind->tile) return drawOwnTile(*own_.kind->tile);
        if (!own_.source) return drawOverhangs();
        if (!own_.source->chooser) return visit_({place_, {0, 0, tilemap_.cell.x, tilemap_.cell.y}});
        if (own_.family == CellForm::Family::spikes) return drawSpikes();
        if (own_.isCut) return drawStrips();
        if (own_.family == CellForm::Family::ground && own_.outline.empty()) return drawGround();
        if (const auto tileCase = caseOf(forms_)) drawWhole(own_.source->chooser->of(tileCase->use));
    }

private:
    /// A tile as it would fill the cell at `place`, perhaps put together from quarters.
    struct Look {
        const LoadedMaterial& source;
        const CellChoices& choices;
        CellPlace place;
    };

    static const KindArt& artOf(const CellForm& form) { return static_cast<const KindArt&>(form); }

    void drawOwnTile(const CellTile& tile) const {
        Vec2 size = tile.size.value_or(tilemap_.cell);
        if (tile.size && tile.flipDiagonal) std::swap(size.x, size.y);
        const Rect target{tile.offset.x, tilemap_.cell.y - size.y + tile.offset.y, size.x, size.y};
        visit_({place_,
                target,
                tile.image,
                tile.crop,
                tile.flipDiagonal,
                tile.flipX,
                tile.flipY,
                tile.transparentColor,
                {},
                tile.frames});
    }

    void drawGround() const {
        const TileChooser& chooser = *own_.source->chooser;
        Neighbours joins = joinsOf(forms_);
        const std::optional<TileCase> tileCase = caseOf(forms_);
        const CellChoices& under = chooser.of(tileCase ? tileCase->use : TileUse::ground);
        const bool hasUnder = tileCase && tileCase->use != TileUse::ground && under[0];
        const bool goesOnFromAbove = !hasUnder && joins & toward::n && isCutSlope(toward::n);
        const bool goesOnFromBelow = joins & toward::s && isCutSlope(toward::s);
        if (hasUnder || goesOnFromAbove) joins |= toward::nw | toward::ne;
        if (goesOnFromBelow) joins |= toward::sw | toward::se;

        CellChoices choices = chooser.ground(joins);
        for (std::size_t quarter = 0; hasUnder && quarter < choices.size(); ++quarter)
            if (!chooser.showsEdge(joins, quarter)) choices[quarter] = under[quarter];
        if (goesOnFromAbove && !(joins & toward::w && joins & toward::e))
            drawBelowSlope(choices, joins);
        else
            drawWhole(choices);
        if (goesOnFromAbove) drawRestOfSlope(toward::n, joins);
        if (goesOnFromBelow) drawRestOfSlope(toward::s, joins);
    }

    /// How much of an edge tile, in px, is left over for this cell from one strip of the slope.
    static double restOf(const KindArt& slope, const Rect& strip, bool joinsFarSide) {
        const double height = slope.source->material.tileSize.y;
        return std::min(joinsFarSide ? height : std::floor(height / 2), height - strip.height);
    }

    /// Where a slope ends at a drop its corner may be rounded, and this cell must not show through there.
    void drawBelowSlope(const CellChoices& choices, Neighbours joins) const {
        const KindArt& slope = artOf(forms_.at(toward::n));
        if (slope.source != own_.source) return drawWhole(choices);
        for (const Rect& strip : slope.strips) {
            const double top = restOf(slope, strip, joins & toward::s);
            const Rect part{strip.left, top, strip.width, own_.source->material.tileSize.y - top};
            drawPart({*own_.source, choices, place_}, part, part.topLeft());
        }
    }

    bool isCutSlope(Neighbours side) const {
        const KindArt& other = artOf(forms_.at(side));
        return other.isCut && other.slope;
    }

    /// A slope that is cut from ground is an edge tile with each column moved, so part of the tile lies in this cell.
    void drawRestOfSlope(Neighbours side, Neighbours joins) const {
        const KindArt& slope = artOf(forms_.at(side));
        const bool isAbove = side == toward::n;
        const Neighbours farSide = isAbove ? toward::s : toward::n;
        const Neighbours edgeCase = withoutInnerCorners((joins & (toward::w | toward::e)) | farSide);
        const Look look{*slope.source, slope.source->chooser->ground(edgeCase),
                        place_ + CellPlace{0, isAbove ? -1 : 1}};
        const double height = slope.source->material.tileSize.y;
        for (const Rect& strip : slope.strips) {
            const double rest = restOf(slope, strip, joins & farSide);
            const double from = isAbove ? strip.height : height - strip.height - rest;
            drawPart(look, {strip.left, from, strip.width, rest}, {strip.left, isAbove ? 0 : height - rest});
        }
    }

    Neighbours caseToCutFrom() const {
        if (own_.family == CellForm::Family::ground) return withoutInnerCorners(joinsOf(forms_));
        const auto goesOn = [&](Neighbours side) {
            return forms_.at(side).family == CellForm::Family::oneWay ||
                   forms_.at(side).family == CellForm::Family::ground;
        };
        return static_cast<Neighbours>((goesOn(toward::w) ? toward::w : 0) | (goesOn(toward::e) ? toward::e : 0));
    }

    /// Each strip shows the tile's top at its own top, and the tile's bottom at its bottom, where those are edges.
    void drawStrips() const {
        const Neighbours joins = caseToCutFrom();
        const Look look{*own_.source, own_.source->chooser->ground(joins), place_};
        const Vec2 size = own_.source->material.tileSize;
        const double left = own_.strips.front().left;
        const double right = own_.strips.back().right();
        // A narrow outline takes its left half from the tile's left, and its right half from the tile's right.
        const double middle = own_.slope ? 0 : std::floor((left + right) / 2);
        const std::array<std::pair<Rect, double>, 2> halves = {
            {{{0, 0, middle, size.y}, -left}, {{middle, 0, size.x, size.y}, own_.slope ? 0 : size.x - right}}};
        for (const Rect& whole : own_.strips) {
            for (const auto& [half, shift] : halves) {
                const Rect strip = commonPart(whole, half);
                double upper = joins & toward::n ? 0 : strip.height;
                if (!(joins & (toward::n | toward::s)))
                    upper = std::min(std::ceil(strip.height * 2 / 3), std::floor(size.y / 2));
                const double lower = strip.height - upper;
                drawPart(look, {strip.left + shift, 0, strip.width, upper}, strip.topLeft());
                drawPart(look, {strip.left + shift, size.y - lower, strip.width, lower},
                         {strip.left, strip.top + upper});
            }
        }
    }

    /// They stand on the side of the cell that their outline covers most.
    void drawSpikes() const {
        const Material& material = own_.source->material;
        const auto covered = [&](std::size_t side) { return std::popcount(own_.reaches[side]); };
        const bool onWall = std::max(covered(1), covered(3)) > std::max(covered(0), covered(2));
        TilePiece piece = pieceOf(*own_.source, own_.source->chooser->of(TileUse::spikes)[0], place_,
                                  {0, 0, material.tileSize.x, material.tileSize.y}, {});
        if (onWall) {
            piece.flipDiagonal = !piece.flipDiagonal;  // which stands them on the right wall
            std::swap(piece.flipX, piece.flipY);
            if (covered(3) > covered(1)) piece.flipX = !piece.flipX;
        } else if (covered(0) > covered(2)) {
            piece.flipY = !piece.flipY;
        }
        visit_(piece);
    }

    /// The parts of `corners` tiles that lie in an empty cell.
    void drawOverhangs() const {
        for (std::size_t quarter = 0; quarter < cellQuarters.size(); ++quarter) {
            const CellQuarter& own = cellQuarters[quarter];
            const LoadedMaterial* source = nullptr;
            Neighbours ground = 0;
            for (const Neighbours one : {own.corner, own.beside, own.upright}) {
                const KindArt& other = artOf(forms_.at(one));
                if (other.family != CellForm::Family::ground || !other.outline.empty()) continue;
                ground |= one;
                if (other.source && other.source->chooser && other.source->chooser->hasCorners())
                    source = other.source.get();
            }
            if (!source) continue;
            CellChoices choices;
            choices[quarter] = source->chooser->overhang(ground, quarter);
            drawPart({*source, choices, place_}, {0, 0, source->material.tileSize.x, source->material.tileSize.y}, {});
        }
    }

    void drawWhole(const CellChoices& choices) const {
        const Vec2 size = own_.source->material.tileSize;
        drawPart({*own_.source, choices, place_}, {0, 0, size.x, size.y}, {});
    }

    /// Draws that part of the look with its corner at `to`. Both are in px of the sheet.
    void drawPart(const Look& look, const Rect& part, Vec2 to) const {
        if (part.width <= 0 || part.height <= 0) return;
        const TileChoice first = look.choices[0];
        if (first && !first.atCorner && std::count(look.choices.begin(), look.choices.end(), first) == 4)
            return visit_(pieceOf(look.source, first, look.place, part, to));

        const Vec2 size = look.source.material.tileSize;
        const Vec2 half{std::floor(size.x / 2), std::floor(size.y / 2)};
        for (std::size_t quarter = 0; quarter < cellQuarters.size(); ++quarter) {
            const CellQuarter& own = cellQuarters[quarter];
            const TileChoice choice = look.choices[quarter];
            const Rect inQuarter = commonPart(part, rectBetween(half, {own.column * size.x, own.row * size.y}));
            if (!choice || inQuarter.width <= 0 || inQuarter.height <= 0) continue;
            const Vec2 at = to + inQuarter.topLeft() - part.topLeft();
            if (!choice.atCorner) {
                visit_(pieceOf(look.source, choice, look.place, inQuarter, at));
                continue;
            }
            const Vec2 toOpposite{own.column ? -half.x : size.x - half.x, own.row ? -half.y : size.y - half.y};
            visit_(pieceOf(look.source, choice, look.place + CellPlace{own.column, own.row},
                           translated(inQuarter, toOpposite), at));
        }
    }

    TilePiece pieceOf(const LoadedMaterial& source, TileChoice choice, CellPlace place, const Rect& part,
                      Vec2 to) const {
        const Material& material = source.material;
        const MaterialTile& tile = material.tiles[source.chooser->pick(choice, place, tilemap_.seed)];
        const Vec2 size = material.tileSize;
        const Vec2 scale{tilemap_.cell.x / size.x, tilemap_.cell.y / size.y};
        TilePiece piece{place_, {to.x * scale.x, to.y * scale.y, part.width * scale.x, part.height * scale.y}};
        piece.image = material.image;
        piece.imageSize = material.imageSize;
        piece.flipDiagonal = tile.flipDiagonal;
        piece.flipX = tile.flipX != choice.mirrored;
        piece.flipY = tile.flipY;
        piece.frames = tile.frames;
        piece.inset = {piece.flipX ? size.x - part.right() : part.left,
                       piece.flipY ? size.y - part.bottom() : part.top};
        if (tile.flipDiagonal) std::swap(piece.inset.x, piece.inset.y);
        piece.crop = {tile.position.x + piece.inset.x, tile.position.y + piece.inset.y, part.width, part.height};
        if (tile.flipDiagonal) std::swap(piece.crop.width, piece.crop.height);
        return piece;
    }

    const Tilemap& tilemap_;
    CellPlace place_;
    const FormsAround& forms_;
    const KindArt& own_;
    FunctionRef<void(const TilePiece&)> visit_;
};

}  // namespace

Rect TilePiece::cropAt(double seconds) const {
    double cycle = 0;
    for (const TileFrame& frame : frames) cycle += frame.seconds;
    if (cycle <= 0) return crop;
    // The margin keeps a time that is a whole number of frames from rounding down into the frame before.
    double left = std::fmod(std::max(seconds, 0.0) + 1e-9, cycle);
    const TileFrame* shown = &frames.front();
    while (shown != &frames.back() && left >= shown->seconds) left -= (shown++)->seconds;
    return {shown->position.x + inset.x, shown->position.y + inset.y, crop.width, crop.height};
}

void forEachTilePiece(const Tilemap& tilemap, const CellRect& area, const MaterialLibrary& materials,
                      FunctionRef<void(const TilePiece&)> visit) {
    const CellRect drawn = intersection(area, grown(tilemap.cells.extent(), 1));
    if (drawn.isEmpty()) return;
    KindArts arts(tilemap, materials);
    const KindArt* const empty = &arts.of(emptyCell);
    std::vector<CellValue> values;
    std::array<std::vector<const KindArt*>, 3> rows;  // above, at and below the row that is drawn
    const auto readRow = [&](int row) {
        std::rotate(rows.begin(), rows.begin() + 1, rows.end());
        tilemap.cells.read({drawn.column - 1, row, drawn.columns + 2, 1}, values);
        rows[2].resize(values.size());
        for (std::size_t i = 0; i < values.size(); ++i)
            rows[2][i] = i > 0 && values[i] == values[i - 1] ? rows[2][i - 1] : &arts.of(values[i]);
    };
    readRow(drawn.row - 1);
    readRow(drawn.row);
    for (int row = drawn.row; row < drawn.endRow(); ++row) {
        readRow(row + 1);
        for (int i = 1; i <= drawn.columns; ++i) {
            FormsAround forms{rows[1][i]};
            bool isClear = forms.own == empty;
            for (std::size_t other = 0; other < neighbourSteps.size(); ++other) {
                forms.others[other] = rows[1 + neighbourSteps[other].row][i + neighbourSteps[other].column];
                isClear = isClear && forms.others[other] == empty;
            }
            if (!isClear) CellArt(tilemap, {drawn.column + i - 1, row}, forms, visit).draw();
        }
    }
}

std::string materialOf(const Tilemap& tilemap, const CellKind& kind) {
    if (!kind.material.empty()) return kind.material;
    return tilemap.material.empty() ? std::string(builtInMaterials().front()) : tilemap.material;
}

std::optional<TileCase> tileCaseAt(const Tilemap& tilemap, CellPlace place, const MaterialLibrary& materials) {
    KindArts arts(tilemap, materials);
    FormsAround forms{&arts.of(tilemap.cells.at(place))};
    for (std::size_t other = 0; other < neighbourSteps.size(); ++other)
        forms.others[other] = &arts.of(tilemap.cells.at(place + neighbourSteps[other]));
    return caseOf(forms);
}

}  // namespace ledge
