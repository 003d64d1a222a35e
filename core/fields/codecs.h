#pragma once

#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "fields/input.h"
#include "geometry/polygon.h"

// How each type of member is read and written. `decode` throws an `InputError` and leaves the member alone if the
// value is wrong; `encode` gives null for a member that is absent. A table that needs another type overloads both.
namespace ledge {

void decode(bool& flag, const Input& input, const FieldInfo& info);
void decode(double& number, const Input& input, const FieldInfo& info);
void decode(int& whole, const Input& input, const FieldInfo& info);
void decode(std::string& text, const Input& input, const FieldInfo& info);
void decode(Vec2& pair, const Input& input, const FieldInfo& info);
void decode(Rect& rect, const Input& input, const FieldInfo& info);
void decode(Polygon& polygon, const Input& input, const FieldInfo& info);
void decode(std::vector<std::string>& texts, const Input& input, const FieldInfo& info);
void decode(Members& freeForm, const Input& input, const FieldInfo& info);

Value encode(bool flag, const FieldInfo& info);
Value encode(double number, const FieldInfo& info);
Value encode(int whole, const FieldInfo& info);
Value encode(const std::string& text, const FieldInfo& info);
Value encode(Vec2 pair, const FieldInfo& info);
Value encode(const Rect& rect, const FieldInfo& info);
Value encode(const Polygon& polygon, const FieldInfo& info);
Value encode(const std::vector<std::string>& texts, const FieldInfo& info);
Value encode(const Members& freeForm, const FieldInfo& info);

template <typename T>
concept Enumeration = std::is_enum_v<T>;

template <Enumeration Choice>
void decode(Choice& choice, const Input& input, const FieldInfo& info) {
    choice = static_cast<Choice>(input.choice(info.choices));
}

template <Enumeration Choice>
Value encode(Choice choice, const FieldInfo& info) {
    return std::string(info.choices[static_cast<std::size_t>(choice)]);
}

template <typename T>
void decode(std::optional<T>& optional, const Input& input, const FieldInfo& info) {
    T value{};
    decode(value, input, info);
    optional = std::move(value);
}

template <typename T>
Value encode(const std::optional<T>& optional, const FieldInfo& info) {
    return optional ? encode(*optional, info) : Value();
}

}  // namespace ledge
