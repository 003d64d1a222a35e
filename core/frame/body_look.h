#pragma once

#include <optional>
#include <vector>

#include "frame/role_look.h"
#include "frame/scene.h"
#include "frame/shown_body.h"

// How one body looks.
namespace ledge {

bool hasSprite(const sim::Body& body);
/// Or a sprite.
bool hasImage(const sim::Body& body);
bool isHiddenInPlay(const sim::Body& body);
DrawLayer layerOf(const sim::Body& body);

/// Whether it looks the same in every state, but for animated tiles.
bool isStill(const sim::Body& body);
/// Whether it is drawn over the other objects and the hero.
bool isInFront(const sim::Body& body);
/// In the order in which they are drawn.
void sortBackToFront(std::vector<const sim::Body*>& bodies);

/// Gives `ShownBody::active`.
bool isActive(const Frame& frame, const sim::Body& body);

/// That of a counter which makes it appear or move, unless it has a colour of its own.
std::optional<Color> colorOfCondition(const ShownBody& shown);

FigureItem figureFor(const ShownBody& shown);

/// As its role looks with no image.
void listSkin(const ShownBody& shown);
/// Its sprite if that can be read, or else its image, or else its skin.
void listLook(const ShownBody& shown, SceneFiles& files);
/// What tells of its behaviour, over a skin and an image alike: a running belt, a warning flash.
void listCues(const ShownBody& shown);

}  // namespace ledge
