#include "level/role.h"

#include <array>

namespace ledge {
namespace {

template <typename Variant>
struct RoleLists;

template <typename... Roles>
struct RoleLists<std::variant<Roles...>> {
    static constexpr std::array infos{Roles::info...};

    static std::array<Role, sizeof...(Roles)> defaults() { return {Roles{}...}; }
};

constexpr bool rolesAreInOrder() {
    std::size_t place = 0;
    for (const RoleInfo& info : RoleLists<Role>::infos)
        if (static_cast<std::size_t>(info.type) != place++) return false;
    return true;
}

static_assert(rolesAreInOrder(), "Role must list the roles in the order of ObjectType");

}  // namespace

const RoleInfo& infoOf(const Role& role) { return RoleLists<Role>::infos[role.index()]; }

std::span<const Role> allRoles() {
    static const auto roles = RoleLists<Role>::defaults();
    return roles;
}

}  // namespace ledge
