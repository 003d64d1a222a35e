#include "editor/project/move_plan.h"

#include <deque>
#include <set>
#include <span>

#include "editor/project/link_mender.h"
#include "fields/files.h"
#include "fields/unicode.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "level/projects/document_kind.h"

namespace ledge {
namespace {

namespace fs = std::filesystem;

/// Goes through the files that may link to a level, each once.
class MovePlanner {
public:
    MovePlanner(const fs::path& from, const fs::path& to)
        : plan_{from, to}, mender_(from, to, prefabs_), seen_{realPath(from)} {}

    MovePlan plan(const std::vector<fs::path>& holders) && {
        planOwnFile();
        for (const fs::path& holder : holders) add(holder);
        for (; !waiting_.empty(); waiting_.pop_front()) planRewrite(waiting_.front());
        return std::move(plan_);
    }

private:
    void add(const fs::path& file) {
        if (seen_.insert(realPath(file)).second) waiting_.push_back(file);
        if (!seen_.insert(realPath(file.parent_path())).second) return;
        std::error_code error;
        for (fs::directory_iterator entry(file.parent_path(), error), end; !error && entry != end;
             entry.increment(error))
            if (entry->path().string().ends_with(prefabSuffix)) add(entry->path());
    }

    /// Returns whether that changed any.
    bool mend(std::vector<Object>& objects, const fs::path& folder) {
        const std::vector<Object> before = objects;
        std::set<std::string> sources;
        for (Object& object : objects) {
            mender_.mend(object, folder);
            if (const Instance* instance = object.instance()) sources.insert(instance->source);
        }
        for (const std::string& source : sources)
            if (!isBuiltInPrefab(source)) add(prefabFileOf(folder, source));
        return objects != before;
    }

    void planOwnFile() {
        plan_.text = plan_.oldText = readFile(plan_.from);
        const fs::path folder = plan_.from.parent_path();
        try {
            const Level before = parseUnexpandedLevel(toUtf8(plan_.text), plan_.from);
            Level level = before;
            mend(level.objects, folder);
            rebasePaths(level, folder, plan_.to.parent_path());
            if (level != before) plan_.text = formatLevel(level);
        } catch (const Error& error) {
            if (realPath(folder) == realPath(plan_.to.parent_path())) return;
            throw Error(std::string(error.what()) + "\n\nIts paths cannot be made to suit another folder.");
        }
    }

    void planRewrite(const fs::path& file) {
        if (std::error_code unknown; !exists(file, unknown) && !unknown) return;
        std::optional<std::string> bytes;
        try {
            bytes = readFile(file);
            if (std::optional<std::string> after = mended(toUtf8(*bytes), file))
                plan_.rewrites.push_back({file, *bytes, std::move(*after)});
        } catch (const Error& error) {
            if (!bytes || bytes->find(plan_.from.filename().string()) != std::string::npos)
                plan_.unmended.emplace_back(error.what());
        }
    }

    /// None if it has no link to mend.
    std::optional<std::string> mended(const std::string& text, const fs::path& file) {
        if (documentKindOf(text) == DocumentKind::prefab) {
            Prefab prefab = parsePrefab(text, file);
            return mend(prefab.objects, file.parent_path()) ? std::optional(formatPrefab(prefab)) : std::nullopt;
        }
        Level level = parseUnexpandedLevel(text, file);
        return mend(level.objects, file.parent_path()) ? std::optional(formatLevel(level)) : std::nullopt;
    }

    MovePlan plan_;
    PrefabLibrary prefabs_;
    LinkMender mender_;
    std::set<fs::path> seen_;  // the real paths of files and folders
    std::deque<fs::path> waiting_;
};

/// Returns why not, for each file that it cannot put back.
std::string putBack(std::span<const FileRewrite> rewrites) {
    std::string failures;
    for (const FileRewrite& rewrite : rewrites) {
        try {
            writeFile(rewrite.file, rewrite.before);
        } catch (const Error& error) {
            failures += std::string("\n") + error.what();
        }
    }
    return failures;
}

}  // namespace

MovePlan planMove(const fs::path& from, const fs::path& to, const std::vector<fs::path>& holders) {
    return MovePlanner(from, to).plan(holders);
}

void carryOut(const MovePlan& plan, FunctionRef<void()> commit) {
    std::error_code ignored;
    if (exists(symlink_status(plan.to, ignored))) throw Error(plan.to.string() + ": is there already");
    create_directories(plan.to.parent_path(), ignored);  // if this fails, so does the write, which says why
    writeFile(plan.to, plan.text);
    std::size_t written = 0;
    try {
        for (const FileRewrite& rewrite : plan.rewrites) {
            if (readFile(rewrite.file) != rewrite.before) throw Error(rewrite.file.string() + ": has just changed");
            writeFile(rewrite.file, rewrite.after);
            ++written;
        }
        commit();
    } catch (const Error& error) {
        if (const std::string failures = putBack(std::span(plan.rewrites).first(written)); !failures.empty())
            throw Error(error.what() + ("\n\nThese still lead to " + plan.to.string() + ", a copy:" + failures));
        remove(plan.to, ignored);
        throw;
    }
    if (const fs::file_status old = status(plan.from, ignored); exists(old))
        permissions(plan.to, old.permissions(), ignored);
}

}  // namespace ledge
