#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fields/input_error.h"
#include "fields/value.h"
#include "geometry/vec2.h"

namespace ledge {

/// The member under which a value made from XML keeps its line.
constexpr std::string_view lineKey = "#line";

/// A finite number, or text that is one: XML and old JSON maps hold numbers as text.
std::optional<double> numberIn(const Value& value);

/// Text as it is, and any other plain value as it would be written. Empty for null, a list or an object.
std::string textIn(const Value& value);

/// Null unless there is a member with that key.
const Value* findMember(const Members& members, std::string_view key);
/// Adds or replaces a member.
void setMember(Members& members, const std::string& key, Value value);

/// A part of a map file, read as forgivingly as map editors do, that knows its place for errors.
/// It refers to the value and to the file's name, which must outlive it.
class MapNode {
public:
    MapNode(const Value& value, const std::string& file) : value_(&value), file_(&file) {}

    const Value& value() const { return *value_; }
    const std::string& file() const { return *file_; }
    /// The same node, which errors call by this name, such as `layer "Ground"`.
    MapNode called(const std::string& kind, const std::string& name) const;

    /// Whether the key is there and not null.
    bool has(std::string_view key) const;
    /// A null node if it is absent.
    MapNode operator[](std::string_view key) const;
    /// A node for a value within this one.
    MapNode within(const Value& value) const;
    /// The items of a list; none if it is absent.
    std::vector<MapNode> list(std::string_view key) const;

    std::string text(std::string_view key, const std::string& absent = {}) const;
    bool flag(std::string_view key, bool absent = false) const;
    double number(std::string_view key, double absent = 0) const;
    int whole(std::string_view key, int absent = 0) const;
    /// A whole number that must be there, and at least `least`.
    int atLeast(std::string_view key, int least) const;
    Vec2 pair(std::string_view xKey, std::string_view yKey, Vec2 absent = {}) const;
    /// A list whose first two items are numbers.
    Vec2 point(std::string_view key) const;
    /// As #rrggbb or #aarrggbb; empty if it is absent or no colour.
    std::string color(std::string_view key) const;

    [[noreturn]] void fail(const std::string& cause) const;
    [[noreturn]] void fail(std::string_view key, const std::string& cause) const;

private:
    const Value* value_;
    const std::string* file_;
    int line_ = 0;
    std::string title_;
};

}  // namespace ledge
