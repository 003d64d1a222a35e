#pragma once

#include <algorithm>

// Lists in a state are kept in order of id, so that neither play nor hashes depend on the order of objects.
namespace ledge::sim {

/// Where the entry with that id is, or would go.
template <typename List, typename Id>
auto placeById(List& list, Id id) {
    return std::partition_point(list.begin(), list.end(), [id](const auto& entry) { return entry.id < id; });
}

/// Null if there is none.
template <typename List, typename Id>
auto findById(List& list, Id id) {
    const auto place = placeById(list, id);
    return place != list.end() && place->id == id ? &*place : nullptr;
}

template <typename List>
void sortById(List& list) {
    std::sort(list.begin(), list.end(), [](const auto& a, const auto& b) { return a.id < b.id; });
}

}  // namespace ledge::sim
