#include "formats/convert/tracks.h"

#include <algorithm>

namespace ledge {
namespace {

bool isLineLike(const MapObject& object) { return object.points.size() >= 2 || object.shape == MapShape::ellipse; }

MapTrack trackAlong(const MapObject& line) {
    if (line.shape == MapShape::ellipse) return {.ellipse = line.box, .drawnAs = {&line}};
    MapTrack track{.points = line.points, .isClosed = line.shape == MapShape::polygon, .drawnAs = {&line}};
    if (track.points.size() > 3 && track.points.front() == track.points.back()) {
        track.points.pop_back();
        track.isClosed = true;
    }
    return track;
}

/// The two centres between which a length stays within limits; none unless `centre` is between them.
std::optional<std::pair<double, double>> endsWithin(double low, double high, double centre, double length) {
    if (centre < low || centre > high || high - low <= length) return std::nullopt;
    return std::pair{low + length / 2, high - length / 2};
}

/// Limits on its edges, in the game's own pixels. Those may be scaled, and may count up from the bottom.
MapTrack trackWithinLimits(Conversion& conversion, const PropertyLookup& properties, const Rect& deck) {
    const bool isUpright = properties.number("limitTop") && properties.number("limitBottom") &&
                           properties.number("stepX").value_or(0) == 0;
    const auto low = properties.number(isUpright ? "limitTop" : "limitLeft");
    const auto high = properties.number(isUpright ? "limitBottom" : "limitRight");
    if (!low || !high) return {};
    const Vec2 centre = deck.centre();
    const double floor = conversion.level.settings.bounds.bottom();
    for (const double scale : {1.0, 2.0, 0.5, 4.0, 0.25}) {
        const auto inMap = [&](double limit) {
            return isUpright && *low > *high ? floor - limit * scale : limit * scale;
        };
        const auto ends = endsWithin(inMap(*low), inMap(*high), isUpright ? centre.y : centre.x,
                                     isUpright ? deck.height : deck.width);
        if (!ends) continue;
        conversion.assume(
            "a platform's limits are read at the first scale that has it between them; the game's may differ");
        if (isUpright) return {.points = {{centre.x, ends->first}, {centre.x, ends->second}}};
        return {.points = {{ends->first, centre.y}, {ends->second, centre.y}}};
    }
    return {};
}

/// A distance too short to be pixels counts tiles.
Vec2 asPixels(Conversion& conversion, Vec2 way) {
    if (length(way) == 0 || length(way) >= std::min(conversion.tile(), 16.0)) return way;
    conversion.assume("a platform's distance, too short to be pixels, counts tiles");
    return way * conversion.tile();
}

}  // namespace

TrackFinder::TrackFinder(const Rules& rules, const std::vector<ClassifiedObject>& objects) : rules_(rules) {
    std::vector<Rect> boxes;
    for (const ClassifiedObject& classified : objects) {
        const MapObject& object = *classified.object;
        const MapRole role = classified.group->role;
        if (!object.id.empty()) byId_.emplace(object.id, &object);
        if (!object.name.empty() && isLineLike(object)) byName_.emplace(object.name, &object);
        const bool isLoose =
            role == MapRole::track || role == MapRole::platform || (role == MapRole::marker && !classified.group->rule);
        if (!isLoose || object.points.size() < 2) continue;
        looseLines_.push_back(&object);
        boxes.push_back(object.box);
    }
    lineIndex_ = RectIndex(boxes);
}

/// Of several with that key, the nearest.
const MapObject* TrackFinder::find(const std::string& key, const std::multimap<std::string, const MapObject*>& by,
                                   const MapObject& platform) const {
    const auto gap = [&](const MapObject* other) { return distance(other->box.centre(), platform.box.centre()); };
    const MapObject* nearest = nullptr;
    for (auto [entry, end] = by.equal_range(key); entry != end; ++entry)
        if (entry->second != &platform && (!nearest || gap(entry->second) < gap(nearest))) nearest = entry->second;
    return nearest;
}

/// What its properties name or refer to, with a starting point first.
std::vector<const MapObject*> TrackFinder::linkedTo(const MapObject& platform) const {
    for (const Member& property : platform.properties) {
        if (!rules_.words("track").matches(Phrase(property.key))) continue;
        const MapObject* line = find(textIn(property.value), byName_, platform);
        if (!line) line = find(textIn(property.value), byId_, platform);
        if (line && isLineLike(*line)) return {line};
    }
    std::vector<const MapObject*> linked;
    for (const MapLink& link : platform.links) {
        const MapObject* target = find(link.target, byId_, platform);
        if (target && isLineLike(*target)) return {target};
        const bool isWaypoint =
            target && (target->shape == MapShape::point || rules_.words("waypoint").matches(Phrase(link.property)));
        if (isWaypoint)
            linked.insert(rules_.words("trackStart").matches(Phrase(link.property)) ? linked.begin() : linked.end(),
                          target);
    }
    return linked;
}

const MapObject* TrackFinder::lineThrough(const MapObject& platform) const {
    const Rect reach = grown(platform.box, 2);
    std::size_t first = looseLines_.size();
    lineIndex_.query(reach, [&](std::uint32_t n) {
        const auto isAboard = [&](Vec2 point) { return contains(reach, point); };
        if (n < first && std::ranges::any_of(looseLines_[n]->points, isAboard)) first = n;
    });
    return first < looseLines_.size() ? looseLines_[first] : nullptr;
}

MapTrack TrackFinder::drawnTrackOf(const ClassifiedObject& classified) const {
    const MapObject& platform = *classified.object;
    if (platform.points.size() >= 2 && platform.shape == MapShape::polyline) return trackAlong(platform);

    MapTrack track{.points = platform.waypoints, .drawnAs = linkedTo(platform)};
    if (!track.drawnAs.empty() && isLineLike(*track.drawnAs.front())) return trackAlong(*track.drawnAs.front());
    for (const MapObject* point : track.drawnAs) track.points.push_back(point->box.centre());
    const bool startsAtHome = track.drawnAs.size() < 2;
    if (!track.points.empty() && startsAtHome && track.points.front() != platform.box.centre())
        track.points.insert(track.points.begin(), platform.box.centre());
    if (track.points.size() >= 2) return track;

    const MapObject* line = find(platform.id, byName_, platform);
    if (!line && platform.points.empty()) line = lineThrough(platform);
    if (!line) line = find(platform.name, byName_, platform);
    return line ? trackAlong(*line) : MapTrack{};
}

MapTrack trackFromNumbers(Conversion& conversion, const PropertyLookup& properties, const Rect& deck) {
    MapTrack limited = trackWithinLimits(conversion, properties, deck);
    if (!limited.points.empty()) return limited;

    const Vec2 centre = deck.centre();
    if (const double radius = properties.number("radius").value_or(0); radius > 0)
        return {.ellipse = rectAround(centre, Vec2{2, 2} * radius)};
    Vec2 way = Vec2{properties.number("endX").value_or(deck.left), properties.number("endY").value_or(deck.top)} -
               deck.topLeft();
    if (way == Vec2{})
        way = asPixels(conversion, {properties.number("moveX").value_or(0), properties.number("moveY").value_or(0)});
    if (way != Vec2{}) return {.points = {centre, centre + way}};

    const Vec2 heading = properties.heading();
    const Vec2 ahead = asPixels(conversion, heading * properties.number("distance").value_or(0));
    const Vec2 behind = asPixels(conversion, heading * properties.number("distanceBack").value_or(0));
    if (ahead == -behind) return {};
    return {.points = {centre - behind, centre + ahead}};
}

}  // namespace ledge
