#include <algorithm>
#include <cmath>
#include <ledge/state.h>
#include <stdexcept>

#include "api/state_content.h"
#include "fields/json.h"
#include "fields/limits.h"
#include "sim/facing.h"
#include "sim/hero/actions.h"
#include "sim/intervene.h"
#include "sim/pose.h"
#include "sim/presence.h"
#include "sim/ray.h"
#include "sim/saved_state.h"
#include "sim/step.h"
#include "sim/trace.h"

namespace ledge {
namespace {

std::string_view idText(const sim::World& world, sim::BodyId id) {
    const sim::Body* body = id == sim::BodyId::none ? nullptr : world.find(id);
    return body ? body->name : std::string_view();
}

void requireWithin(Vec2 v, double limit, const std::string& what) {
    if (!(std::abs(v.x) <= limit && std::abs(v.y) <= limit))
        throw std::invalid_argument(what + " must be within " + toText(limit) + " of 0 on each axis");
}

const sim::Body& requireObject(const sim::World& world, std::string_view id) {
    const sim::Body* body = world.find(id);
    if (!body) throw std::invalid_argument("The level has no object " + inQuotes(id));
    return *body;
}

}  // namespace

State::State(const World& world)
    : content_(std::make_unique<Content>(Content{*world.compiled_, sim::start(*world.compiled_)})) {}

State::State(const State& other) : content_(std::make_unique<Content>(*other.content_)) {}
State::State(State&& other) noexcept = default;
State& State::operator=(State&& other) noexcept = default;
State::~State() = default;

State& State::operator=(const State& other) {
    if (!content_) return *this = State(other);
    *content_ = *other.content_;  // in place, so that rolling back every frame allocates nothing
    return *this;
}

void State::step(Buttons buttons) {
    content_->before = content_->state;
    sim::step(content_->world, content_->state, buttons);
}

std::int64_t State::tick() const { return content_->state.tick; }
int State::deaths() const { return content_->state.deaths; }
bool State::isFinished() const { return content_->state.finished; }
std::string State::hash() const { return sim::hashText(sim::hashOf(content_->world, content_->state)); }

std::vector<std::byte> State::save() const {
    return sim::saveState(content_->world, {content_->before, content_->state});
}

State State::restore(const World& world, std::span<const std::byte> bytes) {
    State restored(world);
    const sim::LastStep step = sim::restoreState(restored.content_->world, bytes);
    restored.content_->before = step.before;
    restored.content_->state = step.after;
    return restored;
}

std::int64_t State::counter(std::string_view name) const {
    return sim::counterValue(content_->world, content_->state, sim::counterIdOf(name));
}

HeroView State::hero() const { return blendedHero(1); }

HeroView State::blendedHero(double share) const {
    const sim::Hero& hero = content_->state.hero;
    const Vec2 feet = sim::feetBetween(content_->before, content_->state, share);
    return {.position = feet,
            .velocity = hero.velocity,
            .box = sim::heroBox(content_->world.hero(), feet),
            .state = hero.state,
            .facesRight = hero.facing > 0,
            .on = idText(content_->world, hero.on)};
}

std::vector<Event> State::events() const {
    std::vector<Event> events;
    events.reserve(content_->state.events.size());
    for (const sim::Event& event : content_->state.events)
        events.push_back({event.type, idText(content_->world, event.object), event.cause});
    return events;
}

ObjectView State::viewOf(const sim::Body& body) const {
    return {sim::moveOf(content_->world, content_->before, content_->state, body), content_->world.settings().tickRate};
}

std::vector<ObjectView> State::objectsIn(const Rect& area) const { return viewsIn(area, false); }
std::vector<ObjectView> State::shapesIn(const Rect& area) const { return viewsIn(area, true); }

std::vector<ObjectView> State::viewsIn(const Rect& area, bool takesTerrainsApart) const {
    std::vector<ObjectView> found;
    const auto forEachIn = takesTerrainsApart ? sim::forEachPartIn : sim::forEachBodyIn;
    forEachIn(content_->world, content_->state, area, [&](const sim::Body& body) {
        const ObjectView view = viewOf(body);
        if (view.isPresent() && touches(sim::boundsOf(body, view.pose()), area)) found.push_back(view);
    });
    std::sort(found.begin(), found.end(), [](const ObjectView& a, const ObjectView& b) {
        return std::pair(a.body_->order, a.body_->id) < std::pair(b.body_->order, b.body_->id);
    });
    return found;
}

std::optional<ObjectView> State::find(std::string_view id) const {
    const sim::Body* body = content_->world.find(id);
    if (!body) return {};
    return viewOf(*body);
}

std::optional<RayHit> State::castRay(Vec2 from, Vec2 to) const { return castRay(from, to, &ObjectView::isSurface); }

std::optional<RayHit> State::castRay(Vec2 from, Vec2 to, const std::function<bool(const ObjectView&)>& wanted) const {
    for (const Vec2 end : {from, to}) requireWithin(end, limits::coordinate, "An end of a ray");
    const std::optional<sim::RayHit> hit = sim::castRay(content_->world, content_->state, from, to,
                                                        [&](const sim::Body& body) { return wanted(viewOf(body)); });
    if (!hit) return {};
    return RayHit{viewOf(*hit->body), lerp(from, to, hit->share), hit->normal};
}

bool State::facesRight(std::string_view id) const {
    const sim::Body* body = content_->world.find(id);
    return !body || sim::facingOf(content_->world, content_->state, *body) > 0;
}

bool State::upHasUse() const { return sim::upHasUse(content_->world, content_->state); }

void State::launch(Vec2 velocity) {
    requireWithin(velocity, limits::speed, "A launch velocity");
    sim::launch(content_->state, velocity);
}

void State::teleport(Vec2 position) {
    requireWithin(position, limits::coordinate, "A position");
    sim::teleport(content_->world, content_->state, position);
}

void State::kill() { sim::kill(content_->world, content_->state); }

void State::remove(std::string_view id) {
    sim::remove(content_->world, content_->state, requireObject(content_->world, id).id);
}

void State::setCounter(std::string_view name, std::int64_t value) {
    if (content_->world.settings().clocks.contains(std::string(name)))
        throw std::invalid_argument(inQuotes(name) + " is a clock, which cannot be set");
    if (value < 0 || static_cast<double>(value) > limits::count)
        throw std::invalid_argument("A counter must be from 0 to " + toText(limits::count));
    sim::setCounter(content_->state, sim::counterIdOf(name), value);
}

void State::trigger(std::string_view id) {
    const sim::Body& body = requireObject(content_->world, id);
    if (!body.isTriggered()) throw std::invalid_argument(inQuotes(id) + " has no motion that waits to be set off");
    sim::trigger(content_->world, content_->state, body.id);
}

void State::swapLevel(const World& edited) {
    sim::adapt(content_->world, *edited.compiled_, content_->state);
    content_->settleIn(*edited.compiled_);
}

}  // namespace ledge
