#include "level/projects/project.h"

#include <algorithm>
#include <set>

#include "fields/file_header.h"
#include "fields/files.h"
#include "fields/json.h"
#include "fields/table.h"

namespace ledge {
namespace {

/// Reports each name that is empty, or that has the same `plainForm` as an earlier one.
void checkNames(const std::vector<std::string>& names, const Input& list, std::string (*plainForm)(std::string)) {
    std::set<std::string> seen;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i].empty())
            list.item(i).report("must not be empty");
        else if (names[i].find('\0') != std::string::npos)
            list.item(i).report("must not hold a zero byte");
        else if (!seen.insert(plainForm(names[i])).second)
            list.item(i).report(inQuotes(names[i]) + " is listed twice");
    }
}

std::string plainPath(std::string path) {
    std::replace(path.begin(), path.end(), '\\', '/');
    return std::filesystem::path(path).lexically_normal().generic_string();
}

void checkProject(const Project& project, const Input& input) {
    const Input levels = input.member("levels");
    if (levels.value().isList() && levels.items().empty()) levels.report("must list at least one level");
    checkNames(project.levels, levels, plainPath);
    checkNames(project.keep, input.member("keep"), [](std::string name) { return name; });
}

Fields<Project> projectFields() {
    return {
        tag<Project>("format"),
        field(&Project::version, "version", as::whole("", {1, newestProjectVersion}), "The version of the format.")
            .required(),
        field(&Project::name, "name", as::text, "What players see the game called."),
        field(&Project::levels, "levels", {FieldType::list, "", {.least = 1}},
              "The paths of the levels, relative to this file. Play starts in the first.")
            .required(),
        field(&Project::keep, "keep", {FieldType::list}, "The counters that go along from level to level."),
        field(&Project::properties, "properties", as::freeForm, "Anything that the game wants to know."),
        field(&Project::editor, "editor", as::freeForm, "What only the editor needs. An export leaves it out."),
    };
}

}  // namespace

const Table<Project>& projectTable() {
    static const Table<Project> table = makeTable(projectFormat, "A project file.", projectFields(), checkProject);
    return table;
}

Project parseProject(std::string_view text, const std::filesystem::path& file) {
    Reading reading{file.string()};
    const Value top = parseJson(text, reading.file);
    requireFormat({top, reading}, projectFormat, newestProjectVersion);
    return readWith(projectTable(), top, reading);
}

Project loadProject(const std::filesystem::path& file) { return parseProject(readTextFile(file), file); }

std::string gameNameFor(const std::filesystem::path& file) {
    return (file.stem() == "project" ? file.parent_path().filename() : file.stem()).string();
}

std::string formatProject(const Project& project) { return toJsonFile(projectTable().write(project, Form::brief)); }

}  // namespace ledge
