#include "fields/condition.h"

namespace ledge {

void decode(Condition& condition, const Input& input, const FieldInfo& info) {
    if (!input.value().isObject()) input.refuseAsNot(R"(a condition, such as {"key": true, "coin": 3})");
    Condition given;
    for (const Member& member : input.members()) {
        if (member.key.empty()) input.refuse("has a counter with an empty name");
        const Input wanted(member.value, input, member.key);
        if (member.value.isBool())
            given.requirements[member.key] = wanted.flag();
        else if (member.value.isNumber())
            given.requirements[member.key] = static_cast<int>(wanted.whole(info.range));
        else
            wanted.refuseAsNot("true, false or a whole number");
    }
    condition = std::move(given);
}

Value encode(const Condition& condition, const FieldInfo& /*info*/) {
    Members members;
    for (const auto& [counter, requirement] : condition.requirements)
        members.push_back({counter, std::visit([](auto wanted) { return Value(wanted); }, requirement)});
    return members.empty() ? Value() : Value(std::move(members));
}

}  // namespace ledge
