#pragma once

#include <QTableView>

#include "editor/panels/objects/object_model.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// The rows of the object tree. It shows and changes the editor's own selection and keeps none itself, because
/// Qt's slows to a crawl on thousands of scattered rows.
class ObjectRows : public QTableView {
    Q_OBJECT

public:
    ObjectRows(Workbench& workbench, ObjectModel& model);

    void selectListed();
    /// Lets the user type a new id for the first selected object.
    void renameSelected();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool isOnArrow(QPoint point) const;
    void foldCurrent(bool folded);
    void choose(int row, Qt::KeyboardModifiers modifiers);
    void toggleFlag(const QModelIndex& index);
    void followSelection();
    Ids idsOfRows(int first, int last) const;

    Workbench& workbench_;
    Selection& selection_;
    ObjectModel& model_;
    std::string anchor_;  // where a range chosen with Shift starts
};

}  // namespace ledge
