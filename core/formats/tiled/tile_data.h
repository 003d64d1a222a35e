#pragma once

#include <string>
#include <vector>

#include "fields/io.h"
#include "formats/map/map_node.h"
#include "level/art.h"

namespace ledge {

/// The global tile ids in the `data` of a layer or chunk, in any of Tiled's encodings. Fails unless there are exactly
/// `count`, and never unpacks more than that.
std::vector<Cell> readTileData(const MapNode& holder, const std::string& encoding, const std::string& compression,
                               std::size_t count, const Io& io);

/// The `data` of those ids in base64, compressed with zstd.
std::string packTileData(const std::vector<Cell>& cells, const Io& io);

/// A global tile id with its flip bits.
Cell readGid(const MapNode& place, const Value& value);

}  // namespace ledge
