#include "editor/panels/hero/hero_presets.h"

#include <QDir>

#include "editor/panels/form/shown_field.h"
#include "fields/json.h"

namespace ledge {

std::vector<HeroPreset> heroPresets() {
    std::vector<HeroPreset> presets;
    for (const QFileInfo& entry : QDir(":/heroes").entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        file.open(QFile::ReadOnly);
        const std::string name = entry.baseName().toStdString();
        presets.push_back({labelFor(name), readHero(parseJson(file.readAll().toStdString(), name), name)});
    }
    return presets;
}

}  // namespace ledge
