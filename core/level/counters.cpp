#include "level/counters.h"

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

const Table<CounterClock>& clockTable() {
    static const Table<CounterClock> table = makeTable<CounterClock>(
        "clock", "A counter that is 1 for the first part of each period, and 0 for the rest. No object may write it.",
        {
            field(&CounterClock::period, "period", as::duration, "How long it takes to go on and off.").required(),
            field(&CounterClock::on, "on", as::share, "The share of each period for which it is 1."),
            field(&CounterClock::phase, "phase", as::phase, "The share of a period already gone at tick 0."),
        });
    return table;
}

void forEachCounterWritten(const Role& role, FunctionRef<void(std::string_view, const std::string&)> visit) {
    const auto visitCounter = [&](const FieldInfo& info, std::string& name) {
        if (info.type == FieldType::counter) visit(info.key, name);
    };
    std::visit(
        [&]<typename Settings>(const Settings& settings) {
            if constexpr (!std::is_empty_v<Settings>) {
                static const Fields<Settings> fields = Settings::fields();
                visitFields(fields, const_cast<Settings&>(settings), {.name = visitCounter});  // which changes nothing
            }
        },
        role);
}

}  // namespace ledge
