#include "fields/value.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "fields/json.h"

namespace ledge {
namespace {

/// libc++ has no `from_chars` for doubles. A whole number has no point, so the locale cannot matter.
double nearestDouble(std::string_view digits) { return std::strtod(std::string(digits).c_str(), nullptr); }

void sortKeysWithin(Value& value) {
    if (value.isObject()) sortKeys(value.members());
    if (value.isList())
        for (Value& item : value.items()) sortKeysWithin(item);
}

}  // namespace

Value::Value(bool flag) : data_(flag) {}
Value::Value(double number) : data_(number) {}
Value::Value(int number) : data_(static_cast<double>(number)) {}
Value::Value(std::string text) : data_(std::move(text)) {}
Value::Value(const char* text) : data_(std::string(text)) {}
Value::Value(Items items) : data_(std::move(items)) {}
Value::Value(Members members) : data_(std::move(members)) {}

Value Value::ofDigits(std::string_view digits) {
    Value value = nearestDouble(digits);
    if (toText(value.number()) != digits) value.data_ = LongNumber{std::string(digits)};
    return value;
}

bool Value::isNull() const { return std::holds_alternative<std::monostate>(data_); }
bool Value::isBool() const { return std::holds_alternative<bool>(data_); }
bool Value::isText() const { return std::holds_alternative<std::string>(data_); }
bool Value::isList() const { return std::holds_alternative<Items>(data_); }
bool Value::isObject() const { return std::holds_alternative<Members>(data_); }

bool Value::isNumber() const {
    return std::holds_alternative<double>(data_) || std::holds_alternative<LongNumber>(data_);
}

bool Value::flag() const { return std::get<bool>(data_); }
const std::string& Value::text() const { return std::get<std::string>(data_); }
const Items& Value::items() const { return std::get<Items>(data_); }
Items& Value::items() { return std::get<Items>(data_); }
const Members& Value::members() const { return std::get<Members>(data_); }
Members& Value::members() { return std::get<Members>(data_); }

double Value::number() const {
    const auto* exact = std::get_if<LongNumber>(&data_);
    return exact ? nearestDouble(exact->digits) : std::get<double>(data_);
}

std::string_view Value::digits() const {
    const auto* exact = std::get_if<LongNumber>(&data_);
    return exact ? exact->digits : std::string_view();
}

const Value* Value::find(std::string_view key) const {
    if (!isObject()) return nullptr;
    for (const Member& member : members())
        if (member.key == key) return &member.value;
    return nullptr;
}

Value* Value::find(std::string_view key) { return const_cast<Value*>(std::as_const(*this).find(key)); }

void Value::set(std::string_view key, Value value) {
    if (isNull()) data_ = Members();
    if (Value* present = find(key))
        *present = std::move(value);
    else
        members().push_back({std::string(key), std::move(value)});
}

void Value::erase(std::string_view key) {
    if (isObject()) std::erase_if(members(), [key](const Member& member) { return member.key == key; });
}

bool operator==(const Value& a, const Value& b) { return a.data_ == b.data_; }

void sortKeys(Members& members) {
    std::sort(members.begin(), members.end(), [](const Member& a, const Member& b) { return a.key < b.key; });
    for (Member& member : members) sortKeysWithin(member.value);
}

}  // namespace ledge
