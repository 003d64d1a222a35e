#include "formats/project_export.h"

#include <algorithm>
#include <ledge/error.h>
#include <map>
#include <set>

#include "fields/files.h"
#include "formats/output_files.h"
#include "formats/reimport.h"
#include "level/named_files.h"
#include "level/prefabs/members.h"
#include "level/projects/level_list.h"
#include "level/shipment.h"

namespace ledge {
namespace {

namespace fs = std::filesystem;

/// Hands out paths within a folder, of which no two are alike even where letter case does not count, and none is a
/// folder on the way to another.
class OutputNames {
public:
    bool take(const fs::path& name) {
        const fs::path folded = foldedCase(name);
        if (files_.contains(folded) || folders_.contains(folded)) return false;
        for (fs::path above = folded.parent_path(); !above.empty(); above = above.parent_path())
            if (files_.contains(above)) return false;
        for (fs::path above = folded.parent_path(); !above.empty(); above = above.parent_path()) folders_.insert(above);
        files_.insert(folded);
        return true;
    }

    /// In a folder called "levels", and numbered if it must be.
    fs::path takeLike(const std::string& stem, const std::string& suffix) {
        fs::path folder = "levels";
        for (int attempt = 2; files_.contains(folder); ++attempt) folder = "levels-" + std::to_string(attempt);
        fs::path name = folder / (stem + suffix);
        for (int attempt = 2; !take(name); ++attempt) name = folder / (stem + "-" + std::to_string(attempt) + suffix);
        return name;
    }

private:
    static fs::path foldedCase(const fs::path& name) {
        std::string text = name.generic_string();
        for (char& letter : text)
            if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
        return text;
    }

    std::set<fs::path> files_;
    std::set<fs::path> folders_;
};

std::string suffixIn(const ExportTarget& target, const fs::path& level) {
    return target.suffix.empty() ? level.extension().string() : std::string(target.suffix);
}

/// Where each level goes, from the output folder. One in or below the project's folder keeps its place.
std::vector<fs::path> namesOfLevels(const LevelList& list, const fs::path& projectFile, const ExportTarget& target) {
    OutputNames taken;
    taken.take(projectFile.filename());
    taken.take(bundleAtlasFolder);
    const fs::path home = fs::absolute(projectFile).parent_path().lexically_normal();
    std::vector<fs::path> names(list.size());
    for (std::size_t level = 0; level < list.size(); ++level) {
        const fs::path place = fs::absolute(list.fileOf(level)).lexically_normal().lexically_relative(home);
        const fs::path name = place.parent_path() / (place.stem().string() + suffixIn(target, place));
        if (!place.empty() && *place.begin() != ".." && taken.take(name)) names[level] = name;
    }
    for (std::size_t level = 0; level < list.size(); ++level)
        if (const fs::path& file = list.fileOf(level); names[level].empty())
            names[level] = taken.takeLike(file.stem().string(), suffixIn(target, file));
    return names;
}

class ProjectExporter {
public:
    ProjectExporter(const Project& project, const fs::path& file, LevelSource levelIn, const ExportTarget& target)
        : project_(project), file_(file), list_(project, file), target_(target) {
        for (std::size_t level = 0; level < list_.size(); ++level) {
            if (list_.find(list_.fileOf(level)) != level) throw InputError(list_.faults().front());
            levels_.push_back(levelIn(list_.fileOf(level)));
        }
        names_ = namesOfLevels(list_, file, target);
        checkLinks();
    }

    std::vector<std::string> writeTo(const fs::path& folder, const Io& io) {
        std::set<fs::path> outputs{folder / file_.filename()};
        for (const fs::path& name : names_) outputs.insert(folder / name);
        FolderTarget copies(folder, outputs, io);
        Shipment shipment(copies);
        OutputFiles files(sources(io), file_.string(), io);  // it is taken back first, which empties the folders
        Io guarded = io;
        guarded.writeFile = [&](const fs::path& file, std::string_view bytes) { files.write(file, bytes); };
        for (const fs::path& output : outputs) files.refuseSource(output);
        for (const fs::path& output : outputs) copies.makeFolder(output.parent_path());

        markArrivals();
        for (std::size_t level = 0; level < levels_.size(); ++level) writeLevel(level, folder, shipment, guarded);
        files.write(folder / file_.filename(), formatProject(exportedProject()));
        files.keep();
        copies.keep();
        return std::move(warnings_);
    }

