#pragma once

#include <set>
#include <string_view>
#include <unordered_map>

#include "editor/document/counter_uses.h"
#include "editor/document/patch.h"
#include "geometry/function_ref.h"

namespace ledge {

/// "ferry" for "ferry-12".
std::string withoutNumber(const std::string& id);

/// A level's objects by id, by draw order, by whom they link to and by the counters that they use, so that no edit has
/// to look through them all.
class ObjectStore {
public:
    explicit ObjectStore(std::vector<Object> objects = {});
    ObjectStore(const ObjectStore&) = delete;
    ObjectStore& operator=(const ObjectStore&) = delete;

    const Record* find(std::string_view id) const;
    const Object* findObject(std::string_view id) const;
    std::size_t size() const { return records_.size(); }
    std::size_t hiddenCount() const { return hiddenCount_; }
    /// Back to front.
    void forEach(FunctionRef<void(const Record&)> visit) const;
    /// The objects that link to it.
    Ids referrersOf(const std::string& id) const;
    /// The objects that link to any id that a member of that instance could have.
    Ids referrersInto(const std::string& instance) const;
    /// Whether one of the level's own objects has an id that a member of that instance could have.
    bool hasOwnWithin(const std::string& instance) const;
    bool hasLinks() const { return !links_.empty(); }
    /// By order.
    const std::set<std::pair<std::int64_t, const Record*>>& terrains() const { return terrains_; }
    const CounterIndex& counters() const { return counters_; }

    /// The orders of the foremost and the hindmost object.
    std::int64_t front() const { return byOrder_.empty() ? 0 : byOrder_.rbegin()->first; }
    std::int64_t back() const { return byOrder_.empty() ? 0 : byOrder_.begin()->first; }

    /// Swaps `record` with what is held under that id.
    void exchange(const std::string& id, std::optional<Record>& record);

    Ids freshIds(const Ids& stems) const;

private:
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    void insert(Record record);
    std::optional<Record> take(const std::string& id);

    std::unordered_map<std::string, Record, TextHash, std::equal_to<>> records_;
    std::set<std::pair<std::int64_t, const Record*>> byOrder_;
    std::set<std::pair<std::int64_t, const Record*>> terrains_;
    std::set<std::pair<std::string, std::string>> links_;  // to, from
    std::set<std::string> ownWithSlash_;
    CounterIndex counters_;
    std::size_t hiddenCount_ = 0;
    mutable std::unordered_map<std::string, int> firstUntried_;  // for each stem, so that numbering is not quadratic
};

}  // namespace ledge
