#include "formats/convert/platforms.h"

#include <algorithm>

#include "fields/json.h"
#include "formats/convert/objects.h"
#include "formats/convert/outlines.h"

namespace ledge {
namespace {

// In tiles, for what a map leaves to its game's code.
constexpr double usualSpeed = 2;  // a second
constexpr double usualTravel = 3;
constexpr Vec2 usualDeck{2, 0.25};
constexpr double longestDeck = 4;

constexpr double slowestInPixels = 12;  // px/s; a lower speed is in some other unit
constexpr double framesPerSecond = 60;

Vec2 topMiddleOf(const Rect& rect) { return {rect.centre().x, rect.top}; }

/// px along the points to where they come nearest to `point`, and how near that is.
std::pair<double, double> nearestAlong(const std::vector<Vec2>& points, Vec2 point) {
    std::pair best{0.0, distance(points.front(), point)};
    double covered = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2 leg = points[i] - points[i - 1];
        const double gap = distanceToSegment(point, points[i - 1], points[i]);
        if (gap < best.second && leg != Vec2{})
            best = {covered + std::clamp(dot(point - points[i - 1], leg) / length(leg), 0.0, length(leg)), gap};
        covered += length(leg);
    }
    return best;
}

double lengthAlong(const std::vector<Vec2>& points) {
    double covered = 0;
    for (std::size_t i = 1; i < points.size(); ++i) covered += distance(points[i - 1], points[i]);
    return covered;
}

class PlatformMaker {
public:
    PlatformMaker(Conversion& conversion, const ClassifiedObject& classified, MapTrack track)
        : conversion_(conversion),
          classified_(classified),
          object_(*classified.object),
          properties_(conversion.rules, classified.group->traits),
          track_(std::move(track)),
          deck_(deckOfObject()) {}

    void add() {
        Motion motion = chooseMotion();
        Platform platform{.harmful = classified_.group->role == MapRole::movingHazard};
        platform.oneWay = !platform.harmful && !properties_.isFlagged("solid");
        if (object_.points.empty()) platform.angle = object_.angle;

        // It is made where it is drawn, so that its picture lies on it.
        Object made = objectFor(conversion_, classified_, TopBox{topMiddleOf(deck_), deck_.size()}, platform);
        if (home_) made.shape = TopBox{*home_, deck_.size()};
        made.placement.motion = std::move(motion);
        conversion_.add(std::move(made), classified_.group->rule);
    }

private:
    bool hasTrack() const { return track_.ellipse || !track_.points.empty(); }
    bool isKind(const std::string& words) const {
        return properties_.says("motionKind", words) || properties_.isCalled(words);
    }

    Rect usualDeckAround(Vec2 centre) const {
        conversion_.assume("a platform drawn only as a point or a track is 2 tiles wide, and such a hazard 1");
        const bool isHazard = classified_.group->role == MapRole::movingHazard;
        return rectAround(centre, (isHazard ? Vec2{1, 1} : usualDeck) * conversion_.tile());
    }

    Rect deckOfObject() const {
        if (object_.shape == MapShape::polyline) return usualDeckAround(object_.points.front());
        if (object_.box.width == 0 || object_.box.height == 0) return usualDeckAround(object_.box.centre());
        if (object_.picture == 0 || object_.angle != 0) return object_.box;
        Polygon solid;
        for (const Polygon& outline : outlinesOfTile(tileOf(conversion_.map, object_.picture), object_.picture, {}))
            solid.insert(solid.end(), outline.begin(), outline.end());
        return boundsOf(laidOn(solid, object_.box));
    }

    Motion chooseMotion() {
        if (!hasTrack()) {
            if (isKind("vanishing")) return Vanishing{.speed = speed()};
            if (isKind("falling")) return Falling{.speed = speed()};
            if (isKind("looping")) return looping();
            track_ = trackFromNumbers(conversion_, properties_, deck_);
        }
        if (!hasTrack()) assumeTrack();
        if (!hasTrack()) return Still{};
        if (track_.ellipse) return ellipse();
        return isKind("elevator") ? Motion(elevator()) : Motion(path());
    }

    void assumeTrack() {
        const bool hasPace = properties_.number("speed").value_or(0) != 0 || properties_.number("duration");
        const bool isCalledMoving =
            properties_.isCalled("moving") || properties_.isCalled("movingPlatform") || isKind("ellipse");
        const Rule* rule = classified_.group->rule;
        const bool isChosen = !rule || rule->role != classified_.group->role;  // by the user
        if (!hasPace && !isCalledMoving && !isChosen) return;
        const Rect box = object_.box;
        const bool isTall = box.height > 2 * box.width;
        if (hasPace && object_.shape == MapShape::rectangle && (isTall || box.width > longestDeck * conversion_.tile()))
            return useBoxAsTrack(isTall);

        conversion_.assume("a moving platform with no track travels 3 tiles");
        const double travel = usualTravel * conversion_.tile();
        const Vec2 heading = isKind("elevator") ? Vec2{0, -1} : properties_.heading();
        track_.points = {deck_.centre(), deck_.centre() + heading * travel};
        if (isKind("ellipse")) track_.ellipse = rectAround(deck_.centre() + Vec2{0, travel / 2}, {travel, travel});
    }

