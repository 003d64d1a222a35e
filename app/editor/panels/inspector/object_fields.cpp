#include "editor/panels/inspector/object_fields.h"

#include <QImageReader>
#include <algorithm>

#include "fields/files.h"
#include "fields/input_error.h"
#include "motion/motion_edits.h"
#include "motion/motion_table.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

std::vector<std::string_view> kindsThatNeedNoRider() {
    std::vector<std::string_view> kinds = motionKinds();
    std::erase_if(kinds, [](std::string_view kind) { return waitsForRider(converted(Still{}, kind, {})); });
    return kinds;
}

FieldState kindField(const Object& object) {
    const auto infoWith = [](std::span<const std::string_view> kinds) {
        return FieldInfo{.key = "kind",
                         .type = FieldType::choice,
                         .help = "How it moves. Changing the kind keeps what still applies.",
                         .choices = kinds,
                         .required = true};
    };
    static const std::vector<std::string_view> allKinds = motionKinds();
    static const std::vector<std::string_view> timedKinds = kindsThatNeedNoRider();
    static const FieldInfo ofSurface = infoWith(allKinds);
    static const FieldInfo ofOther = infoWith(timedKinds);
    return {std::string(kindPath),
            object.can().holdsHero ? &ofSurface : &ofOther,
            std::string(kindOf(object.placement.motion)),
            {}};
}

std::optional<FieldState> resultingPeriodField(const Object& object, const sim::World& world) {
    static const FieldInfo lap{.key = "period",
                               .unit = "s",
                               .help = "How long it takes to come round again. Setting it changes the speeds to fit.",
                               .required = true};
    static const FieldInfo trip{.key = "tripTime",
                                .unit = "s",
                                .help = "How long its first trip takes. Setting it changes the speeds to fit.",
                                .required = true};
    const sim::Body* body = world.find(object.id);
    if (!body || !body->mover || body->mover->period() <= 0) return std::nullopt;
    return FieldState{
        std::string(resultingPeriodPath), body->mover->repeats() ? &lap : &trip, body->mover->period(), {}};
}

std::vector<FieldState> tableFields(const Object& object, std::optional<std::size_t> point) {
    const std::vector<FieldState> all = fieldsOf(object);
    std::vector<FieldState> fields;
    std::ranges::copy_if(all, std::back_inserter(fields),
                         [&](const FieldState& field) { return hasEffect(field, all); });
    if (point)
        for (FieldState& field : fieldsOfPoint(object, *point)) fields.push_back(std::move(field));
    return fields;
}

bool lacksNumbers(const FieldState& field) {
    return field.value.isNull() && (field.info->type == FieldType::interval || field.info->type == FieldType::zone);
}

/// A span or a call zone that is not given follows from the rest. Showing that lets the user change one number of it.
void deriveDefaults(std::vector<FieldState>& fields, const Object& object, const FieldContext& context) {
    if (std::none_of(fields.begin(), fields.end(), lacksNumbers)) return;
    Object filled = object;
    fillDefaults(filled.placement.motion, mountOf(filled, context.world.settings().bounds));
    const std::vector<FieldState> derived = tableFields(filled, context.point);
    for (FieldState& field : fields)
        if (lacksNumbers(field)) field.defaultValue = findField(derived, field.path)->value;
}

/// What to change one number of, where there is no value yet.
Value startingValue(const FieldState& field, const Object& object, const FieldContext& context) {
    if (!presentValue(field).isNull() || field.info->type != FieldType::rect) return presentValue(field);
    Vec2 size = boundsOf(object).size();
    if (field.path == "imageCrop") {
        const QSize image = QImageReader(fromPath(resolvePath(context.folder, object.look.image))).size();
        if (image.isValid()) size = toVec2(QSizeF(image));
    }
    return Items{0, 0, size.x, size.y};
}

Object withMotionEdit(Object object, std::string_view path, const Value& value, const Rect& bounds) {
    Motion& motion = object.placement.motion;
    const Mount mount = mountOf(object, bounds);
    if (path == kindPath)
        motion = converted(motion, value.text(), mount);
    else if (value.isNumber() && value.number() > 0)
        setPeriod(motion, mount, value.number());
    else
        throw InputError({}, "must be above 0");
    return object;
}

}  // namespace

std::vector<FieldState> inspectedFields(const Object& object, const FieldContext& context) {
    std::vector<FieldState> fields = tableFields(object, context.point);
    if (object.can().isLoose) return fields;

    deriveDefaults(fields, object, context);
    fields.insert(fields.begin(), kindField(object));
    const FieldState* ownPeriod = findField(fields, "motion.period");
    std::optional<FieldState> period = resultingPeriodField(object, context.world);
    if (period && !ownPeriod) fields.insert(fields.begin() + 1, std::move(*period));
    if (period && ownPeriod && ownPeriod->value.isNull())
        fields[ownPeriod - fields.data()].defaultValue = period->value;
    return fields;
}

Object withEdit(const Object& object, const FieldEdit& edit, const FieldContext& context) {
    const std::vector<FieldState> fields = inspectedFields(object, context);
    const FieldState* field = findField(fields, edit.path);
    if (!field) return object;
    const Value value = edit.change(startingValue(*field, object, context));
    if (value == field->value) return object;
    if (edit.path == kindPath || edit.path == resultingPeriodPath)
        return withMotionEdit(object, edit.path, value, context.world.settings().bounds);

    Object edited = withField(object, edit.path, value);
    translate(edited.placement.motion, anchorOf(edited.shape) - anchorOf(object.shape));
    return edited;
}

}  // namespace ledge
