#pragma once

#include <memory>
#include <vector>

#include "editor/workbench/workbench.h"

namespace ledge {

/// Owns the parts of the editor that the window knows nothing of. Each is made from a `Workbench&`.
class Features {
public:
    explicit Features(Workbench& workbench);
    ~Features();
    Features(const Features&) = delete;
    Features& operator=(const Features&) = delete;

private:
    template <class Feature>
    void add(Workbench& workbench) {
        features_.push_back(std::make_shared<Feature>(workbench));
    }

    std::vector<std::shared_ptr<void>> features_;
};

}  // namespace ledge
