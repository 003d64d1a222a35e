#include "editor/pieces/piece_layout.h"

#include <algorithm>
#include <cmath>

#include "editor/commands/attach.h"
#include "editor/commands/copies.h"
#include "editor/editing/floors.h"
#include "fields/files.h"
#include "fields/merge_patch.h"
#include "level/field_access.h"
#include "level/prefabs/expander.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

/// "lift" for "parts/lift.prefab.json", and "spring" for ":spring".
std::string stemOfPrefab(const std::filesystem::path& file) {
    if (isBuiltInPrefab(file.string())) return file.string().substr(1);
    return file.stem().stem().string();
}

std::string_view wayOfDrag(Vec2 drag) {
    if (std::abs(drag.y) > std::abs(drag.x)) return drag.y < 0 ? "up" : "down";
    return drag.x < 0 ? "left" : "right";
}

/// Moves the far end of a path or of a loop. A loop stays on its axis, and turns round if that end passes the other.
void moveTrackEnd(Motion& motion, Vec2 by) {
    if (auto* path = std::get_if<Path>(&motion)) path->nodes.back().at = tidied(path->nodes.back().at + by);
    auto* loop = std::get_if<Looping>(&motion);
    if (!loop || !loop->span) return;
    const Vec2 way = wayOf(loop->direction);
    const bool goesUpSpan = way.x + way.y > 0;
    const double start = goesUpSpan ? loop->span->low : loop->span->high;
    const double end = (goesUpSpan ? loop->span->high : loop->span->low) + (way.x != 0 ? by.x : by.y);
    if (end == start) return;
    loop->span = Interval{std::min(start, end), std::max(start, end)};
    if ((end > start) != goesUpSpan) loop->reverse();
}

}  // namespace

QString titleOf(const LoadedPrefab& loaded) {
    return toQString(loaded.prefab.name.empty() ? stemOfPrefab(loaded.file) : loaded.prefab.name);
}

PieceLayout::PieceLayout(const Document& document, const std::filesystem::path& file,
                         const std::filesystem::path& levelFile, double gridSize)
    : document_(document), gridSize_(gridSize), scale_(scaleOf(document), document.settings().hero) {
    const std::shared_ptr<const LoadedPrefab> loaded = document.prefabs()->find(file);
    guide_ = guideOf(*loaded);
    title_ = titleOf(*loaded);
    std::string source = isBuiltInPrefab(file.string()) ? file.string() : relativePath(document.folder(), file);
    if (source != file.string() && isBuiltInPrefab(source)) source.insert(0, "./");
    instance_ = {document.freshId(stemOfPrefab(file)), Vec2{}, Instance{std::move(source)}};

    Expander expander(*document.prefabs(), document.folder());
    Expansion expansion = expander.expand(instance_);
    if (expansion.error) throw InputError(*expansion.error);
    if (!levelFile.empty() && std::ranges::count(expander.files(), realPath(levelFile)) > 0)
        throw InputError({file.filename().string()}, "cannot be placed here, since a prefab cannot hold itself");

    drawn_ = std::move(expansion.members);
    noteClocksOf(instance_);
    for (const Object& member : drawn_) {
        members_.push_back(fitted(member));
        if (member.instance()) noteClocksOf(member);
    }
}

void PieceLayout::noteClocksOf(const Object& instance) {
    const auto loaded = document_.prefabs()->find(prefabFileOf(document_.folder(), instance.instance()->source));
    for (const auto& [name, clock] : loaded->prefab.clocks)
        clocks_.emplace(name.starts_with('.') ? instance.id + '/' + name : name, clock);
}

bool PieceLayout::isNamed(const Object& member, const std::string& name) const {
    const std::string whole = id() + '/' + name;
    return member.id == whole || member.id.starts_with(whole + '/');
}

bool PieceLayout::isAmong(const Object& member, const std::vector<std::string>& names) const {
    return std::ranges::any_of(names, [&](const std::string& name) { return isNamed(member, name); });
}

