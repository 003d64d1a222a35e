#include "editor/document/prepared_level.h"

#include "editor/document/editor_data.h"

namespace ledge {

PreparedLevel::PreparedLevel(Level level)
    : world(level),
      settings(std::move(level.settings)),
      store(std::make_unique<ObjectStore>(std::move(level.objects))) {
    readFlags(settings.editor, *store);
}

}  // namespace ledge
