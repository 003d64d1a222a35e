#pragma once

#include <memory>
#include <vector>

#include "editor/workbench/workspace.h"

namespace ledge {

/// Owns the parts of the editor that the window knows nothing of. Each is made from a `Workbench&`, for one tab, or
/// from the `Workspace&`, for them all.
class Features {
public:
    explicit Features(Workbench& workbench);
    explicit Features(Workspace& workspace);
    ~Features();
    Features(const Features&) = delete;
    Features& operator=(const Features&) = delete;

private:
    template <class Feature, class Host, class... Others>
    Feature& add(Host& host, Others&... others) {
        const auto feature = std::make_shared<Feature>(host, others...);
        features_.push_back(feature);
        return *feature;
    }

    std::vector<std::shared_ptr<void>> features_;
};

}  // namespace ledge
