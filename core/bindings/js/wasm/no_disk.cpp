#include "fields/file_source.h"

namespace ledge {

// The module has no file system, so its disk is empty.
const SharedFiles& diskFiles() {
    static const SharedFiles none = memoryFiles();
    return none;
}

}  // namespace ledge
