#include "fields/codecs.h"

#include "fields/measures.h"

namespace ledge {
namespace {

void requireLength(const Input& input, std::size_t length, std::string_view shape) {
    if (!input.value().isList() || input.value().items().size() != length) input.refuseAsNot(shape);
}

bool isColor(const std::string& text) {
    return (text.size() == 4 || text.size() == 7 || text.size() == 9) && text[0] == '#' &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
}

/// A side may reach from one limit of the coordinates to the other.
double sideFrom(double start, const Input& input) {
    const double side = input.number();
    return side > limits::coordinate && start + side <= limits::coordinate ? side : input.number(as::extents);
}

}  // namespace

void decode(bool& flag, const Input& input, const FieldInfo& /*info*/) { flag = input.flag(); }

void decode(double& number, const Input& input, const FieldInfo& info) { number = input.number(info.range); }

void decode(int& whole, const Input& input, const FieldInfo& info) {
    whole = static_cast<int>(input.whole(info.range));
}

void decode(std::string& text, const Input& input, const FieldInfo& info) {
    const std::string& given = input.text();
    if (given.empty() && (info.required || info.type == FieldType::counter)) input.refuse("must not be empty");
    if (info.type == FieldType::color && !given.empty() && !isColor(given))
        input.refuseAsNot("a colour such as \"#rrggbb\" or \"#aarrggbb\"");
    text = given;
}

void decode(Vec2& pair, const Input& input, const FieldInfo& info) {
    requireLength(input, 2, info.type == FieldType::size ? "[width, height]" : "[x, y]");
    pair = {input.item(0).number(info.range), input.item(1).number(info.range)};
}

void decode(Rect& rect, const Input& input, const FieldInfo& info) {
    requireLength(input, 4, "[left, top, width, height]");
    const double left = input.item(0).number(info.range);
    const double top = input.item(1).number(info.range);
    rect = {left, top, sideFrom(left, input.item(2)), sideFrom(top, input.item(3))};
}

void decode(Polygon& polygon, const Input& input, const FieldInfo& info) {
    Polygon points(input.items().size());
    if (points.size() < 3) input.refuseAsNot("three points or more");
    for (std::size_t i = 0; i < points.size(); ++i) decode(points[i], input.item(i), info);
    if (!isSimple(points)) input.refuse("must have an area, and no edge that crosses another");
    polygon = std::move(points);
}

void decode(std::vector<std::string>& texts, const Input& input, const FieldInfo& /*info*/) {
    std::vector<std::string> given(input.items().size());
    for (std::size_t i = 0; i < given.size(); ++i) given[i] = input.item(i).text();
    texts = std::move(given);
}

void decode(Members& freeForm, const Input& input, const FieldInfo& /*info*/) {
    freeForm = input.members();
    sortKeys(freeForm);
}

Value encode(bool flag, const FieldInfo& /*info*/) { return flag; }
Value encode(double number, const FieldInfo& /*info*/) { return number; }
Value encode(int whole, const FieldInfo& /*info*/) { return whole; }
Value encode(const std::string& text, const FieldInfo& info) { return text.empty() && !info.required ? Value() : text; }
Value encode(Vec2 pair, const FieldInfo& /*info*/) { return Items{pair.x, pair.y}; }

Value encode(const Rect& rect, const FieldInfo& /*info*/) {
    return Items{rect.left, rect.top, rect.width, rect.height};
}

Value encode(const Polygon& polygon, const FieldInfo& info) {
    Items points;
    points.reserve(polygon.size());
    for (const Vec2 point : polygon) points.push_back(encode(point, info));
    return points;
}

Value encode(const std::vector<std::string>& texts, const FieldInfo& /*info*/) {
    return Items(texts.begin(), texts.end());
}

Value encode(const Members& freeForm, const FieldInfo& /*info*/) {
    if (freeForm.empty()) return {};
    Members sorted = freeForm;
    sortKeys(sorted);
    return sorted;
}

}  // namespace ledge
