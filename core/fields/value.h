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

    /// A whole number, given as its digits. They are kept even if a double cannot hold them, as in a 64-bit id.
    static Value ofDigits(std::string_view digits);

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

    /// Those of a number that `number` only comes near; otherwise empty.
    std::string_view digits() const;

    /// Null unless this is an object with that key.
    const Value* find(std::string_view key) const;
    Value* find(std::string_view key);
    /// Adds or replaces a member. A null value becomes an object first.
    void set(std::string_view key, Value value);
    void erase(std::string_view key);

    friend bool operator==(const Value& a, const Value& b);

private:
    struct LongNumber {
        std::string digits;

        friend bool operator==(const LongNumber&, const LongNumber&) = default;
    };

    std::variant<std::monostate, bool, double, LongNumber, std::string, Items, Members> data_;
};

struct Member {
    std::string key;
    Value value;

    friend bool operator==(const Member&, const Member&) = default;
};

/// Puts the members in the order of their keys, at every depth.
void sortKeys(Members& members);

}  // namespace ledge
