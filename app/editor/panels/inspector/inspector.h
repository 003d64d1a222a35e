#pragma once

#include <QStackedWidget>

#include "editor/workbench/workbench.h"

namespace ledge {

/// Edits the selected objects, or the level while nothing is selected.
class Inspector : public QStackedWidget {
    Q_OBJECT

public:
    explicit Inspector(Workbench& workbench);
};

}  // namespace ledge
