#pragma once

#include <pugixml.hpp>
#include <string>

#include "formats/map/map.h"

namespace ledge {

/// These set an attribute, the number in digits that read back exactly.
void setAttribute(pugi::xml_node element, const char* name, double number);
void setAttribute(pugi::xml_node element, const char* name, const std::string& text);

/// Sets the prefix's `x` and `y`, unless the pair is the usual one.
void setPair(pugi::xml_node element, const std::string& prefix, Vec2 pair, Vec2 usual);
/// Sets the prefix's `width` and `height`.
void setSize(pugi::xml_node element, const std::string& prefix, Vec2 size);

/// Adds a custom property of that Tiled type.
void addTmxProperty(pugi::xml_node owner, const std::string& name, const char* type, const std::string& value);

pugi::xml_node addImageElement(pugi::xml_node owner, const std::string& source, const std::string& transparentColor);

/// Adds an object with the shape's name, class and outline to an object group.
pugi::xml_node addShapeElement(pugi::xml_node group, int id, const MapObject& shape);

}  // namespace ledge
