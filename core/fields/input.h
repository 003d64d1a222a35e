#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fields/field_info.h"
#include "fields/input_error.h"
#include "fields/value.h"
#include "geometry/function_ref.h"

namespace ledge {

class FileSource;

/// One pass over a file, and the faults that it has found.
struct Reading {
    std::string file = {};
    std::string_view object = {};  // the id of the one being read
    std::vector<InputError> errors = {};
    int version = anyVersion;           // of the file's format
    const FileSource* files = nullptr;  // for the files that it names; without them, naming one is a fault

    void throwFirstError() const;
};

/// A value that knows its place in a file, so that no error can leave that out. It must not outlive its parent.
class Input {
public:
    Input(const Value& value, Reading& reading) : value_(value), reading_(reading) {}
    Input(const Value& value, const Input& parent, std::string_view key);
    Input(const Value& value, const Input& parent, std::size_t index);

    const Value& value() const { return value_; }
    Place place() const;
    int version() const { return reading_.version; }
    const FileSource* files() const { return reading_.files; }

    /// Its value is null if there is none.
    Input member(std::string_view key) const;
    Input item(std::size_t index) const { return {items()[index], *this, index}; }

    // Each of these throws an `InputError` unless the value is what it asks for.
    bool flag() const;
    double number(const Range& range = {}) const;
    double whole(const Range& range) const;
    const std::string& text() const;
    /// Its position among the choices.
    std::size_t choice(std::span<const std::string_view> choices) const;
    const Items& items() const;
    const Members& members() const;

    [[noreturn]] void refuse(const std::string& cause) const;
    /// Says that it must be `expected`, and what it is instead.
    [[noreturn]] void refuseAsNot(std::string_view expected) const;

    /// Notes a fault in the reading, and goes on.
    void report(const std::string& cause) const;
    /// Does the same with the fault that `read` throws, if any.
    void attempt(FunctionRef<void()> read) const;

private:
    std::string path() const;

    const Value& value_;
    Reading& reading_;
    const Input* parent_ = nullptr;
    std::string_view key_;  // empty for an item
    std::size_t index_ = 0;
};

}  // namespace ledge
