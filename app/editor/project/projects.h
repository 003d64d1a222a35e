#pragma once

#include <QPointer>
#include <memory>

#include "editor/project/levels_panel.h"

namespace ledge {

/// Making, opening and closing the window's project, with its menus and the Levels panel.
class Projects : public QObject {
    Q_OBJECT

public:
    explicit Projects(Workspace& workspace);
    ~Projects() override;

private:
    /// What an action cannot do without.
    enum class Needs : std::uint8_t {
        nothing,
        levelTab,
        project,
        unlistedTab,
        level,
        otherLevels,
        levelAbove,
        levelBelow
    };

    QAction& makeAction(const QString& text, Needs needs, std::function<void()> run);
    void addFileActions();
    void addLevelActions(QMenu& menu);
    void addGameActions(QMenu& menu);
    void connectPanel();
    bool has(Needs needs) const;
    void enableActions();
    /// Tells the user if the step throws.
    void attempt(const QString& failure, FunctionRef<void()> step);

    void create(bool fromCurrentLevel);
    void open(const std::filesystem::path& file);
    void showALevel();
    void setProject(std::unique_ptr<OpenProject> project);
    void chooseCurrentLevel();
    void reorder(std::size_t from, std::size_t to);
    void edit(const QString& text, FunctionRef<void(Project&)> change);
    /// The one that is marked in the panel. Call it only if there is one.
    std::size_t chosen() const { return panel_->chosenLevel().value_or(0); }

    Workspace& workspace_;
    std::unique_ptr<OpenProject> project_;
    QPointer<LevelsPanel> panel_;  // the window's
    std::vector<std::pair<QAction*, Needs>> actions_;
};

}  // namespace ledge
