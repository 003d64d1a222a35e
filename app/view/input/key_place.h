#pragma once

#include <QKeyEvent>

namespace ledge {

/// The `Qt::Key` that a US keyboard has in the place of the event's key, whatever the user's layout prints there.
/// Keys that type no character, such as the arrows, and events that come from no keyboard keep their own.
int usKeyAtPlaceOf(const QKeyEvent& event);

}  // namespace ledge
