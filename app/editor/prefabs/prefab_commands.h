#pragma once

#include <QCoreApplication>

#include "editor/prefabs/overrides.h"
#include "editor/workbench/workbench.h"

namespace ledge {

struct LoadedPrefab;

/// What the menus and the inspector do with prefabs, with the questions and the files that this takes. Each tells the
/// user if it cannot be done.
class PrefabCommands {
    Q_DECLARE_TR_FUNCTIONS(PrefabCommands)

public:
    explicit PrefabCommands(Workbench& workbench) : workbench_(workbench), document_(workbench.document()) {}

    /// Of the selected objects or cells.
    void make();
    /// Opens the instance's prefab in a tab. A built-in one is first saved as a file, which the instance then uses.
    void edit(const std::string& instance);
    void unpackSelected();
    void revertSelected();
    /// The overrides are those of one of the level's own instances.
    void revert(const std::string& instance, const Overrides& overrides);
    void apply(const std::string& instance, const Overrides& overrides);
    /// Asks for a file. Other instances that miss the same prefab are mended too.
    void chooseSource(const std::string& instance);
    void setSource(const std::string& instance, const std::string& source);

    std::shared_ptr<const LoadedPrefab> prefabOf(const Object& instance) const;
    /// The prefab's name, or else that of its file.
    QString titleOf(const Object& instance) const;

private:
    void makeFrom(const Ids& ids, const std::filesystem::path& file, const QString& name, Gesture gesture);
    void saveAsOwn(const std::string& instance);
    void applyInTab(Workbench& tab, const Prefab& prefab);
    void writeNew(const std::filesystem::path& file, const Prefab& prefab);
    std::filesystem::path folderForNew() const;
    /// Applies it, or throws an `Error` with the reason for its refusal.
    void commit(Edit edit, Gesture gesture = Gesture::none);
    /// Shows any `Error` that the step throws under that heading.
    bool attempt(const QString& failure, FunctionRef<void()> step);

    Workbench& workbench_;
    Document& document_;
};

}  // namespace ledge
