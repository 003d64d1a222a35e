#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "fields/input.h"

// The half of a field table that does not depend on its struct. The inspector, the schema and the manual need no more.
namespace ledge {

struct Layout;

/// What an object may look like: one layout, or several that its tag chooses between.
using Layouts = std::vector<std::shared_ptr<const Layout>>;

struct Key {
    FieldInfo info;
    Value defaultValue = {};  // null if it has none
    bool isTag = false;       // it always has its default, which says what the object is
    Layouts layouts = {};     // of a group, or of each item of a list
    bool mayBeFile = false;   // a group that can also be given as the path of a file that holds it
    bool affectsPlay = true;

    /// The first version of the format in which it may have that value.
    int versionNeededFor(const Value& value) const;
};

/// Which keys to write.
struct Form {
    int defaultsUpTo = 0;   // a key with its default value is written only if this version of the format has it
    bool onlyPlay = false;  // leaves out the keys that play does not depend on
    bool leavesOutCells =
        false;  // a terrain is written as if it had no legend and no rows, which may be millions of cells

    constexpr Form withoutCells() const { return {defaultsUpTo, onlyPlay, true}; }

    static const Form brief;
    static const Form full;
    static const Form play;
    static constexpr Form fullIn(int version) { return {version}; }
};

inline constexpr Form Form::brief = {};
inline constexpr Form Form::full = fullIn(anyVersion);
inline constexpr Form Form::play = {.onlyPlay = true};

/// The keys of a JSON object, in the order in which they are written.
struct Layout {
    std::string_view name = {};
    std::string_view help = {};
    std::vector<Key> keys = {};

    /// These are null if there is none.
    const Key* find(std::string_view key) const;
    const Key* tag() const;
    const Key* alternativeTo(const Key& key) const;

    /// Reads each known member with `readKey` and reports every fault. Returns the members that are not known,
    /// or not yet in the version being read.
    Members read(const Input& input, FunctionRef<void(std::size_t key, const Input&)> readKey) const;
    Value write(Form form, FunctionRef<Value(std::size_t key)> writeKey, const Members& unknown) const;
};

/// The position of the layout that the object's tag names. Throws an `InputError` if it names none, or
/// one that needs a newer version.
std::size_t chooseLayout(const Layouts& layouts, const Input& input);

/// How a message ends that refuses something for being too new.
std::string needsVersion(int version);

/// The keys that several layouts all have, and that need describing only once. One layout shares nothing.
Layout sharedPartOf(const Layouts& layouts);

}  // namespace ledge
