#include <ledge/object_view.h>

#include "fields/json.h"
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

ObjectView::ObjectView(const sim::Body& body, const sim::Pose& pose)
    : body_(&body), pivot_(pose.pivot), offset_(pose.offset), angle_(pose.angle), present_(pose.present) {}

sim::Pose ObjectView::pose() const { return {pivot_, offset_, angle_, present_}; }

std::string_view ObjectView::id() const { return body_->name; }
ObjectType ObjectView::type() const { return body_->info().type; }
const Look& ObjectView::look() const { return body_->details->look; }
std::string_view ObjectView::text() const { return body_->details->text; }

Vec2 ObjectView::position() const {
    if (body_->info().shapes == Shapes::topBox) return sim::positionOf(*body_, pose());
    return pose().apply(body_->isProp() ? body_->position : body_->box.centre());
}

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
