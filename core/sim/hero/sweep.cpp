#include "sim/hero/sweep.h"

#include <utility>

#include "sim/hero/deflect.h"
#include "sim/hero/forgiveness.h"

namespace ledge::sim {
namespace {

struct Hit {
    Contact contact;
    double time = 1;  // a share of what is left of the substep
    double rank = never;
};

class Sweeper {
public:
    Sweeper(const HeroSettings& settings, const Slopes& slopes, Obstacles& obstacles, const Stride& stride,
            Swept& swept)
        : settings_(settings),
          slopes_(slopes),
          obstacles_(obstacles),
          stride_(stride),
          swept_(swept),
          feet_(stride.feet),
          drift_(stride.drift),
          ground_(stride.ground),
          nudgeLeft_(settings.cornerNudge) {}

    void run() {
        swept_.path.append({feet_, 0});
        for (const StoppedProp& prop : stride_.stopped) keepStopped(prop);
        forgetContacts();
        // Each turn passes a face or adds a contact. The limit only guards against rounding going round in circles.
        for (std::size_t turns = 64 + 16 * obstacles_.size(); turns > 0 && time_ < 1; --turns) {
            if (!chooseMotion()) {
                if (escape()) continue;
                return;
            }
            const Hit hit = firstHit();
            if (!ground_ && stompBefore(hit.time)) continue;
            if (const double edge = groundEnd(); edge < hit.time) {
                advance(edge);
                findNextGround();
            } else {
                advance(hit.time);
                if (hit.contact) meet(hit.contact);
            }
        }
        swept_.motion = motion_;
        swept_.grounded = static_cast<bool>(ground_);
        if (!ground_) swept_.wedge = wedgeIn(contacts_, motion_, stride_.ridden);
    }

private:
    Vec2 wanted() const { return {drift_.x + stride_.run, drift_.y}; }
    Drift drift() const { return {drift_, ground_, stride_.seconds, stride_.pushed}; }
    Vec2 local(const Obstacle& obstacle) const { return obstacle.local(feet_, time_); }
    Vec2 wayAgainst(const Obstacle& obstacle) const { return (motion_ - obstacle.motion) * (1 - time_); }

    std::optional<Vec2> deflect(Vec2 wish, const Contacts& contacts) const {
        const std::optional<Vec2> motion = ground_ ? deflectAlongGround(wish.x, contacts, slopes_) : std::nullopt;
        return motion ? motion : deflectInAir(wish, contacts, slopes_);
    }

    /// Fails if there is nowhere to go.
    bool chooseMotion() {
        const std::optional<Vec2> motion = deflect(wanted(), contacts_);
        if (!motion) return false;
        motion_ = *motion;
        if (ground_ && !leansOn(ground_, motion_)) ground_ = walkableContact();
        noteWhatStopsIt();
        return true;
    }

    Contact walkableContact() const {
        for (const Contact& contact : contacts_)
            if (slopes_.isWalkable(*contact.face) && leansOn(contact, motion_)) return contact;
        return {};
    }

    void noteWhatStopsIt() {
        for (const Contact& contact : contacts_) {
            if (slopes_.isWalkable(*contact.face) || !leansOn(contact, motion_)) continue;
            (Slopes::isCeiling(*contact.face) ? swept_.ceiling : swept_.wall) = contact;
        }
    }

    Hit firstHit() const {
        Hit first;
        for (Obstacle& obstacle : obstacles_) {
            if (obstacle.ignored) continue;
            const Vec2 way = wayAgainst(obstacle);
            const std::optional<Entry> entry = obstacle.entry(local(obstacle), way);
            if (!entry || entry->rank >= first.rank || isContact(obstacle)) continue;
            if (obstacle.body->oneWay ? stopsAtOneWay(obstacle, *entry, way) : dot(entry->face->normal, way) < 0)
                first = {{&obstacle, entry->face}, entry->time, entry->rank};
        }
        return first;
    }

