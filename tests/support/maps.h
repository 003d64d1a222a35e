#pragma once

#include <QTemporaryDir>
#include <filesystem>
#include <string>
#include <vector>

namespace ledge::test {

/// A scratch folder that holds tiles.png, a sheet of 4 x 4 tiles of 16 px.
class MapFolder {
public:
    MapFolder();

    std::filesystem::path path() const;
    std::filesystem::path write(const std::string& name, const std::string& content) const;

private:
    QTemporaryDir folder_;
};

/// The bytes of a PNG file that is all transparent.
std::string blankPng(int width, int height);

/// A TMX map of 16 px tiles. Its first tileset is tiles.png, whose <tile> elements are `tiles`.
std::string tmxMap(int columns, int rows, const std::string& body, const std::string& tiles = {});

/// A tile layer drawn as text: a dot is empty, and a digit is that global id.
std::string tmxLayer(const std::string& name, const std::vector<std::string>& rows, const std::string& attributes = {});

std::string tmxObjects(const std::string& layerName, const std::string& objects);

/// Each is "name=value" or "name:type=value".
std::string tmxProperties(const std::vector<std::string>& properties);

/// An <object> with those attributes and properties, and perhaps a shape.
std::string tmxObject(const std::string& attributes, const std::vector<std::string>& properties = {},
                      const std::string& shape = {});

}  // namespace ledge::test
