#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ledge {

class Value;
struct Member;
using Items = std::vector<Value>;
using Members = std::vector<Member>;

/// A JSON value. It keeps the parser's heavy header out of every other file.
class Value {
public:
    Value() = default;
    Value(bool flag);
    Value(double number);
    Value(int number);
    Value(std::string text);
    Value(const char* text);
    Value(Items items);
    Value(Members members);

    bool isNull() const;
    bool isBool() const;
    bool isNumber() const;
    bool isText() const;
    bool isList() const;
    bool isObject() const;

    // Each of these needs the value to be of that type.
    bool flag() const;
    double number() const;
    const std::string& text() const;
    const Items& items() const;
    Items& items();
    const Members& members() const;
    Members& members();

    /// Null unless this is an object with that key.
    const Value* find(std::string_view key) const;
    /// Adds or replaces a member. A null value becomes an object first.
    void set(std::string_view key, Value value);
    void erase(std::string_view key);

    friend bool operator==(const Value& a, const Value& b);

private:
    std::variant<std::monostate, bool, double, std::string, Items, Members> data_;
};

struct Member {
    std::string key;
    Value value;

    friend bool operator==(const Member&, const Member&) = default;
};

}  // namespace ledge