    bool isContact(const Obstacle& obstacle) const {
        return std::any_of(contacts_.begin(), contacts_.end(),
                           [&](const Contact& contact) { return contact.obstacle == &obstacle; });
    }

    bool stopsAtOneWay(Obstacle& obstacle, const Entry& entry, Vec2 way) const {
        const Face& face = *entry.face;
        if (entry.startsInside) return false;
        if (slopes_.isWalkable(face)) return true;
        if (ground_) return stride_.run * face.normal.x < 0 && canStepOnto({&obstacle, &face}, entry);
        return face.normal.y < 0 && !Slopes::isUpright(face) && way.y > 0;  // a steep top is a slide
    }

    /// Whether the hero will be able to step onto that side when it gets there.
    bool canStepOnto(const Contact& side, const Entry& entry) const {
        const double span = entry.time * (1 - time_);
        const Vec2 feet = feet_ + motion_ * span;
        return !isJointOfOneWays(obstacles_, *side.obstacle, feet, time_ + span) &&
               stepUp(obstacles_, slopes_, side, feet, time_ + span, settings_.stepHeight).has_value();
    }

    /// When the feet would come onto it, if it can be stomped and has not been.
    double stompTime(const Obstacle& zone) const {
        if (!zone.body->can.isStompable || wasStruck(*zone.body)) return never;
        const std::optional<Entry> entry = zone.entry(local(zone), wayAgainst(zone));
        return entry && isFromAbove(zone, *entry, local(zone)) ? entry->time : never;
    }

    /// Ends a fall on the first enemy that it comes onto, so that the hero meets nothing under that.
    bool stompBefore(double share) {
        if (stride_.zones == nullptr || !stride_.zones->hasStompable()) return false;
        const Obstacles& zones = stride_.zones->metWithin(rectBetween(feet_, feet_ + motion_ * (1 - time_)));
        double first = never;
        for (const Obstacle& zone : zones) first = std::min(first, stompTime(zone));
        if (first >= share) return false;

        const double span = first * (1 - time_);
        for (const Obstacle& zone : zones)
            if ((stompTime(zone) - first) * length(wayAgainst(zone)) <= touchDepth)
                swept_.blows.append({zone.body, {feet_ + motion_ * span, time_ + span}});
        advance(first);
        drift_.y = std::min(drift_.y, 0.0);
        return true;
    }

    bool wasStruck(const Body& body) const {
        return std::any_of(swept_.blows.begin(), swept_.blows.end(),
                           [&](const Blow& blow) { return blow.body == &body; });
    }

    void strike(const Body& body) {
        if (!wasStruck(body)) swept_.blows.append({&body, {feet_, time_}});
    }

    /// Breaks a block that does not stop the hero: one that a dash runs into, or that a lift takes its head into.
    bool breakThrough(const Contact& contact) {
        const Body& block = contact.body();
        if (!block.breaks || block.oneWay) return false;
        const bool breaks = block.breaks == Breaks::dash ? stride_.dashes && stride_.run * contact.face->normal.x < 0
                                                         : ground_ && Slopes::isCeiling(*contact.face) && drift_.y < 0;
        if (!breaks) return false;
        strike(block);
        for (Obstacle& piece : obstacles_) piece.ignored = piece.ignored || piece.body == &block;
        forgetContacts();
        return true;
    }

    /// A rising head that is bumped breaks every such block that it touches.
    void breakOverhead() {
        for (const Obstacle& obstacle : obstacles_) {
            if (obstacle.body->breaks != Breaks::head || !obstacle.isSolid()) continue;
            const std::optional<Entry> entry = obstacle.entry(local(obstacle), {0, -2 * contactGap});
            if (entry && Slopes::isCeiling(*entry->face)) strike(*obstacle.body);
        }
    }

    double groundEnd() const {
        if (!ground_) return never;
        const Obstacle& obstacle = *ground_.obstacle;
        return obstacle.exit(local(obstacle), wayAgainst(obstacle), pastEdge, ground_.face).time;
    }

