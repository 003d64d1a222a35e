#include <array>

#include "level/hero_overrides.h"
#include "level/tables.h"

namespace ledge {
namespace {

using Hero = HeroSettings;

// The hero counts its times in ticks, and these fit in 32 bits at any tick rate.
constexpr Measure heroPause = as::number("s", {0, 1e6});
constexpr Measure heroDuration = as::number("s", {0, 1e6, true});

/// `field` makes each entry, so that one list serves both the hero and a region's overrides.
template <typename Owner, typename MakeField>
Fields<Owner> heroFields(MakeField field) {
    static constexpr std::array<std::string_view, 3> inheritNames = {"upward", "all", "none"};
    const Measure easing = as::choice(easingNames());
    return {
        field(&Hero::size, "size", as::size, "The width and height of its box."),
        field(&Hero::runSpeed, "runSpeed", as::speed, "Its top speed, relative to what it stands on."),
        field(&Hero::accelTime, "accelTime", heroPause, "From rest to top speed; 0 is instant."),
        field(&Hero::accelEasing, "accelEasing", easing, "How its speed grows over that time."),
        field(&Hero::brakeTime, "brakeTime", heroPause, "From top speed to rest; 0 is instant."),
        field(&Hero::brakeEasing, "brakeEasing", easing, "How its speed falls over that time."),
        field(&Hero::airControl, "airControl", as::number("", {0, 1000}), "Scales both of those rates in the air."),
        field(&Hero::gravity, "gravity", as::number("px/s²", {0, 1e7, true}),
              "How hard it is pulled down. The level's gravity pulls props too."),
        field(&Hero::maxFallSpeed, "maxFallSpeed", as::speed, "It falls no faster than this."),
        field(&Hero::jumpHeight, "jumpHeight", as::distance, "The apex of a held jump from still ground."),
        field(&Hero::jumpCut, "jumpCut", as::share,
              "The share of upward speed kept on early release; 1 is a fixed jump."),
        field(&Hero::jumpEasing, "jumpEasing", easing, "If set, a held rise ignores gravity and slows by this curve.")
            .whenAbsent("none"),
        field(&Hero::jumpTime, "jumpTime", heroDuration, "How long an eased rise lasts."),
        field(&Hero::coyoteTime, "coyoteTime", heroPause, "How long after walking off a jump still counts."),
        field(&Hero::jumpBuffer, "jumpBuffer", heroPause, "How long before landing a jump may be pressed."),
        field(&Hero::cornerNudge, "cornerNudge", as::distance,
              "It slides past a corner that it overlaps by up to this."),
        field(&Hero::stepHeight, "stepHeight", as::distance, "It walks up and down steps as high as this."),
        field(&Hero::maxSlope, "maxSlope", as::number("deg", {0, 89}), "Steeper ground is a wall or a slide."),
        field(&Hero::inherit, "inherit", as::choice(inheritNames),
              "Whether a jump adds a platform's vertical speed only upward or always; none keeps no speed."),
        field(&Hero::airJumps, "airJumps", as::whole("", {0, 1e6}), "Extra jumps, restored on landing."),
        field(&Hero::wallJump, "wallJump", as::flag, "It can slide down walls and jump off them."),
        field(&Hero::wallSlideSpeed, "wallSlideSpeed", as::speed, "How fast it slides down a wall."),
        field(&Hero::dashDistance, "dashDistance", as::distance, "How far it dashes; 0 turns dashing off."),
        field(&Hero::dashTime, "dashTime", heroDuration, "How long a dash takes."),
        field(&Hero::climbSpeed, "climbSpeed", as::speed, "How fast it moves on a ladder.").since(2),
    };
}

template <typename T>
Field<HeroOverrides> overrideField(T Hero::*member, std::string_view key, const Measure& measure,
                                   std::string_view help) {
    return {{describeField(key, measure, help)},
            [member](HeroOverrides& overrides, const Input& input, const FieldInfo& info) {
                T value{};
                decode(value, input, info);
                overrides.set(member, value);
            },
            [member](const HeroOverrides& overrides, Form, const FieldInfo& info) {
                const T* value = overrides.find(member);
                return value ? encode(*value, info) : Value();
            }};
}

Fields<HeroOverrides> overrideFields() {
    auto fields = heroFields<HeroOverrides>([](auto member, auto... rest) { return overrideField(member, rest...); });
    for (Field<HeroOverrides>& each : fields) {
        each.key.info.whenAbsent = "the level's";
        if (each.key.info.key == "size") each.key.info.refusal = "cannot be changed by a region";
    }
    return fields;
}

Field<Hero> heroSpriteField() {
    return Field<Hero>{
        {describeField("sprite", as::spriteFile, "Its animations: a sprite file, or an Aseprite export.")},
        [](Hero& hero, const Input& input, const FieldInfo&) { hero.sprite = SharedText(input.text()); },
        [](const Hero& hero, Form, const FieldInfo& info) { return encode(hero.sprite.text(), info); }}
        .whenAbsent("the built-in figure")
        .notInPlay()
        .since(2);
}

Fields<Hero> ownHeroFields() {
    Fields<Hero> fields = heroFields<Hero>([](auto member, auto... rest) { return field(member, rest...); });
    fields.push_back(heroSpriteField());
    return fields;
}

}  // namespace

const Table<HeroSettings>& heroTable() {
    static const Table<HeroSettings> table = makeTable("hero", "How the hero moves and looks.", ownHeroFields());
    return table;
}

const Table<HeroOverrides>& heroOverridesTable() {
    static const Table<HeroOverrides> table = makeTable(
        "overrides", "Any of the hero's settings but size and sprite. Those given replace the level's inside a region.",
        overrideFields());
    return table;
}

}  // namespace ledge