    PackedGame packFor(const fs::path& output, const Io& io) {
        if (std::error_code missing; exists(output, missing)) refuseToReplace(output, sources(io), file_.string());
        MemoryTarget copies({names_.begin(), names_.end()});
        Shipment shipment(copies);
        PackedGame packed{.bundle = {file_.filename().string()}};
        markArrivals();
        for (std::size_t level = 0; level < levels_.size(); ++level)
            packed.bundle.files[names_[level].generic_string()] =
                formatRuntime(shipLevel(level, shipment, {}, *memoryFiles()));
        packed.bundle.files[packed.bundle.main] = formatProject(exportedProject());
        packed.addArt(copies.takeFiles());
        packed.warnings = std::move(warnings_);
        return packed;
    }

private:
    void checkLinks() const {
        const auto hasObject = [this](std::size_t level, const std::string& id) {
            return std::ranges::count(levels_[level].objects, id, &Object::id) > 0;
        };
        for (std::size_t level = 0; level < levels_.size(); ++level)
            if (const std::vector<InputError> faults = list_.linkFaults(level, levels_[level], hasObject);
                !faults.empty())
                throw InputError(faults.front());
    }

    /// An instance is left out once it is unpacked, so one that the hero arrives at becomes a marker.
    void markArrivals() {
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            for (const Object& object : levels_[level].objects) {
                const auto* goal = std::get_if<Goal>(&object.role);
                if (goal == nullptr || goal->arrive.empty()) continue;
                std::vector<Object>& there = levels_[list_.destinationOf(level, *goal).value_or(level)].objects;
                Object& arrival = *std::ranges::find(there, goal->arrive, &Object::id);
                if (arrival.instance() != nullptr && arrival.instance()->fault.empty()) arrival = markerFor(arrival);
            }
        }
    }

    std::vector<fs::path> sources(const Io& io) const {
        std::vector<fs::path> files{file_};
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            files.push_back(list_.fileOf(level));
            for (fs::path& used : filesUsedBy(levels_[level], list_.fileOf(level).parent_path(), io))
                files.push_back(std::move(used));
        }
        return files;
    }

    /// The new `to` of each goal that has one, by the goal's id.
    std::map<std::string, std::string> linksOf(std::size_t level) const {
        std::map<std::string, std::string> links;
        for (const Object& object : levels_[level].objects) {
            const auto* goal = std::get_if<Goal>(&object.role);
            if (goal == nullptr || goal->to.empty()) continue;
            const fs::path& there = names_[list_.destinationOf(level, *goal).value_or(level)];
            links[object.id] = ("/" / there).lexically_relative(("/" / names_[level]).parent_path()).generic_string();
        }
        return links;
    }

    void warn(std::size_t level, const std::vector<std::string>& warnings) {
        for (const std::string& warning : warnings) warnings_.push_back(list_.fileOf(level).string() + ": " + warning);
    }

    /// Its runtime form, with paths that lead from its place in `folder`, which is among `files`.
    Level shipLevel(std::size_t index, Shipment& shipment, const fs::path& folder, const FileSource& files) {
        Level level = runtimeFormOf(levels_[index]);
        warn(index, shipment.ship(level, list_.fileOf(index).parent_path()));
        rebasePaths(level, folder, (folder / names_[index]).parent_path(), files);
        const std::map<std::string, std::string> links = linksOf(index);
        for (Object& object : level.objects)
            if (const auto link = links.find(object.id); link != links.end())
                std::get<Goal>(object.role).to = link->second;
        return level;
    }

    void writeLevel(std::size_t index, const fs::path& folder, Shipment& shipment, const Io& io) {
        const fs::path output = folder / names_[index];
        if (!target_.namesFiles)
            return warn(index, target_.write(levels_[index], list_.fileOf(index).parent_path(), output, io));

        const Level level = shipLevel(index, shipment, folder, *diskFiles());
        // A level's own runtime export would copy the shared images again, into the level's folder.
        if (target_.name == runtimeTarget.name)
            io.writeFile(output, formatRuntime(level));
        else
            warn(index, target_.write(level, output.parent_path(), output, io));
    }

    Project exportedProject() const {
        Project exported = project_;
        exported.editor.clear();
        for (std::size_t level = 0; level < names_.size(); ++level)
            exported.levels[level] = names_[level].generic_string();
        return exported;
    }

    const Project& project_;
    const fs::path& file_;
    LevelList list_;
    const ExportTarget& target_;
    std::vector<Level> levels_;
    std::vector<fs::path> names_;  // of the levels, from the output folder
    std::vector<std::string> warnings_;
};

}  // namespace

std::vector<std::string> exportProject(const Project& project, const fs::path& file, LevelSource levelIn,
                                       const ExportTarget& target, const fs::path& folder, const Io& io) {
    if (folder.empty()) throw Error(file.string() + ": cannot be exported to a folder with no name");
    return ProjectExporter(project, file, levelIn, target).writeTo(folder, io);
}

PackedGame packProject(const Project& project, const fs::path& file, LevelSource levelIn, const fs::path& output,
                       const Io& io) {
    return ProjectExporter(project, file, levelIn, runtimeTarget).packFor(output, io);
}

std::vector<fs::path> packedNamesOfLevels(const Project& project, const fs::path& file) {
    return namesOfLevels(LevelList(project, file), file, runtimeTarget);
}

}  // namespace ledge
