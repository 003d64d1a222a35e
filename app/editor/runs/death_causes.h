#pragma once

#include <QStringList>
#include <cstdint>
#include <ledge/play.h>
#include <map>

namespace ledge {

/// A line for each cause that has a count, such as "Falls here: 3".
QStringList deathCauseLines(const std::map<DeathCause, std::int64_t>& counts);

}  // namespace ledge
