#pragma once

#include <QSignalSpy>

#include "app/editor/editor_driver.h"

namespace ledge::test {

constexpr int diskPatienceMs = 30'000;

inline DiskWatch& levelWatchOf(EditorDriver& editor) { return *editor.window().openLevel().findChild<DiskWatch*>(); }

/// Returns once the editor has dealt with a change to the level's file or the hero's, its dialogs included.
inline bool awaitDiskChange(EditorDriver& editor) {
    return QSignalSpy(&levelWatchOf(editor), &DiskWatch::changed).wait(diskPatienceMs);
}

}  // namespace ledge::test
