#pragma once

#include <algorithm>

#include "sim/body.h"
#include "sim/inline_vector.h"

namespace ledge::sim {

/// The bodies that play has removed for good.
struct GoneSet {
    /// Two runs, each in order: those that went before the last checkpoint, and those that have gone since.
    InlineVector<BodyId, 512> ids;
    std::uint32_t saved = 0;  // the length of the first run

    bool contains(BodyId id) const {
        const BodyId* since = ids.begin() + saved;
        return std::binary_search(ids.begin(), since, id) || std::binary_search(since, ids.end(), id);
    }

    void insert(BodyId id) {
        if (!contains(id)) ids.insert(std::lower_bound(ids.begin() + saved, ids.end(), id), id);
    }

    void save() {
        std::sort(ids.begin(), ids.end());
        saved = static_cast<std::uint32_t>(ids.size());
    }

    /// Goes back to the last `save`, or to the start.
    void restore() { ids.truncate(saved); }
};

}  // namespace ledge::sim
