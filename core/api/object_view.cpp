#include <ledge/object_view.h>

#include "api/position.h"
#include "fields/json.h"
#include "level/tables.h"
#include "sim/pose.h"

namespace ledge {
namespace {

const Value& propertyOf(const sim::Body& body, std::string_view key) {
    static const Value absent;
    for (const Member& property : body.details->properties)
        if (property.key == key) return property.value;
    return absent;
}

}  // namespace

ObjectView::ObjectView(const sim::Move& move, int tickRate)
    : body_(move.body),
      pivot_(move.to.pivot),
      offset_(move.to.offset),
      angle_(move.to.angle),
      present_(move.to.present),
      velocity_((positionIn(*body_, move.to) - positionIn(*body_, move.from)) * tickRate),
      spin_(move.turn() * tickRate),
      offsetBefore_(move.from.offset),
      angleBefore_(move.from.angle) {}

ObjectView ObjectView::blended(double share) const {
    const sim::Pose between = sim::Move{body_, {pivot_, offsetBefore_, angleBefore_}, pose()}.at(share);
    ObjectView view = *this;
    view.offset_ = between.offset;
    view.angle_ = between.angle;
    return view;
}

sim::Pose ObjectView::pose() const { return {pivot_, offset_, angle_, present_}; }

std::string_view ObjectView::id() const { return body_->name; }
ObjectType ObjectView::type() const { return body_->info().type; }
const Look& ObjectView::look() const { return body_->details->look; }
std::string ObjectView::lookJson() const { return toJson(settingsOf(look())); }
std::string_view ObjectView::text() const { return body_->details->text; }

std::string_view ObjectView::role() const { return body_->info().name; }
std::string ObjectView::roleJson() const { return toJson(settingsOf(*body_->role)); }
bool ObjectView::isSurface() const { return body_->isSurface() || body_->hasParts; }
bool ObjectView::isDeadly() const { return body_->kills(); }
Vec2 ObjectView::position() const { return positionIn(*body_, pose()); }

Rect ObjectView::box() const { return rectAround(pose().apply(body_->box.centre()), body_->box.size()); }

std::vector<Vec2> ObjectView::outline() const {
    return body_->box.size() == Vec2() ? Polygon{position()} : sim::outlineOf(*body_, pose());
}

std::optional<bool> ObjectView::flagProperty(std::string_view key) const {
    const Value& value = propertyOf(*body_, key);
    return value.isBool() ? std::optional(value.flag()) : std::nullopt;
}

std::optional<double> ObjectView::numberProperty(std::string_view key) const {
    const Value& value = propertyOf(*body_, key);
    return value.isNumber() ? std::optional(value.number()) : std::nullopt;
}

std::optional<std::string_view> ObjectView::textProperty(std::string_view key) const {
    const Value& value = propertyOf(*body_, key);
    return value.isText() ? std::optional<std::string_view>(value.text()) : std::nullopt;
}

std::string ObjectView::propertiesJson() const { return toJson(body_->details->properties); }

}  // namespace ledge
