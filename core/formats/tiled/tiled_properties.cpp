#include "formats/tiled/tiled_properties.h"

namespace ledge {
namespace {

/// XML holds every value as text, and says its type beside it.
Value typedValue(const Value& written, const std::string& type) {
    if (!written.isText()) return written;
    if (type == "bool") return written.text() == "true" || written.text() == "1";
    const std::optional<double> number = numberIn(written);
    return number && (type == "int" || type == "float" || type == "object") ? Value(*number) : written;
}

Value propertyValue(const MapNode& property) {
    const std::string type = property.text("type");
    const Value& written = property["value"].value();
    if (type == "class" && !written.isObject()) {
        Members members;
        addTiledProperties(property, members);
        return members;
    }
    if (type != "list") return typedValue(written, type);
    Items items;
    if (written.isList())
        for (const MapNode& item : property.list("value")) items.push_back(propertyValue(item));
    return items;
}

void addLinksOf(const MapNode& property, const std::string& name, std::vector<MapLink>& links) {
    const std::string type = property.text("type");
    if (type == "object" && property.text("value") != "0") links.push_back({name, property.text("value")});
    if (type == "list" && property["value"].value().isList())
        for (const MapNode& item : property.list("value")) addLinksOf(item, name, links);
}

}  // namespace

void addTiledProperties(const MapNode& owner, Members& properties) {
    const Value& written = owner["properties"].value();
    if (written.isObject()) {  // JSON from before Tiled 1.2
        for (const Member& member : written.members())
            setMember(properties, member.key, typedValue(member.value, owner["propertytypes"].text(member.key)));
        return;
    }
    for (const MapNode& property : owner.list("properties"))
        setMember(properties, property.text("name"), propertyValue(property));
}

void addTiledLinks(const MapNode& owner, std::vector<MapLink>& links) {
    if (!owner["properties"].value().isList()) return;
    for (const MapNode& property : owner.list("properties")) {
        const std::string name = property.text("name");
        std::erase_if(links, [&](const MapLink& link) { return link.property == name; });
        addLinksOf(property, name, links);
    }
}

std::string tiledClassOf(const MapNode& owner) {
    const std::string type = owner.text("type");
    return type.empty() ? owner.text("class") : type;
}

}  // namespace ledge
