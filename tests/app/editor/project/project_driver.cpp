#include "app/editor/project/project_driver.h"

#include <QInputDialog>
#include <QTest>

#include "fields/files.h"
#include "level/level_file.h"
#include "view/qt_conversions.h"

namespace ledge::test {

std::string smallLevel(const std::string& goalFields, const std::string& objects, const std::string& settings) {
    const auto more = [](const std::string& text) { return text.empty() ? text : ", " + text; };
    return json("{'format': 'ledge-level', 'version': 2, 'bounds': [0, 0, 320, 180], 'spawn': [30, 160]" +
                more(settings) +
                ", 'objects': [{'id': 'floor', 'type': 'solid', 'rect': [0, 160, 320, 20]}, "
                "{'id': 'goal', 'type': 'goal', 'rect': [200, 120, 20, 40]" +
                more(goalFields) + "}" + more(objects) + "]}");
}

void ProjectDriver::open(const std::vector<std::string>& levels, const std::string& fields) {
    std::string listed;
    for (const std::string& level : levels) listed += (listed.empty() ? "'" : ", '") + level + "'";
    editor.chooseFile(
        fromPath(files.write("game.json", json("{'format': 'ledge-project', 'version': 1, 'levels': [" + listed + "]" +
                                               (fields.empty() ? "" : ", ") + fields + "}"))));
    editor.action("Open Project").trigger();
    editor.settle();
}

QString ProjectDriver::rows(int role) {
    const QAbstractItemModel& model = *list().model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row) texts.append(model.index(row, 0).data(role).toString());
    return texts.join(" | ");
}

void ProjectDriver::clickRow(int row) {
    const QModelIndex index = list().model()->index(row, 0);
    list().scrollTo(index);
    QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, list().visualRect(index).center());
    editor.settle();
}

void ProjectDriver::rename(int row, const QString& name, bool isRefused) {
    editor.expectDialog([name](QDialog& dialog) {
        dynamic_cast<QInputDialog&>(dialog).setTextValue(name);
        dialog.accept();
    });
    if (isRefused) editor.answer("OK");
    list().setCurrentIndex(list().model()->index(row, 0));
    editor.action("Rename Level").trigger();
}

void ProjectDriver::moveFile(int row, const std::string& to) {
    list().setCurrentIndex(list().model()->index(row, 0));
    editor.chooseFile(fromPath(files / to));
    editor.action("Move Level File").trigger();
}

std::string ProjectDriver::storedLink(const std::string& level, const std::string& id) const {
    const Level read = loadLevel(files / level);
    const auto goal = std::ranges::find(read.objects, id, &Object::id);
    return goal == read.objects.end() ? "no such object" : std::get<Goal>(goal->role).to;
}

std::string ProjectDriver::currentFile() { return relativePath(files.folder(), editor.workbench().levelFile()); }

void ProjectDriver::setGoal(Goal goal) {
    Object object = *editor.document().find("goal");
    object.role = std::move(goal);
    QCOMPARE(editor.document().apply({"Change Goal", {object}}), std::nullopt);
}

}  // namespace ledge::test
