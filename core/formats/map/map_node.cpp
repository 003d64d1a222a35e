#include "formats/map/map_node.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "fields/json.h"

namespace ledge {
namespace {

std::string excerptOf(const Value& value) {
    if (value.isList()) return "a list";
    if (value.isObject()) return "an object";
    return inQuotes(textIn(value));
}

}  // namespace

std::optional<double> numberIn(const Value& value) {
    if (value.isNumber()) return value.number();
    if (!value.isText()) return std::nullopt;
    const std::string& text = value.text();
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number)) return std::nullopt;
    return number;
}

std::string textIn(const Value& value) {
    if (value.isText()) return value.text();
    return value.isNumber() || value.isBool() ? toJson(value) : std::string();
}

const Value* findMember(const Members& members, std::string_view key) {
    const auto found = std::ranges::find(members, key, &Member::key);
    return found == members.end() ? nullptr : &found->value;
}

void setMember(Members& members, const std::string& key, Value value) {
    const auto found = std::ranges::find(members, key, &Member::key);
    if (found == members.end()) {
        members.push_back({key, std::move(value)});
    } else {
        found->value = std::move(value);
    }
}

MapNode MapNode::called(const std::string& kind, const std::string& name) const {
    MapNode node = *this;
    node.title_ = kind + " " + excerptOf(name) + ": ";
    return node;
}

bool MapNode::has(std::string_view key) const {
    const Value* member = value_->find(key);
    return member && !member->isNull();
}

MapNode MapNode::operator[](std::string_view key) const {
    static const Value absent;
    const Value* member = value_->find(key);
    return within(member ? *member : absent);
}

MapNode MapNode::within(const Value& value) const {
    MapNode node = *this;
    node.value_ = &value;
    const Value* line = value.find(lineKey);
    if (line && line->isNumber()) node.line_ = static_cast<int>(std::clamp(line->number(), 0.0, 1e9));
    return node;
}

std::vector<MapNode> MapNode::list(std::string_view key) const {
    if (!has(key)) return {};
    const Value& member = *value_->find(key);
    if (!member.isList()) fail(key, "must be a list, but is " + excerptOf(member));
    std::vector<MapNode> nodes;
    nodes.reserve(member.items().size());
    for (const Value& item : member.items()) nodes.push_back(within(item));
    return nodes;
}

std::string MapNode::text(std::string_view key, const std::string& absent) const {
    return has(key) ? textIn(*value_->find(key)) : absent;
}

bool MapNode::flag(std::string_view key, bool absent) const {
    if (!has(key)) return absent;
    const std::string written = text(key);
    return written == "true" || written == "1";
}

double MapNode::number(std::string_view key, double absent) const {
    if (!has(key)) return absent;
    const Value& member = *value_->find(key);
    const std::optional<double> number = numberIn(member);
    if (!number) fail(key, "must be a number, but is " + excerptOf(member));
    return *number;
}

int MapNode::whole(std::string_view key, int absent) const {
    const double written = number(key, absent);
    if (written != std::trunc(written) || std::abs(written) > std::numeric_limits<int>::max())
        fail(key, "must be a whole number within 2,147,483,647, but is " + toText(written));
    return static_cast<int>(written);
}

int MapNode::atLeast(std::string_view key, int least) const {
    if (!has(key)) fail(key, "is missing");
    const int written = whole(key);
    if (written < least) fail(key, "must be at least " + toText(least) + ", but is " + toText(written));
    return written;
}

Vec2 MapNode::pair(std::string_view xKey, std::string_view yKey, Vec2 absent) const {
    return {number(xKey, absent.x), number(yKey, absent.y)};
}

Vec2 MapNode::point(std::string_view key) const {
    const Value* member = value_->find(key);
    if (member && member->isList() && member->items().size() >= 2) {
        const Items& items = member->items();
        if (items[0].isNumber() && items[1].isNumber()) return {items[0].number(), items[1].number()};
    }
    fail(key, "must be a list of two numbers");
}

std::string MapNode::color(std::string_view key) const {
    std::string digits = text(key);
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    const bool isHex = digits.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos;
    return isHex && (digits.size() == 6 || digits.size() == 8) ? '#' + digits : std::string();
}

void MapNode::fail(const std::string& cause) const { fail({}, cause); }

void MapNode::fail(std::string_view key, const std::string& cause) const {
    const std::string subject = key.empty() ? std::string() : std::string(key) + " ";
    throw InputError({.file = *file_, .line = line_}, title_ + subject + cause);
}

}  // namespace ledge
