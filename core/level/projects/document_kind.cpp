#include "level/projects/document_kind.h"

#include "fields/file_header.h"
#include "level/prefabs/prefab.h"
#include "level/projects/project.h"
#include "level/tables.h"

namespace ledge {

DocumentKind documentKindOf(std::string_view text) {
    const std::string format = formatNamedIn(text);
    if (format == levelFormat) return DocumentKind::level;
    if (format == projectFormat) return DocumentKind::project;
    return format == prefabFormat ? DocumentKind::prefab : DocumentKind::other;
}

}  // namespace ledge
