#include "fields/table.h"

namespace ledge {

void visitNames(std::string& name, const FieldVisitor& visitor, const FieldInfo& info) {
    if (visitor.name && !name.empty()) visitor.name(info, name);
}

void visitNames(std::vector<std::string>& names, const FieldVisitor& visitor, const FieldInfo& info) {
    if (!visitor.name) return;
    for (auto name = names.begin(); name != names.end();) {
        const bool wasEmpty = name->empty();
        visitor.name(info, *name);
        name = name->empty() && !wasEmpty ? names.erase(name) : name + 1;
    }
}

void visitNames(Condition& condition, const FieldVisitor& visitor, const FieldInfo& /*info*/) {
    if (visitor.condition) visitor.condition(condition);
}

}  // namespace ledge
