#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <unordered_set>

#include "geometry/function_ref.h"
#include "level/object.h"

// What objects do with counters. A *source* raises one, as a pickup or a switch does, and a *reader* answers to it.
namespace ledge {

/// What one object does to another. The first four go through a counter, and the others through a link.
enum class Effect : std::uint8_t { appears, disappears, moves, unlocks, starts, leadsTo, balances };

/// The counter that a source raises, which may be empty. Null if it is no source.
std::string* raisedCounterOf(Object& object);
const std::string* raisedCounterOf(const Object& object);

/// The counter that unlocks it, which may be empty. Null if it cannot have a lock.
std::string* lockOf(Object& object);
const std::string* lockOf(const Object& object);

/// Its `when`, and the `while` of its path.
void forEachCondition(Object& object, FunctionRef<void(Condition&)> visit);

/// Once for each thing that a counter does to it.
void forEachCounterRead(const Object& object, FunctionRef<void(const std::string& name, Effect)> visit);

/// Wherever the object names that counter. Returns false if one of its conditions already asks about `to`.
bool renameCounter(Object& object, const std::string& from, const std::string& to);

struct CounterUsers {
    std::unordered_set<const Object*> sources;
    std::unordered_set<const Object*> readers;
};

/// The users of each counter that has any, by its name.
class CounterIndex {
public:
    /// The object must stay where it is, unchanged, until it is removed.
    void add(const Object& object);
    void remove(const Object& object);

    const std::map<std::string, CounterUsers>& all() const { return users_; }
    /// Empty for a name that nothing uses.
    const CounterUsers& usersOf(const std::string& name) const;
    /// The names that have sources but no reader, such as that of a key with no door.
    const std::set<std::string>& unread() const { return unread_; }
    /// The names that have readers but no source.
    const std::set<std::string>& unraised() const { return unraised_; }
    bool hasReaders() const { return users_.size() > unread_.size(); }
    /// Tells whether the names have changed, without a look at them all.
    std::size_t hashOfNames() const { return hashOfNames_; }

private:
    void update(const std::string& name, FunctionRef<void(CounterUsers&)> change);

    std::map<std::string, CounterUsers> users_;
    std::set<std::string> unread_;
    std::set<std::string> unraised_;
    std::size_t hashOfNames_ = 0;
};

}  // namespace ledge