    void advance(double share) {
        const double span = share * (1 - time_);
        double fastest = length(motion_);
        for (const Contact& contact : contacts_) fastest = std::max(fastest, length(contact.obstacle->motion));
        feet_ += motion_ * span;
        time_ = share < 1 ? time_ + span : 1;
        if (span > 0) swept_.path.append({feet_, time_});
        // The hero may have slid off the end of a face. Those that it still touches are met again at once.
        if (share < 1 && fastest * span > touchDepth) forgetContacts();
    }

    void leapTo(Vec2 feet) {
        feet_ = feet;
        swept_.path.append({feet_, time_});
        forgetContacts();
    }

    void forgetContacts() {
        contacts_.clear();
        if (ground_) contacts_.append(ground_);
        for (const Contact& contact : stopped_) contacts_.append(contact);
    }

    void findNextGround() {
        const double reach = settings_.stepHeight + pastEdge * slopes_.stretch();
        const std::optional<Ground> next = groundUnder(obstacles_, slopes_, feet_, time_, reach, stride_.ridden);
        ground_ = next ? next->contact : Contact{};
        leapTo({feet_.x, next ? next->y : feet_.y});
    }

    void meet(const Contact& contact) {
        if (slopes_.isWalkable(*contact.face)) {
            // A jump that runs into a slope goes on up it.
            if (!ground_ && !comesTooFast(contact, slopes_, drift()) && wanted().y >= contact.obstacle->motion.y)
                land(contact);
        } else if (breakThrough(contact)) {
            return;
        } else if (ground_) {
            if (slopes_.isWall(*contact.face) && step(contact)) return;
            if (contact.body().oneWay) {
                contact.obstacle->ignored = true;
                return;
            }
        } else if (Slopes::isCeiling(*contact.face) && wanted().y < 0) {
            if (nudge(contact)) return;
            breakOverhead();
        }
        const Contact met = contacts_.append(straightened(contact));
        stopIfTooFast(met);
        // What the hero has just met may leave the props that follow it less room.
        for (const Contact& other : contacts_)
            if (isLoose(other, slopes_)) stopIfTooFast(other);
    }

    void stopIfTooFast(const Contact& prop) {
        if (!isProp(prop)) return;
        Contacts others = contacts_;
        others.eraseIf([&](const Contact& contact) { return contact.obstacle == prop.obstacle; });
        Drift free = drift();
        free.motion = deflect(drift_, others).value_or(drift_);
        if (comesTooFast(prop, slopes_, free)) stop(prop, allowedMotionOf(prop, slopes_, free));
    }

    /// From here on the prop is not where its obstacle says, so only this face of it counts, as a lasting contact.
    void stop(const Contact& prop, Vec2 motion) {
        prop.obstacle->motion = motion;
        if (std::exchange(prop.obstacle->ignored, true)) return;
        stopped_.append(prop);
        swept_.stopped.append({prop.body().id, prop.face->normal});
    }

    void keepStopped(const StoppedProp& prop) {
        const Contact contact = contactWith(prop, obstacles_);
        if (contact && contact.obstacle != ground_.obstacle) {
            stop(contact, allowedMotionOf(contact, slopes_, drift()));
        } else {
            swept_.stopped.append(prop);
        }
    }

    /// Makes the loose props that squeeze the hero go as it would without them. Fails if there are none.
    bool stopSqueezingProps() {
        Contacts loose;
        Contacts firm;
        for (const Contact& contact : contacts_) (isLoose(contact, slopes_) ? loose : firm).append(contact);
        const std::optional<Vec2> motion =
            loose.empty() ? std::nullopt : deflect(ground_ ? ground_.obstacle->motion : Vec2{}, firm);
        if (!motion) return false;

        const bool isByProp = std::any_of(firm.begin(), firm.end(), isForced);
        loose.eraseIf([&](const Contact& prop) {
            if (Slopes::isCeiling(*prop.face)) return prop.obstacle->motion == *motion;
            return prop.clearance(*motion) >= -touchDepth / 8 || !(isByProp || closesIn(prop, *motion, drift()));
        });
        for (const Contact& prop : loose) stop(prop, *motion);
        return !loose.empty();
    }

