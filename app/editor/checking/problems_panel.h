#pragma once

#include <QIcon>
#include <QTreeView>

#include "editor/checking/problem_watch.h"

namespace ledge {

QIcon iconOf(const Problem& problem);

/// The list of problems.
class ProblemsPanel : public QTreeView {
    Q_OBJECT

public:
    explicit ProblemsPanel(const ProblemWatch& watch, QWidget* parent = nullptr);

    /// Whether there may be problems that it does not list.
    void setMayLackSome(bool may);

signals:
    /// By a click or by Enter.
    void chosen(const ledge::Problem& problem);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(const QModelIndex& index);

    const ProblemWatch& watch_;
    bool mayLackSome_ = false;
};

}  // namespace ledge
