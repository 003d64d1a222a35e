#include "support/scratch.h"

#include <QStringList>
#include <algorithm>
#include <fstream>

namespace ledge::test {

std::filesystem::path Scratch::write(std::string_view name, std::string_view bytes) const {
    std::filesystem::path file = *this / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

QString Scratch::listing() const {
    QStringList names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder()))
        names << QString::fromStdString(entry.path().lexically_relative(folder()).string());
    names.sort();
    return names.join(' ');
}

std::string json(std::string text) {
    std::replace(text.begin(), text.end(), '\'', '"');
    return text;
}

}  // namespace ledge::test