    void land(const Contact& ground) {
        ground_ = ground;
        drift_ = carryOf(ground, stride_.seconds);
    }

    bool step(const Contact& riser) {
        const std::optional<StepUp> up = stepUp(obstacles_, slopes_, riser, feet_, time_, settings_.stepHeight);
        if (!up) return false;
        ground_ = up->ground;
        swept_.path.append({{feet_.x, up->feet.y}, time_});
        leapTo(up->feet);
        return true;
    }

    bool nudge(const Contact& contact) {
        const std::optional<Vec2> shift = nudgePast(obstacles_, *contact.face, feet_, time_, nudgeLeft_);
        if (!shift) return false;
        nudgeLeft_ -= length(*shift);
        leapTo(feet_ + *shift);
        if (ground_) findNextGround();
        return true;
    }

    /// Looks for a way out of a squeeze. Fails, with the crusher noted, if there is none.
    bool escape() {
        if (stopSqueezingProps()) return true;
        const Contacts squeezing = contacts_;
        for (const Contact& contact : squeezing)
            if (!contact.body().oneWay && nudge(contact)) return true;

        // One-way platforms never crush, nor do props that cannot be stopped: they let the hero through.
        for (const Contact& contact : squeezing)
            if (givesWay(contact)) return letThrough(contact);
        const auto canCrush = [](const Contact& contact) { return contact.body().canMove() && !contact.body().oneWay; };
        const Contact* prop = std::find_if(squeezing.begin(), squeezing.end(), isProp);
        if (prop != squeezing.end() && std::none_of(squeezing.begin(), squeezing.end(), canCrush))
            return letThrough(*prop);

        swept_.crusher = *std::min_element(squeezing.begin(), squeezing.end(), [](const Contact& a, const Contact& b) {
            return a.clearance({}) < b.clearance({});
        });
        return false;
    }

    bool givesWay(const Contact& contact) const {
        const bool presses = contact.clearance({}) < 0;
        if (!isProp(contact)) return presses && contact.body().oneWay;
        return isForced(contact) || Slopes::isCeiling(*contact.face) || (presses && !isLoose(contact, slopes_));
    }

    bool letThrough(const Contact& contact) {
        contact.obstacle->ignored = true;
        stopped_.eraseIf([&](const Contact& other) { return other.obstacle == contact.obstacle; });
        if (ground_.obstacle == contact.obstacle) {
            ground_ = {};
            drift_.y = 0;
        }
        forgetContacts();
        return true;
    }

    const HeroSettings& settings_;
    const Slopes& slopes_;
    Obstacles& obstacles_;
    const Stride& stride_;
    Swept& swept_;

    Vec2 feet_;
    Vec2 drift_;
    Vec2 motion_;
    Contact ground_;
    Contacts contacts_;
    Contacts stopped_;
    double nudgeLeft_;
    double time_ = 0;
};

}  // namespace

bool isFromAbove(const Obstacle& zone, const Entry& entry, Vec2 start) {
    // A turning body is swept as if it moved straight, so feet that were just above it may seem to start inside.
    constexpr double turningSlop = 1;  // px
    if (entry.startsInside && !(zone.body->turns && entry.face->distanceTo(start) > -turningSlop)) return false;
    return -entry.face->normal.y >= std::abs(entry.face->normal.x);
}

void sweep(const HeroSettings& settings, const Slopes& slopes, Obstacles& obstacles, const Stride& stride,
           Swept& swept) {
    Sweeper(settings, slopes, obstacles, stride, swept).run();
}

}  // namespace ledge::sim
