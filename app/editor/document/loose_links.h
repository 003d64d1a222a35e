#pragma once

#include <map>
#include <optional>

#include "editor/document/object_store.h"

namespace ledge {

/// The links in a document that do not hold, because a prefab is broken or has changed, or because the document is
/// itself a prefab. They are kept and saved, but left out of play.
class LooseLinks {
public:
    /// Looks at the links of that object again. Returns whether any is loose, or was.
    bool check(const std::string& id, const ObjectStore& store);

    /// The objects that have any.
    Ids holders() const;
    std::vector<InputError> faults() const;

    /// The object as it plays; none if that is how it is.
    std::optional<Object> withoutThem(const Object& object, const ObjectStore& store) const;

private:
    std::map<std::string, std::vector<InputError>> faults_;
};

}  // namespace ledge
