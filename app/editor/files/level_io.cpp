#include "editor/files/level_io.h"

#include <QCryptographicHash>

#include "editor/files/prefab_stage.h"
#include "fields/files.h"
#include "fields/json.h"
#include "io/qt_io.h"
#include "level/field_access.h"
#include "level/level_file.h"
#include "level/projects/document_kind.h"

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

TabKind kindOfFile(const std::filesystem::path& file) {
    if (file.string().ends_with(prefabSuffix)) return TabKind::prefab;
    try {
        return documentKindOf(readTextFile(file)) == DocumentKind::prefab ? TabKind::prefab : TabKind::level;
    } catch (const Error&) {
        return TabKind::level;  // whose reader then says what is wrong
    }
}

std::string formatAs(TabKind kind, const Level& level) {
    return kind == TabKind::prefab ? formatPrefab(prefabOnStage(level)) : formatLevel(level);
}

Level parseAs(TabKind kind, std::string_view text, const std::filesystem::path& file) {
    return kind == TabKind::prefab ? stageFor(parsePrefab(text, file)) : parseUnexpandedLevel(text, file);
}

StoredLevel readStoredLevel(const std::filesystem::path& file, TabKind kind) {
    const std::string text = readTextFile(file);
    return {parseAs(kind, text, file), digestOf(text)};
}

HeroSettings readHeroFile(const std::filesystem::path& file) {
    return readHero(parseJson(readTextFile(file), file.string()), file.string());
}

void writeHeroFile(const HeroSettings& hero, const std::filesystem::path& file) {
    writeFile(file, toJsonFile(toValue(hero)));
}

DiskState<StoredLevel> compareLevelFile(const std::filesystem::path& file, const QString& knownDigest, TabKind kind) {
    try {
        if (digestOf(readTextFile(file)) == knownDigest) return {};
        return {readStoredLevel(file, kind)};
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
