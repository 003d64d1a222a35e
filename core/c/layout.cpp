// Holds the C header to the C++ ones, and its structs to the sizes that bindings rely on.

#include <ledge/draw_item.h>
#include <ledge/ledge_c.h>
#include <ledge/play.h>

#include "c/values.h"
#include "level/buttons.h"

namespace ledge::c {

static_assert(LEDGE_LEFT == 1 << 0 && allButtons[0].held == &Buttons::left);
static_assert(LEDGE_RIGHT == 1 << 1 && allButtons[1].held == &Buttons::right);
static_assert(LEDGE_DOWN == 1 << 2 && allButtons[2].held == &Buttons::down);
static_assert(LEDGE_JUMP == 1 << 3 && allButtons[3].held == &Buttons::jump);
static_assert(LEDGE_DASH == 1 << 4 && allButtons[4].held == &Buttons::dash);
static_assert(LEDGE_UP == 1 << 5 && allButtons[5].held == &Buttons::up);
static_assert(allButtons.size() == 6);

static_assert(LEDGE_HERO_IDLE == toC(HeroState::idle));
static_assert(LEDGE_HERO_RUNNING_LEFT == toC(HeroState::runningLeft));
static_assert(LEDGE_HERO_RUNNING_RIGHT == toC(HeroState::runningRight));
static_assert(LEDGE_HERO_JUMPING == toC(HeroState::jumping));
static_assert(LEDGE_HERO_FALLING == toC(HeroState::falling));
static_assert(LEDGE_HERO_WALL_SLIDING == toC(HeroState::wallSliding));
static_assert(LEDGE_HERO_DASHING == toC(HeroState::dashing));
static_assert(LEDGE_HERO_DEAD == toC(HeroState::dead));
static_assert(LEDGE_HERO_CLIMBING == toC(HeroState::climbing));
static_assert(LEDGE_HERO_SWIMMING == toC(HeroState::swimming));

static_assert(LEDGE_OBJECT_SOLID == toC(ObjectType::solid));
static_assert(LEDGE_OBJECT_HAZARD == toC(ObjectType::hazard));
static_assert(LEDGE_OBJECT_GOAL == toC(ObjectType::goal));
static_assert(LEDGE_OBJECT_CHECKPOINT == toC(ObjectType::checkpoint));
static_assert(LEDGE_OBJECT_MARKER == toC(ObjectType::marker));
static_assert(LEDGE_OBJECT_SWITCH_ZONE == toC(ObjectType::switchZone));
static_assert(LEDGE_OBJECT_PROP == toC(ObjectType::prop));
static_assert(LEDGE_OBJECT_PLATFORM == toC(ObjectType::platform));
static_assert(LEDGE_OBJECT_PICKUP == toC(ObjectType::pickup));
static_assert(LEDGE_OBJECT_ENEMY == toC(ObjectType::enemy));
static_assert(LEDGE_OBJECT_LADDER == toC(ObjectType::ladder));
static_assert(LEDGE_OBJECT_REGION == toC(ObjectType::region));
static_assert(LEDGE_OBJECT_PORTAL == toC(ObjectType::portal));
static_assert(LEDGE_OBJECT_TERRAIN == toC(ObjectType::terrain));
static_assert(LEDGE_OBJECT_PREFAB == toC(ObjectType::prefab));

static_assert(LEDGE_EVENT_JUMPED == toC(EventType::jumped));
static_assert(LEDGE_EVENT_BOUNCED == toC(EventType::bounced));
static_assert(LEDGE_EVENT_LANDED == toC(EventType::landed));
static_assert(LEDGE_EVENT_CHECKPOINT == toC(EventType::checkpoint));
static_assert(LEDGE_EVENT_SWITCHED == toC(EventType::switched));
static_assert(LEDGE_EVENT_ENTERED == toC(EventType::entered));
static_assert(LEDGE_EVENT_RESPAWNED == toC(EventType::respawned));
static_assert(LEDGE_EVENT_FINISHED == toC(EventType::finished));
static_assert(LEDGE_EVENT_DIED == toC(EventType::died));
static_assert(LEDGE_EVENT_COLLECTED == toC(EventType::collected));
static_assert(LEDGE_EVENT_STOMPED == toC(EventType::stomped));
static_assert(LEDGE_EVENT_TELEPORTED == toC(EventType::teleported));
static_assert(LEDGE_EVENT_UNLOCKED == toC(EventType::unlocked));
static_assert(LEDGE_EVENT_BROKE == toC(EventType::broke));

static_assert(LEDGE_CAUSE_NONE == toC(DeathCause::none));
static_assert(LEDGE_CAUSE_HAZARD == toC(DeathCause::hazard));
static_assert(LEDGE_CAUSE_CRUSHED == toC(DeathCause::crushed));
static_assert(LEDGE_CAUSE_FELL == toC(DeathCause::fell));
static_assert(LEDGE_CAUSE_ENEMY == toC(DeathCause::enemy));

static_assert(LEDGE_DRAW_PICTURE == toC(DrawKind::picture));
static_assert(LEDGE_DRAW_SHAPE == toC(DrawKind::shape));
static_assert(LEDGE_DRAW_TEXT == toC(DrawKind::text));

static_assert(LEDGE_SUBJECT_BACKGROUND == toC(DrawSubject::background));
static_assert(LEDGE_SUBJECT_ART_LAYER == toC(DrawSubject::artLayer));
static_assert(LEDGE_SUBJECT_OBJECT == toC(DrawSubject::object));
static_assert(LEDGE_SUBJECT_HERO == toC(DrawSubject::hero));
static_assert(LEDGE_SUBJECT_RIGGING == toC(DrawSubject::rigging));
static_assert(LEDGE_SUBJECT_CAPTION == toC(DrawSubject::caption));

static_assert(sizeof(ledge_vec2) == 16);
static_assert(sizeof(ledge_rect) == 32);
static_assert(sizeof(ledge_color) == 4);
static_assert(sizeof(ledge_level) == 64);
static_assert(sizeof(ledge_progress) == 56);
static_assert(sizeof(ledge_hero) == 80);
static_assert(sizeof(ledge_event) == 12);
static_assert(sizeof(ledge_object) == 96);
static_assert(sizeof(ledge_pose) == 32);
static_assert(sizeof(ledge_ray_hit) == 128);
static_assert(sizeof(ledge_draw_item) == 176);
static_assert(sizeof(ledge_counter) == 192);
static_assert(sizeof(ledge_tile) == 80);
static_assert(sizeof(ledge_sprite) == 96);
static_assert(sizeof(ledge_hold) == 16);

}  // namespace ledge::c