    void useBoxAsTrack(bool isTall) {
        conversion_.assume("a long rectangle with a speed is the track of its platform");
        deck_ = usualDeckAround(object_.box.centre());
        const Vec2 slack = (object_.box.size() - deck_.size()) / 2;
        const Vec2 reach = isTall ? Vec2{0, slack.y} : Vec2{slack.x, 0};
        track_.points = {deck_.centre() - reach, deck_.centre() + reach};
        deck_ = translated(deck_, -reach);
    }

    double speed(double trackLength = 0) const {
        const double step = length({properties_.number("stepX").value_or(0), properties_.number("stepY").value_or(0)});
        const double given = std::abs(properties_.number("speed").value_or(0));
        const double seconds = properties_.number("duration").value_or(0);
        if (given >= slowestInPixels) return given;
        if (given > 0) {
            conversion_.assume("a platform's speed below 12 counts tiles a second");
            return given * conversion_.tile();
        }
        if (step > 0) {
            conversion_.assume("a platform's change of position is in px a frame, at 60 frames a second");
            return step * framesPerSecond;
        }
        if (seconds > 0 && trackLength > 0) return trackLength / (seconds >= 100 ? seconds / 1000 : seconds);
        conversion_.assume("a platform with no speed moves at " + toText(usualSpeed * conversion_.tile()) + " px/s");
        return usualSpeed * conversion_.tile();
    }

    /// The point of the deck that the track is drawn for: its top middle or a corner if it meets one, else its centre.
    Vec2 anchor() const {
        for (const Vec2 point : {deck_.centre(), topMiddleOf(deck_), deck_.topLeft()})
            if (nearestAlong(track_.points, point).second < 1) return point;
        return deck_.centre();
    }

    /// Puts home at the first point, and returns them all from there.
    std::vector<Vec2> offsets() {
        home_ = track_.points.front() + topMiddleOf(deck_) - anchor();
        std::vector<Vec2> offsets;
        offsets.reserve(track_.points.size());
        for (const Vec2 point : track_.points) offsets.push_back(point - track_.points.front());
        return offsets;
    }

    Path path() {
        Path path;
        const double wait = std::max(properties_.number("wait").value_or(0), 0.0);
        for (const Vec2 offset : offsets()) path.nodes.push_back({.at = offset});
        const bool isCycle = track_.isClosed || (path.nodes.size() > 2 && properties_.isFlagged("cycle"));
        path.nodes.front().wait = path.nodes.back().wait = wait >= 100 ? wait / 1000 : wait;
        if (isCycle) track_.points.push_back(track_.points.front());

        const double total = lengthAlong(track_.points);
        const double drawnAt = total > 0 ? nearestAlong(track_.points, anchor()).first / total : 0;
        const double given = properties_.number("phase").value_or(-1);
        const double share = given >= 0 && given <= 1 ? given : drawnAt;
        path.speed = speed(total);
        path.repeat = isCycle ? Repeat::cycle : Repeat::pingPong;
        path.phase = isCycle ? std::fmod(share, 1) : share / 2;
        return path;
    }

    Elevator elevator() {
        Elevator elevator{.floors = {}, .speed = speed(lengthAlong(track_.points))};
        for (const Vec2 offset : offsets()) elevator.floors.push_back({offset});
        const auto gap = [&](Vec2 point) { return distance(point, anchor()); };
        elevator.startFloor =
            static_cast<int>(std::ranges::min_element(track_.points, {}, gap) - track_.points.begin());
        return elevator;
    }

    Ellipse ellipse() {
        const Rect& box = *track_.ellipse;
        const bool isForTop = std::abs(deck_.top - box.top) < 1 || std::abs(deck_.top - box.bottom()) < 1;
        home_ = box.centre() - Vec2{0, isForTop ? 0 : deck_.height / 2};
        const bool isBackward = properties_.says("direction", "backward");
        conversion_.assume("a platform's speed on an ellipse is along the curve");
        return {.radii = box.size() / 2, .speed = speed(), .clockwise = !isBackward, .phase = isBackward ? 0.5 : 0};
    }

    Looping looping() const {
        const Vec2 heading = properties_.heading();
        Looping looping{.speed = speed()};
        if (heading.y < 0) looping.direction = Direction::up;
        if (heading.x < 0) looping.direction = Direction::left;
        if (heading.x > 0 && properties_.says("direction", "horizontal")) looping.direction = Direction::right;
        return looping;
    }

    Conversion& conversion_;
    const ClassifiedObject& classified_;
    const MapObject& object_;
    PropertyLookup properties_;
    MapTrack track_;
    Rect deck_;                 // where it is drawn
    std::optional<Vec2> home_;  // its position, where the motion starts from somewhere else
};

}  // namespace

void addPlatform(Conversion& conversion, const ClassifiedObject& classified, MapTrack track) {
    PlatformMaker(conversion, classified, std::move(track)).add();
}

}  // namespace ledge
