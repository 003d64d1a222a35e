#pragma once

#include <QMenu>

#include "editor/files/exporter.h"
#include "editor/files/open_level.h"

namespace ledge {

void fillFileMenu(QMenu& menu, OpenLevel& level, Exporter& exporter, QWidget& window);

/// Opens what a new window should show: recovered work, else the file asked for, else the tour on the very first
/// start, else the level that was open last.
void openAtStart(OpenLevel& level, const std::filesystem::path& asked);

}  // namespace ledge
