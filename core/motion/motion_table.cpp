#include "motion/motion_table.h"

#include <type_traits>

#include "fields/compose.h"
#include "motion/kinds/kind_fields.h"

namespace ledge {
namespace {

template <typename Kind>
const KindFields<Kind>& fieldsOfKind() {
    static const KindFields<Kind> fields = kindFields(Kind{});
    return fields;
}

template <typename... Kinds>
Table<Motion> tableOfKinds(const std::variant<Still, Kinds...>& /*motion*/) {
    return oneOf<Motion>({asAlternative<Motion>(fieldsOfKind<Kinds>().table)...},
                         [](const Motion& motion) { return motion.index() - 1; });
}

}  // namespace

const Table<Motion>& motionTable() {
    static const Table<Motion> table = tableOfKinds(Motion());
    return table;
}

std::string_view kindOf(const Motion& motion) {
    return std::holds_alternative<Still>(motion) ? "still" : motionTable().layouts[motion.index() - 1]->name;
}

bool hasDerivedDefaults(const Motion& motion) {
    return std::visit(
        []<typename Kind>(const Kind&) {
            if constexpr (!std::is_same_v<Kind, Still>) return fieldsOfKind<Kind>().fillDefaults != nullptr;
            return false;
        },
        motion);
}

void fillDefaults(Motion& motion, const Mount& mount) {
    std::visit(
        [&mount]<typename Kind>(Kind& kind) {
            if constexpr (!std::is_same_v<Kind, Still>)
                if (const auto fill = fieldsOfKind<Kind>().fillDefaults) fill(kind, mount);
        },
        motion);
}

}  // namespace ledge
