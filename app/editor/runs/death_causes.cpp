#include "editor/runs/death_causes.h"

#include <QObject>
#include <array>
#include <utility>

namespace ledge {

QStringList deathCauseLines(const std::map<DeathCause, std::int64_t>& counts) {
    const std::array causes{std::pair(DeathCause::fell, QObject::tr("Falls here: %1")),
                            std::pair(DeathCause::hazard, QObject::tr("Deaths by a hazard here: %1")),
                            std::pair(DeathCause::enemy, QObject::tr("Deaths by an enemy here: %1")),
                            std::pair(DeathCause::crushed, QObject::tr("Crushed here: %1"))};
    QStringList lines;
    for (const auto& [cause, words] : causes)
        if (const auto count = counts.find(cause); count != counts.end()) lines.append(words.arg(count->second));
    return lines;
}

}  // namespace ledge
