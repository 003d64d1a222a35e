#include "editor/files/level_io.h"

#include <QCryptographicHash>

#include "fields/files.h"
#include "fields/json.h"
#include "io/qt_io.h"
#include "level/field_access.h"
#include "level/level_file.h"

namespace ledge {
namespace {

template <class Content>
DiskState<Content> unreadableState(const std::filesystem::path& file, const Error& error) {
    std::error_code ignored;
    return {.fault = error.what(), .isGone = status(file, ignored).type() == std::filesystem::file_type::not_found};
}

}  // namespace

QString digestOf(const std::string& text) {
    return QString::fromLatin1(QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Md5).toHex());
}

QString digestOf(const HeroSettings& hero) { return digestOf(toJson(toValue(hero))); }

StoredLevel readStoredLevel(const std::filesystem::path& file) {
    const std::string text = readTextFile(file);
    return {parseLevel(text, file), digestOf(text)};
}

HeroSettings readHeroFile(const std::filesystem::path& file) {
    return readHero(parseJson(readTextFile(file), file.string()), file.string());
}

void writeHeroFile(const HeroSettings& hero, const std::filesystem::path& file) {
    writeFile(file, toJsonFile(toValue(hero)));
}

DiskState<StoredLevel> compareLevelFile(const std::filesystem::path& file, const QString& knownDigest) {
    try {
        if (digestOf(readTextFile(file)) == knownDigest) return {};
        return {readStoredLevel(file)};
    } catch (const Error& error) {
        return unreadableState<StoredLevel>(file, error);
    }
}

DiskState<HeroSettings> compareHeroFile(const std::filesystem::path& file, const QString& knownDigest) {
    try {
        const HeroSettings hero = readHeroFile(file);
        if (digestOf(hero) == knownDigest) return {};
        return {hero};
    } catch (const Error& error) {
        return unreadableState<HeroSettings>(file, error);
    }
}

}  // namespace ledge
