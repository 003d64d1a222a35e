#include "editor/panels/inspector/object_fields.h"

#include <QImageReader>
#include <algorithm>
#include <array>
#include <cmath>

#include "editor/document/points.h"
#include "editor/panels/inspector/object_types.h"
#include "editor/scenery/scenery_edits.h"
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
            object.can().carriesRiders() ? &ofSurface : &ofOther,
            std::string(kindOf(object.placement.motion)),
            {}};
}

FieldState typeField(const Object& object) {
    static const FieldInfo info{.key = "type",
                                .type = FieldType::choice,
                                .help = "What it is. Changing the type keeps what still applies.",
                                .choices = changeableTypes(),
                                .required = true};
    return {std::string(typePath), &info, std::string(typeOf(object)), {}};
}

FieldState extentField(const Tilemap& tilemap) {
    static constexpr FieldInfo info{.key = "size",
                                    .type = FieldType::text,
                                    .help = "How far its cells reach. Painting changes it.",
                                    .refusal = "follows from the cells"};
    const Vec2 size = tilemap.bounds().size();
    const QString text = QObject::tr("%1 × %2 cells")
                             .arg(std::lround(size.x / tilemap.cell.x))
                             .arg(std::lround(size.y / tilemap.cell.y));
    return {"extent", &info, text.toStdString(), {}};
}

/// Whether a marker is scenery is a matter of its type, which leaves this field only the layer to say.
void showAsLayer(FieldState& scenery) {
    static const FieldInfo info{.key = "layer",
                                .type = FieldType::choice,
                                .help = "Drawn behind all objects, or over them and the hero.",
                                .choices = scenery.info->choices.subspan(1),
                                .required = true};
    scenery.info = &info;
    scenery.canBeReset = false;
}

/// Whether the field has a part in how the object is drawn. One that has been set is always shown, to be cleared.
bool appliesToLook(const FieldState& field, const Object& object) {
    if (!field.value.isNull() && field.value != field.defaultValue) return true;
    const bool hasImage = !object.look.image.empty();
    const bool hasCells = object.tilemap() != nullptr;
    if (field.path == "sprite") return !hasCells && !object.instance();
    if (!object.look.sprite.empty() &&
        (field.path == "color" || field.path == "filled" || field.path.starts_with("image")))
        return field.path.starts_with("imageFlip");
    if (field.path == "color") return !hasImage;
    if (field.path == "filled") return !hasImage && !hasCells;
    if (field.path == "image") return !hasCells;
    if (field.path.starts_with("image")) return hasImage && !hasCells;
    if (field.path == "text") return !isScenery(object);
    return field.path != "scenery";
}

