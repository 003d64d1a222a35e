#include "editor/pieces/piece_scale.h"

#include <algorithm>
#include <cmath>

#include "level/field_access.h"
#include "level/tables.h"

namespace ledge {
namespace {

void multiply(Value& value, double factor, const Range& range) {
    if (value.isNumber()) value = std::clamp(value.number() * factor, range.least, range.most);
    if (!value.isList()) return;
    for (Value& item : value.items()) multiply(item, factor, range);
}

/// The level's setting against the default hero's. One that is off in either gives no proportion.
double proportionOf(double own, double usual) { return own > 0 && usual > 0 ? own / usual : 1; }

/// A region's settings, as far from the level's hero as they were drawn from the default one.
void shiftSettings(Value& settings, const HeroSettings& hero) {
    const Value own = heroTable().write(hero, Form::full);
    const Value usual = heroTable().write({}, Form::full);
    for (Member& setting : settings.members()) {
        const Key* key = heroTable().layouts.front()->find(setting.key);
        if (!key || !setting.value.isNumber()) continue;
        const double ownValue = own.find(setting.key)->number();
        const double usualValue = usual.find(setting.key)->number();
        if (key->info.type == FieldType::whole)
            setting.value = std::min(setting.value.number() + ownValue - usualValue, key->info.range.most);
        else
            multiply(setting.value, proportionOf(ownValue, usualValue), key->info.range);
    }
}

/// Without the long tails that a proportion such as a third leaves.
void shorten(Value& value) {
    if (value.isNumber() && std::abs(value.number()) > 1) value = std::round(value.number() * 100) / 100;
    if (value.isList()) std::ranges::for_each(value.items(), shorten);
    if (!value.isObject()) return;
    for (Member& member : value.members()) shorten(member.value);
}

}  // namespace

PieceScale::PieceScale(const LevelScale& scale, const HeroSettings& hero) : hero_(hero) {
    const double block = HeroSettings().size.y;
    factor_ = scale.size({block, block}).y / block;
}

Object PieceScale::appliedTo(const Object& object) const {
    Value written = objectTable().write(object, Form::full);
    scaleFields(objectTable().layouts, written);
    Object scaled = readObject(written, {});
    scaled.memberOf = object.memberOf;
    return scaled;
}

void PieceScale::scaleFields(const Layouts& layouts, Value& owner) const {
    const HeroSettings usual;
    Reading reading;
    for (const Key& key : layouts[chooseLayout(layouts, {owner, reading})]->keys) {
        const FieldInfo& info = key.info;
        Value* value = owner.find(info.key);
        // A crop is in the px of a picture, and a legend's outlines are in shares of a cell.
        if (!value || info.key == "imageCrop" || info.type == FieldType::named) continue;
        if (info.key == "hero") {
            shiftSettings(*value, hero_);
            shorten(*value);
        } else if (info.key == "bounce" || info.key == "wind") {
            const auto followed = info.key == "wind" ? &HeroSettings::runSpeed : &HeroSettings::jumpHeight;
            multiply(*value, proportionOf(hero_.*followed, usual.*followed), info.range);
            shorten(*value);
        } else if (info.unit.starts_with("px")) {
            multiply(*value, factor_, info.range);
        } else if (!key.layouts.empty() && value->isList()) {
            for (Value& item : value->items()) scaleFields(key.layouts, item);
        } else if (!key.layouts.empty() && value->isObject()) {
            scaleFields(key.layouts, *value);
        }
    }
}

}  // namespace ledge
