#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QPushButton>

#include "editor/panels/form/text_box.h"
#include "editor/project/difficulty_curve.h"
#include "editor/project/level_rows.h"

namespace ledge {

/// The game's name, the counters that it keeps, its levels and their curve of difficulty. It changes nothing itself.
class LevelsPanel : public QWidget {
    Q_OBJECT

public:
    LevelsPanel();

    /// Null for none. It must be replaced before it goes.
    void setProject(const OpenProject* project);
    /// A button beside the game's name.
    void addButton(QAction& action);
    /// What a right click on a level offers, and the last button.
    void setMenu(QMenu& menu);

    std::optional<std::size_t> chosenLevel() const;
    void choose(std::optional<std::size_t> level);

signals:
    void chosenChanged();
    void openRequested(std::size_t level);
    /// `to` is its place afterwards.
    void moveRequested(std::size_t from, std::size_t to);
    void nameTyped(const QString& name);
    void keepToggled(const std::string& counter, bool kept);
    void writeAgainRequested();

private:
    QWidget* makeHeader();
    QWidget* makeFaultNote();
    void makeList();
    void showProject();
    void listCounters();

    const OpenProject* project_ = nullptr;
    LevelRows* rows_;
    QListView* list_;
    DifficultyCurve* curve_;
    TextBox* name_;
    QPushButton* kept_;
    QMenu* counters_;
    QHBoxLayout* buttons_ = nullptr;
    QLabel* fault_;
};

}  // namespace ledge
