#pragma once

#include <QWidget>

#include "editor/workbench/workbench.h"

namespace ledge {

/// Every object by its id, in a tree under a filter: to find, select, rename, hide and lock them.
class ObjectsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ObjectsPanel(Workbench& workbench);
};

}  // namespace ledge
