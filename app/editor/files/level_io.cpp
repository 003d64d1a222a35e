#include "editor/files/level_io.h"

#include <QCryptographicHash>

#include "fields/files.h"
#include "fields/json.h"
#include "level/field_access.h"
#include "level/level_file.h"

namespace ledge {
namespace {

QString digestOf(const std::string& levelText, const HeroSettings& hero) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(QByteArrayView(levelText));
    hash.addData(QByteArrayView(toJson(toValue(hero))));
    return QString::fromLatin1(hash.result().toHex());
}

bool holdsHero(const std::filesystem::path& file, const HeroSettings& hero) {
    try {
        return readHeroFile(file) == hero;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

StoredLevel readStoredLevel(const std::filesystem::path& file) {
    const std::string text = readTextFile(file);
    Level level = parseLevel(text, file);
    const QString digest = digestOf(text, level.settings.hero);
    return {std::move(level), digest};
}

QString storeLevel(const LevelSettings& settings, const std::string& levelText, const std::filesystem::path& file) {
    if (!settings.heroFile.empty()) {
        const std::filesystem::path heroFile = resolvePath(file.parent_path(), settings.heroFile);
        if (!holdsHero(heroFile, settings.hero)) writeHeroFile(settings.hero, heroFile);
    }
    writeFile(file, levelText);
    return digestOf(levelText, settings.hero);
}

HeroSettings readHeroFile(const std::filesystem::path& file) {
    return readHero(parseJson(readTextFile(file), file.string()), file.string());
}

void writeHeroFile(const HeroSettings& hero, const std::filesystem::path& file) {
    writeFile(file, toJsonFile(toValue(hero)));
}

}  // namespace ledge
