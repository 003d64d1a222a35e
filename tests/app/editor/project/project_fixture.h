#pragma once

#include <QTreeView>

#include "app/editor/project/project_driver.h"

namespace ledge::test {

/// What the suites on projects share.
struct ProjectFixture {
    using Names = std::vector<std::string>;
    static constexpr int patience = 60'000;  // ms, for work on other threads
    static constexpr auto wall = "{'id': 'wall', 'type': 'solid', 'rect': [120, -900, 20, 1060]}";
    static constexpr auto key = "{'id': 'key', 'type': 'pickup', 'rect': [80, 140, 16, 16], 'counter': 'key'}";
    static constexpr auto door = "{'id': 'door', 'type': 'solid', 'rect': [120, -900, 20, 1060], 'lock': 'key'}";

    static void undo(ProjectDriver& game) {
        game.editor.canvas().setFocus();
        game.editor.key(Qt::Key_Z, Qt::ControlModifier);
        game.editor.settle();
    }

    static void openThree(ProjectDriver& game) {
        game.files.write("a.json", smallLevel("'to': 'c.json'"));
        game.files.write("b.json", smallLevel("'to': 'c.json'"));
        game.files.write("c.json", smallLevel());
        game.open({"a.json", "b.json", "c.json"});
    }

    static QString problemsOf(ProjectDriver& game) {
        const QAbstractItemModel& model = *game.editor.find<QTreeView>("problemList").model();
        QStringList lines;
        for (int row = 0; row < model.rowCount(); ++row)
            lines.append(model.index(row, 0).data().toString() + ' ' + model.index(row, 2).data().toString());
        return lines.join(", ");
    }
};

}  // namespace ledge::test
