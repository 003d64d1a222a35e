#include "fields/input.h"

#include <algorithm>
#include <cmath>

#include "fields/json.h"
#include "fields/limits.h"
#include "fields/unicode.h"

namespace ledge {
namespace {

std::string described(const Value& value) {
    if (value.isNumber()) return toText(value.number());
    return shortened(toJson(value), 60);
}

std::string listed(std::span<const std::string_view> choices) {
    std::string text;
    for (const std::string_view& choice : choices) {
        if (!text.empty()) text += &choice == &choices.back() ? " or " : ", ";
        text += choice;
    }
    return text;
}

}  // namespace

void Reading::throwFirstError() const {
    if (!errors.empty()) throw InputError(errors.front());
}

Input::Input(const Value& value, const Input& parent, std::string_view key)
    : value_(value), reading_(parent.reading_), parent_(&parent), key_(key) {}

Input::Input(const Value& value, const Input& parent, std::size_t index)
    : value_(value), reading_(parent.reading_), parent_(&parent), index_(index) {}

Place Input::place() const { return {reading_.file, 0, std::string(reading_.object), path()}; }

std::string Input::path() const {
    if (!parent_) return {};
    const std::string above = parent_->path();
    if (key_.empty()) return above + "[" + std::to_string(index_) + "]";
    return (above.empty() ? above : above + ".") + std::string(key_);
}

Input Input::member(std::string_view key) const {
    static const Value absent;
    const Value* found = value_.find(key);
    return {found ? *found : absent, *this, key};
}

bool Input::flag() const {
    if (!value_.isBool()) refuseAsNot("true or false");
    return value_.flag();
}

double Input::number(const Range& range) const {
    if (!value_.isNumber() || !std::isfinite(value_.number())) refuseAsNot("a number");
    const double number = value_.number();
    const double least = range.aboveLeast ? range.least + limits::smallest : range.least;
    if (range.aboveLeast && number <= range.least) refuseAsNot("above " + toText(range.least));
    if (number < least) refuseAsNot("at least " + toText(least));
    if (number > range.most) refuseAsNot("at most " + toText(range.most));
    return number == 0 ? 0 : number;  // -0 is another spelling of 0
}

double Input::whole(const Range& range) const {
    if (!value_.isNumber() || value_.number() != std::floor(value_.number())) refuseAsNot("a whole number");
    return number(range);
}

const std::string& Input::text() const {
    if (!value_.isText()) refuseAsNot("text");
    return value_.text();
}

std::size_t Input::choice(std::span<const std::string_view> choices) const {
    const auto found = value_.isText() ? std::find(choices.begin(), choices.end(), value_.text()) : choices.end();
    if (found == choices.end()) refuseAsNot(listed(choices));
    return static_cast<std::size_t>(found - choices.begin());
}

const Items& Input::items() const {
    if (!value_.isList()) refuseAsNot("a list");
    return value_.items();
}

const Members& Input::members() const {
    if (!value_.isObject()) refuseAsNot("an object");
    return value_.members();
}

void Input::refuse(const std::string& cause) const { throw InputError(place(), cause); }

void Input::refuseAsNot(std::string_view expected) const {
    const bool missing = parent_ && !key_.empty() && !parent_->value_.find(key_);
    refuse("must be " + std::string(expected) + ", but is " + (missing ? "missing" : described(value_)));
}

void Input::report(const std::string& cause) const { reading_.errors.emplace_back(place(), cause); }

void Input::attempt(FunctionRef<void()> read) const {
    try {
        read();
    } catch (const InputError& error) {
        reading_.errors.push_back(error);
    }
}

}  // namespace ledge
