#pragma once

#include <QObject>

namespace ledge {

/// Makes shortcuts work on a layout with no Latin letters, such as Russian or Greek. While this lives, a letter of
/// another script counts as the key that a US keyboard has in its place, and still types itself in a text box.
class LatinShortcuts : public QObject {
public:
    LatinShortcuts();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

}  // namespace ledge
