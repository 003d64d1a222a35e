#include "formats/tiled/tmx_elements.h"

#include "fields/json.h"
#include "formats/tiled/round_trip.h"

namespace ledge {

void setAttribute(pugi::xml_node element, const char* name, double number) {
    setAttribute(element, name, toText(number));
}

void setAttribute(pugi::xml_node element, const char* name, const std::string& text) {
    element.append_attribute(name).set_value(xmlSafe(text).c_str());
}

void addTmxProperty(pugi::xml_node owner, const std::string& name, const char* type, const std::string& value) {
    pugi::xml_node properties = owner.child("properties");
    if (!properties) properties = owner.prepend_child("properties");
    const pugi::xml_node property = properties.append_child("property");
    setAttribute(property, "name", name);
    if (type != std::string_view("string")) setAttribute(property, "type", type);
    setAttribute(property, "value", value);
}

void setPair(pugi::xml_node element, const std::string& prefix, Vec2 pair, Vec2 usual) {
    if (pair == usual) return;
    setAttribute(element, (prefix + 'x').c_str(), pair.x);
    setAttribute(element, (prefix + 'y').c_str(), pair.y);
}

void setSize(pugi::xml_node element, const std::string& prefix, Vec2 size) {
    setAttribute(element, (prefix + "width").c_str(), size.x);
    setAttribute(element, (prefix + "height").c_str(), size.y);
}

pugi::xml_node addImageElement(pugi::xml_node owner, const std::string& source, const std::string& transparentColor) {
    const pugi::xml_node image = owner.append_child("image");
    setAttribute(image, "source", source);
    if (!transparentColor.empty()) setAttribute(image, "trans", transparentColor.substr(1));
    return image;
}

pugi::xml_node addShapeElement(pugi::xml_node group, int id, const MapObject& shape) {
    const Vec2 origin = shape.points.empty() ? cornersOfBox(shape).front() : shape.points.front();
    pugi::xml_node element = group.append_child("object");
    setAttribute(element, "id", std::to_string(id));
    setAttribute(element, "name", shape.name);
    setAttribute(element, "type", shape.type);
    setAttribute(element, "x", origin.x);
    setAttribute(element, "y", origin.y);
    if (shape.shape == MapShape::point) {
        element.append_child("point");
    } else if (shape.points.empty()) {
        setAttribute(element, "width", shape.box.width);
        setAttribute(element, "height", shape.box.height);
        if (shape.angle != 0) setAttribute(element, "rotation", shape.angle);
        if (shape.shape == MapShape::ellipse) element.append_child("ellipse");
    } else {
        std::string points;
        for (const Vec2 point : shape.points)
            points += (points.empty() ? "" : " ") + toText(point.x - origin.x) + ',' + toText(point.y - origin.y);
        setAttribute(element.append_child(shape.shape == MapShape::polygon ? "polygon" : "polyline"), "points", points);
    }
    return element;
}

}  // namespace ledge