/// An instance has no look of its own, and `InstanceSection` shows its prefab and its overrides.
bool isFieldOfInstance(std::string_view path) {
    constexpr std::array<std::string_view, 5> own{"position", "parent", "upright", "when", "properties"};
    return path.starts_with("motion.") || std::ranges::count(own, path) > 0;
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

/// What the field tables cannot say of whether a field has an effect.
bool applies(const FieldState& field, const Object& object) {
    if (const auto* enemy = std::get_if<Enemy>(&object.role); enemy && field.path == "bounce") return enemy->stomp;
    const Path* path = motionAs<Path>(object);
    if (!path || !field.path.starts_with("motion.")) return true;
    const std::string_view key = field.info->key;
    const bool isTriggered = path->start == Start::onBoard || path->start == Start::onSwitch;
    if (key == "phase") return path->hasPhase();
    if (key == "delay") return isTriggered;
    if (key == "returnAfter") return isTriggered && path->repeat == Repeat::pingPong;
    return key != "wait" || !path->turnsBack();
}

/// The `start` of a path that nothing can board.
const FieldInfo& withoutBoarding(const FieldInfo& start) {
    static const std::vector<std::string_view> choices = [&] {
        std::vector<std::string_view> all(start.choices.begin(), start.choices.end());
        std::erase(all, "onBoard");
        return all;
    }();
    static const FieldInfo info = [&] {
        FieldInfo copy = start;
        copy.choices = choices;
        return copy;
    }();
    return info;
}

std::vector<FieldState> tableFields(const Object& object, std::optional<std::size_t> point) {
    const std::vector<FieldState> all = fieldsOf(object);
    std::vector<FieldState> fields;
    std::ranges::copy_if(all, std::back_inserter(fields),
                         [&](const FieldState& field) { return hasEffect(field, all); });
    if (point)
        for (FieldState& field : fieldsOfPoint(object, *point)) fields.push_back(std::move(field));
    std::erase_if(fields,
                  [&](const FieldState& field) { return !applies(field, object) || !appliesToLook(field, object); });
    for (FieldState& field : fields) {
        if (field.path == "motion.start" && !object.can().carriesRiders()) field.info = &withoutBoarding(*field.info);
        if (field.path == "scenery") showAsLayer(field);
    }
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

/// A region's settings of the hero are the level's until they are given.
void inheritHero(std::vector<FieldState>& fields, const HeroSettings& hero) {
    const std::vector<FieldState> level = fieldsOf(LevelSettings{.hero = hero});
    for (FieldState& field : fields)
        if (field.path.starts_with("hero.")) field.defaultValue = presentValue(*findField(level, field.path));
}

/// The `period` of a path or a loop, which scales its speeds. Null for any other motion.
std::optional<double>* fixedPeriodOf(Object& object) {
    if (Path* path = motionAs<Path>(object)) return &path->period;
    Looping* looping = motionAs<Looping>(object);
    return looping ? &looping->period : nullptr;
}

/// With the speeds that its `period` results in, in place of that. Empty if it has none.
std::optional<Object> withTrueSpeeds(Object object, const Rect& bounds) {
    std::optional<double>* period = fixedPeriodOf(object);
    if (!period || !*period) return std::nullopt;
    const double seconds = makeMover(object, bounds)->period();
    period->reset();
    setPeriod(object.placement.motion, mountOf(object, bounds), seconds);
    return object;
}

bool isPace(const FieldState& field) {
    return field.path.starts_with("motion.") && (field.info->key == "speed" || field.info->key == "time");
}

/// Shows the speeds that a `period` results in, and the period that speeds result in.
void derivePace(std::vector<FieldState>& fields, const Object& object, const FieldContext& context) {
    const Rect& bounds = context.world.settings().bounds;
    if (const std::optional<Object> free = withTrueSpeeds(object, bounds)) {
        const std::vector<FieldState> actual = tableFields(*free, context.point);
        for (FieldState& field : fields)
            if (isPace(field)) field.value = findField(actual, field.path)->value;
        return;
    }
    const auto period = std::ranges::find(fields, "motion.period", &FieldState::path);
    if (period == fields.end() || !period->value.isNull()) return;
    Object fixed = object;
    fixPeriod(fixed.placement.motion, mountOf(object, bounds));
    period->defaultValue = findField(fieldsOf(fixed), period->path)->value;
}

/// A `period` gives way to a speed that is typed, and to waits that no longer fit in it. Clearing it changes no speed.
Object withFieldAndPeriod(const Object& object, const FieldState& field, const Value& value, const Rect& bounds) {
    const std::optional<Object> free = withTrueSpeeds(object, bounds);
    if (!free || !field.path.starts_with("motion.")) return withField(object, field.path, value);
    if (field.path == "motion.period") return value.isNull() ? *free : withField(object, field.path, value);
    Object edited = withField(*free, field.path, value);
    const Path* path = motionAs<Path>(edited);
    const bool waitsFit = !path || path->waitsInPeriod() <= *motionAs<Path>(object)->period - limits::smallest;
    if (!isPace(field) && waitsFit) return withField(object, field.path, value);
    fixPeriod(edited.placement.motion, mountOf(edited, bounds));
    return edited;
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
    if (object.instance())
        std::erase_if(fields, [](const FieldState& field) { return !isFieldOfInstance(field.path); });
    else
        fields.insert(fields.begin(), object.tilemap() ? extentField(*object.tilemap()) : typeField(object));
    if (object.can().isLoose) return fields;

    deriveDefaults(fields, object, context);
    derivePace(fields, object, context);
    if (object.can().changesHero) inheritHero(fields, context.world.hero());
    fields.insert(fields.begin(), kindField(object));
    std::optional<FieldState> period = resultingPeriodField(object, context.world);
    if (period && !findField(fields, "motion.period")) fields.insert(fields.begin() + 1, std::move(*period));
    return fields;
}

Object withEdit(const Object& object, const FieldEdit& edit, const FieldContext& context) {
    const std::vector<FieldState> fields = inspectedFields(object, context);
    const FieldState* field = findField(fields, edit.path);
    if (!field) return object;
    const Value value = edit.change(startingValue(*field, object, context));
    if (value == field->value) return object;
    if (edit.path == typePath) return withType(object, value.text(), context.world.settings().bounds);
    if (edit.path == kindPath || edit.path == resultingPeriodPath)
        return withMotionEdit(object, edit.path, value, context.world.settings().bounds);

    Object edited = withFieldAndPeriod(object, *field, value, context.world.settings().bounds);
    if (edit.path == "image" && value.isNull())
        edited.look = {.color = object.look.color,
                       .filled = object.look.filled,
                       .opacity = object.look.opacity,
                       .sprite = object.look.sprite,
                       .animation = object.look.animation};
    translate(edited.placement.motion, anchorOf(edited.shape) - anchorOf(object.shape));
    return edited;
}

}  // namespace ledge
