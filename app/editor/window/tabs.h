#pragma once

#include <QPointer>
#include <vector>

#include "editor/files/recovery.h"
#include "editor/files/shared_prefabs.h"
#include "editor/workbench/workspace.h"

namespace ledge {

class LevelTab;
class OpenLevel;
struct WindowParts;

/// Opens, shows and closes the window's tabs. It starts with one, on a new level.
class Tabs final : public Workspace {
    Q_OBJECT

public:
    /// The parts must outlive it.
    explicit Tabs(WindowParts& window);
    ~Tabs() override;

    const std::vector<LevelTab*>& all() const { return tabs_; }
    LevelTab& front() const { return *current_; }
    void move(int from, int to);
    /// Shows the tab that is so many to the right, going round at the ends.
    void step(int by);

    void startNew();
    /// What the user asks for: a level, a prefab, a map, or a file that a handler takes.
    bool openAny(const std::filesystem::path& file);
    bool openSample(const std::filesystem::path& file);
    /// `copy` is the file that it was read from.
    bool recover(RecoveredLevel recovered, const QString& copy);
    /// Whether the window may close. It offers to save first.
    bool mayCloseAll();

    using Workspace::open;
    std::vector<Workbench*> tabs() const override;
    Workbench& current() const override;
    void setCurrent(Workbench& tab) override;
    Workbench* tabOf(const std::filesystem::path& file) const override;
    Workbench* open(const std::filesystem::path& file, Show show) override;
    bool close(Workbench& tab) override;
    bool saveAll() override;
    void addOpenHandler(OpenHandler handler) override;
    void fileRewritten(const std::filesystem::path& from, const std::filesystem::path& to, const std::string& before,
                       const std::string& after) override;
    const std::shared_ptr<PrefabLibrary>& prefabs() const override { return prefabs_.library(); }
    void refreshPrefabs() override { prefabs_.refresh(); }
    QWidget& window() override;
    void addPanel(const QString& title, QWidget* panel) override;
    void showPanel(QWidget& panel, bool shown) override;
    void addMenuAction(Menu menu, QAction* action) override;
    void addUndoStack(QUndoStack& stack) override;

signals:
    /// A tab came or went, or has another place, name or modified mark, or another is current.
    void listChanged();

private:
    using Filling = FunctionRef<bool(OpenLevel&)>;

    struct SharedAction {
        Menu menu = Menu::file;
        QPointer<QAction> action;
    };

    /// In the current tab if that may give way, and otherwise in a new one. Null if `filling` fails.
    LevelTab* fill(TabKind kind, Show show, Filling filling);
    LevelTab* fillNew(TabKind kind, Show show, Filling filling);
    void remove(LevelTab& tab);
    LevelTab* find(const std::filesystem::path& file) const;
    std::vector<LevelTab*> modified() const;

    WindowParts& window_;
    SharedPrefabs prefabs_{*this};
    std::vector<LevelTab*> tabs_;  // children of this, as are those still being filled or waiting to be deleted
    LevelTab* current_ = nullptr;
    std::vector<OpenHandler> handlers_;
    std::vector<SharedAction> sharedActions_;
};

}  // namespace ledge