// A piece is placed by its middle, which is that of a cell if it is an odd number of cells wide.
Vec2 PieceLayout::gridPoint(bool ofSecond) const {
    if (!guide_.scales) return {};
    const bool hasOwnParts = ofSecond && !guide_.second.moves.empty();
    for (const Object& member : members_) {
        const Rect box = boundsOf(member);
        if (isAmong(member, guide_.second.moves) == hasOwnParts && std::fmod(box.width, gridSize_) == 0)
            return {box.left - (hasOwnParts ? usualReach().x : 0), 0};
    }
    return {};
}

Objects PieceLayout::arranged(const PieceSpots& spots) const {
    const Spot& first = spots.first;
    const Spot& second = spots.second ? *spots.second : first;
    Objects members = members_;
    for (std::size_t i = 0; i < members.size(); ++i) {
        Object& member = members[i];
        if (spots.second && isNamed(member, guide_.stretches))
            member = stretched(drawn_[i], second.at - first.at);
        else if (spots.second)
            followSecond(member, second.at - first.at);

        const Spot& own = isAmong(member, guide_.second.moves) ? second : first;
        if (isAmong(member, guide_.bars)) raiseBar(member, first.at, own);
        // Parts that stand apart each ride what they stand on. Any other piece rides as a whole.
        if (!guide_.second.moves.empty() && !member.hasParent() && canBeAttached(member))
            member.placement.parent = own.parent;
    }
    return members;
}

Object PieceLayout::stretched(const Object& drawn, Vec2 corner) const {
    Value written = toValue(drawn);
    if (const auto way = std::ranges::find(guide_.ways, wayOfDrag(corner), &Member::key); way != guide_.ways.end())
        mergePatch(written, way->value);
    Object member = fitted(readObject(written, instance_.instance()->source));
    member.memberOf = drawn.memberOf;
    const auto atLeastOneCell = [this](double extent) { return extent == 0 ? gridSize_ : extent; };
    if (std::holds_alternative<Rect>(member.shape))
        member.shape = rectBetween({}, tidied({atLeastOneCell(corner.x), atLeastOneCell(corner.y)}));
    return member;
}

void PieceLayout::followSecond(Object& member, Vec2 reach) const {
    const Vec2 usual = usualReach();
    const Vec2 by = tidied(reach - usual);
    if (isNamed(member, guide_.second.track)) moveTrackEnd(member.placement.motion, by);
    if (isAmong(member, guide_.second.moves)) {
        translate(member, by);
    } else if (isAmong(member, guide_.second.spreads) && usual != Vec2{}) {
        const double share = dot(boundsOf(member).centre(), usual) / dot(usual, usual);
        translate(member, {std::round(by.x * share), std::round(by.y * share)});
    }
}

void PieceLayout::raiseBar(Object& bar, Vec2 origin, const Spot& foot) const {
    auto* box = std::get_if<Rect>(&bar.shape);
    if (!box) return;
    const HeroSettings& hero = document_.settings().hero;
    const double cells = std::floor((hero.jumpHeight + hero.cornerNudge) / gridSize_) + 1;
    const double height = std::max(box->height, cells * gridSize_);
    const double bottom = box->bottom();
    const Rect above = rectBetween({box->left, bottom - 2 * height}, {box->right(), bottom - hero.size.y});
    const sim::Body* floor = document_.world().find(foot.parent);
    const std::optional<double> ceiling =
        floor && floor->canMove() ? std::nullopt : ceilingIn(document_.world(), translated(above, origin));
    box->top = tidied({0, ceiling ? *ceiling - origin.y : bottom - height}).y;
    box->height = bottom - box->top;
}

Edit PieceLayout::editToPlace(const PieceSpots& spots) const {
    Object instance = instance_;
    Expander expander(*document_.prefabs(), document_.folder());
    const Objects members = arranged(spots);
    // Once an inner instance has moved, its members differ from the prefab's unless they are told not to.
    if (members != drawn_)
        for (const Object& member : members) expander.overrideMember(instance, member.id, &member);
    translate(instance, spots.first.at);
    if (guide_.second.moves.empty() && std::ranges::all_of(members, canBeAttached))
        instance.placement.parent = spots.first.parent;

    Edit edit{QObject::tr("Add %1").arg(title_), {std::move(instance)}};
    if (!clocks_.empty()) edit.settings = withClocks(document_, clocks_);
    return edit;
}

}  // namespace ledge
