#pragma once

#include <QListView>

#include "app/editor/editor_driver.h"
#include "editor/project/level_rows.h"
#include "support/scratch.h"

namespace ledge::test {

/// A small level in JSON with ' for ": a floor, and a goal with those further fields, then those further objects.
std::string smallLevel(const std::string& goalFields = {}, const std::string& objects = {},
                       const std::string& settings = {});

/// The real window, and a folder for a project.
class ProjectDriver {
public:
    Scratch files;
    EditorDriver editor;

    /// Writes the project file game.json with those further fields, and opens it as File > Open Project does.
    void open(const std::vector<std::string>& levels, const std::string& fields = {});

    QListView& list() { return editor.find<QListView>("levelList"); }
    /// What each row holds in that role, with " | " between them.
    QString rows(int role = Qt::DisplayRole);
    QString verdicts() { return rows(LevelRows::verdictRole); }
    void clickRow(int row);
    /// If that is to be refused, it answers the message.
    void rename(int row, const QString& name, bool isRefused = false);
    void moveFile(int row, const std::string& to);

    /// The project as its file has it.
    Project stored() const { return loadProject(files / "game.json"); }
    /// The `to` of the goal with that id, as the level's file and its prefabs have it.
    std::string storedLink(const std::string& level, const std::string& id = "goal") const;
    /// Of the current tab, from the folder.
    std::string currentFile();
    /// Gives the goal of the current level another role, as one undo step.
    void setGoal(Goal goal);
};

}  // namespace ledge::test
