#include "fields/merge_conflict.h"

#include "fields/json.h"

namespace ledge {

std::optional<std::string> mergeConflictAt(std::string_view text, std::size_t offset) {
    const std::string_view rest = text.substr(text.substr(0, offset).rfind('\n') + 1);
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    for (const std::string_view marker : {"<<<<<<<", "|||||||", "=======", ">>>>>>>"})
        if (line.starts_with(marker)) return "a merge conflict is not resolved: " + inQuotes(line);
    return std::nullopt;
}

}  // namespace ledge
