#include "view/input/key_place.h"

#include <array>
#include <string_view>

namespace ledge {
namespace {

/// Keys with consecutive codes. X11 and Wayland give a key the same code in every layout.
struct KeyRow {
    quint32 firstCode = 0;
    std::string_view keys;  // a character's Qt::Key is its ASCII code
};

constexpr std::array usKeyRows{KeyRow{10, "1234567890-="}, KeyRow{24, "QWERTYUIOP[]"}, KeyRow{38, "ASDFGHJKL;'`"},
                               KeyRow{51, "\\ZXCVBNM,./"}};

/// Qt numbers the keys that type nothing from Escape up, but for dead keys, which type an accent on the next letter.
bool typesCharacter(int key) {
    return key < Qt::Key_Escape || (key >= Qt::Key_Dead_Grave && key <= Qt::Key_Dead_Longsolidusoverlay);
}

}  // namespace

int usKeyAtPlaceOf(const QKeyEvent& event) {
    if (!typesCharacter(event.key())) return event.key();
    const quint32 code = event.nativeScanCode();
    for (const KeyRow& row : usKeyRows)
        if (code >= row.firstCode && code - row.firstCode < row.keys.size()) return row.keys[code - row.firstCode];
    return event.key();
}

}  // namespace ledge
