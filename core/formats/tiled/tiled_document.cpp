#include "formats/tiled/tiled_document.h"

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "fields/json.h"
#include "fields/limits.h"
#include "fields/merge_conflict.h"
#include "formats/map/map_node.h"

namespace ledge {
namespace {

/// "0,0 16,-8" as a list of {x, y}.
Items pointsIn(const std::string& written) {
    Items points;
    std::istringstream pairs(written);
    for (std::string pair; pairs >> pair;) {
        const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
        points.emplace_back(Members{{"x", pair.substr(0, comma)}, {"y", pair.substr(comma + 1)}});
    }
    return points;
}

void appendTo(Value& owner, std::string_view key, Value item) {
    const auto list = std::ranges::find(owner.members(), key, &Member::key);
    if (list != owner.members().end() && list->value.isList()) {
        list->value.items().push_back(std::move(item));
        return;
    }
    Items items;
    items.push_back(std::move(item));
    owner.set(key, std::move(items));
}

/// Cells written as one <tile> element each, as comma-separated text.
std::string cellsAsCsv(pugi::xml_node data) {
    std::string csv;
    for (const pugi::xml_node tile : data.children("tile")) csv.append(tile.attribute("gid").as_string("0")) += ',';
    return csv;
}

class XmlRecaster {
public:
    XmlRecaster(std::string_view text, const std::string& file) : text_(text), file_(file) {}

    Value recastDocument() {
        pugi::xml_document document;
        const pugi::xml_parse_result result = document.load_buffer(
            text_.data(), text_.size(), pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
        if (!result) {
            const std::string cause = std::string("is not well-formed XML: ") + result.description();
            fail(result.offset, mergeConflictAt(text_, result.offset).value_or(cause));
        }
        Value root = recast(document.document_element(), 1);
        root.set("type", document.document_element().name());
        return root;
    }

private:
    /// Counts on from the last offset asked for, since elements come in order.
    int lineAt(std::ptrdiff_t offset) {
        const auto end = std::clamp<std::size_t>(std::max<std::ptrdiff_t>(offset, 0), counted_, text_.size());
        line_ += static_cast<int>(std::count(text_.begin() + counted_, text_.begin() + end, '\n'));
        counted_ = end;
        return line_;
    }

    [[noreturn]] void fail(std::ptrdiff_t offset, const std::string& cause) {
        throw InputError({.file = file_, .line = lineAt(offset)}, cause);
    }

    Value attributesOf(pugi::xml_node element) {
        Members members{{std::string(lineKey), lineAt(element.offset_debug())}};
        for (const pugi::xml_attribute attribute : element.attributes())
            members.push_back({attribute.name(), attribute.value()});
        return members;
    }

    Value recast(pugi::xml_node element, std::size_t depth) {
        if (depth > limits::nesting) fail(element.offset_debug(), "is nested deeper than the limit of 64");
        Value value = attributesOf(element);
        for (const pugi::xml_node child : element.children())
            if (child.type() == pugi::node_element) addChild(value, element.name(), child, depth + 1);
        return value;
    }

    void addChild(Value& owner, std::string_view ownerName, pugi::xml_node child, std::size_t depth) {
        const std::string_view name = child.name();
        const bool isLayer = name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group";
        if (name == "data") return addData(owner, child);
        if (name == "image") return addImage(owner, child);
        if (name == "properties") return addProperties(owner, child, depth);
        if (name == "animation") return addFrames(owner, child);
        if (name == "polygon" || name == "polyline")
            return owner.set(name, pointsIn(child.attribute("points").value()));
        if (name == "ellipse" || name == "point") return owner.set(name, true);

        Value value = recast(child, depth);
        if (name == "text") value.set("text", child.child_value());
        if (isLayer && ownerName != "tile") {
            value.set("type", name == "layer" ? "tilelayer" : child.name());
            appendTo(owner, "layers", std::move(value));
        } else if ((name == "tileset" || name == "tile" || name == "object") && ownerName != "template") {
            appendTo(owner, std::string(name) + 's', std::move(value));
        } else {
            owner.set(name, std::move(value));
        }
    }

    void addProperties(Value& owner, pugi::xml_node properties, std::size_t depth) {
        for (const pugi::xml_node property : properties.children("property"))
            appendTo(owner, "properties", recastProperty(property, depth + 1));
    }

    /// A class keeps its members under "properties", and a list its items under "value".
    Value recastProperty(pugi::xml_node element, std::size_t depth) {
        if (depth > limits::nesting) fail(element.offset_debug(), "is nested deeper than the limit of 64");
        Value property = attributesOf(element);
        addProperties(property, element.child("properties"), depth + 1);
        for (const pugi::xml_node item : element.children("item"))
            appendTo(property, "value", recastProperty(item, depth + 1));
        if (!property.find("value")) property.set("value", element.child_value());  // text of several lines
        return property;
    }

    void addFrames(Value& tile, pugi::xml_node animation) {
        Items frames;
        for (const pugi::xml_node frame : animation.children("frame")) frames.push_back(attributesOf(frame));
        tile.set("animation", std::move(frames));
    }

    static void addImage(Value& owner, pugi::xml_node image) {
        owner.set("image", image.attribute("source").value());
        if (image.child("data")) owner.set("embeddedimage", true);
        for (const auto& [attribute, key] :
             {std::pair{"width", "imagewidth"}, {"height", "imageheight"}, {"trans", "transparentcolor"}})
            if (image.attribute(attribute)) owner.set(key, image.attribute(attribute).value());
    }

    void addData(Value& layer, pugi::xml_node data) {
        const bool isEncoded = !data.attribute("encoding").empty();
        const auto cellsOf = [&](pugi::xml_node node) { return isEncoded ? node.child_value() : cellsAsCsv(node); };
        layer.set("encoding", data.attribute("encoding").as_string("csv"));
        layer.set("compression", data.attribute("compression").value());
        if (!data.child("chunk")) layer.set("data", cellsOf(data));
        for (const pugi::xml_node element : data.children("chunk")) {
            Value chunk = attributesOf(element);
            chunk.set("data", cellsOf(element));
            appendTo(layer, "chunks", std::move(chunk));
        }
    }

    std::string_view text_;
    const std::string& file_;
    std::size_t counted_ = 0;
    int line_ = 1;
};

}  // namespace

Value parseTiledDocument(std::string_view text, const std::string& file) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first != std::string_view::npos && text[first] == '<') return XmlRecaster(text, file).recastDocument();
    return parseJson(text, file);
}

}  // namespace ledge
