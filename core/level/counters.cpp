#include "level/counters.h"

namespace ledge {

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
