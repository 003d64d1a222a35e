#include "support/maps.h"

#include <QBuffer>
#include <QImage>

#include "io/qt_io.h"

namespace ledge::test {
namespace {

std::string tmxSize(std::size_t columns, std::size_t rows) {
    return "width='" + std::to_string(columns) + "' height='" + std::to_string(rows) + "'";
}

}  // namespace

MapFolder::MapFolder() { write("tiles.png", blankPng(64, 64)); }

std::filesystem::path MapFolder::path() const { return folder_.path().toStdString(); }

std::filesystem::path MapFolder::write(const std::string& name, const std::string& content) const {
    std::filesystem::create_directories((path() / name).parent_path());
    writeFile(path() / name, content);
    return path() / name;
}

std::string blankPng(int width, int height) {
    QImage image(width, height, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QBuffer file;
    image.save(&file, "PNG");
    return file.data().toStdString();
}

std::string tmxMap(int columns, int rows, const std::string& body, const std::string& tiles) {
    return "<map orientation='orthogonal' " + tmxSize(columns, rows) + " tilewidth='16' tileheight='16'>\n" +
           "<tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16'><image source='tiles.png'/>" + tiles +
           "</tileset>\n" + body + "\n</map>\n";
}

std::string tmxLayer(const std::string& name, const std::vector<std::string>& rows, const std::string& attributes) {
    std::string csv;
    for (const std::string& row : rows)
        for (const char cell : row) (csv += cell == '.' ? '0' : cell) += ',';
    csv.pop_back();
    return "<layer name='" + name + "' " + tmxSize(rows.front().size(), rows.size()) + ' ' + attributes +
           "><data encoding='csv'>" + csv + "</data></layer>";
}

std::string tmxObjects(const std::string& layerName, const std::string& objects) {
    return "<objectgroup name='" + layerName + "'>" + objects + "</objectgroup>";
}

std::string tmxProperties(const std::vector<std::string>& properties) {
    std::string xml = "<properties>";
    for (const std::string& property : properties) {
        const std::string key = property.substr(0, property.find('='));
        const std::size_t colon = key.find(':');
        xml += "<property name='" + key.substr(0, colon) + "' value='" + property.substr(key.size() + 1) + "'";
        xml += colon == std::string::npos ? "/>" : " type='" + key.substr(colon + 1) + "'/>";
    }
    return xml + "</properties>";
}

std::string tmxObject(const std::string& attributes, const std::vector<std::string>& properties,
                      const std::string& shape) {
    return "<object " + attributes + '>' + tmxProperties(properties) + shape + "</object>";
}

}  // namespace ledge::test
