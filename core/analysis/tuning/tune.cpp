#include "analysis/tuning/tune.h"

#include <algorithm>
#include <array>

#include "analysis/tuning/tuner.h"
#include "fields/json.h"
#include "level/level_file.h"
#include "level/prefabs/expander.h"

namespace ledge {
namespace {

/// A file holds no members, so each that has changed becomes a patch in its instance.
void patchInstances(Level& level, const std::vector<FieldChange>& changes, const std::filesystem::path& folder) {
    const PrefabLibrary prefabs;
    Expander expander(prefabs, folder);
    const auto find = [&](const std::string& id) { return std::ranges::find(level.objects, id, &Object::id); };
    for (const FieldChange& change : changes)
        if (const auto member = find(change.object); member != level.objects.end() && member->isMember())
            expander.overrideMember(*find(member->memberOf), member->id, &*member);
}

std::string changesSoFar(const std::vector<FieldChange>& changes) {
    std::string text;
    for (const FieldChange& change : changes)
        text += (text.empty() ? "; so far it had set " : ", ") + change.field +
                (change.object.empty() ? "" : " of " + inQuotes(change.object)) + " to " + toText(change.to.number());
    return text;
}

}  // namespace

Tuning tune(const Level& level, const std::filesystem::path& file, const std::filesystem::path& output,
            const TuneOptions& options, TuneWatcher goOn) {
    tuning::Tuner tuner(level, options, goOn);
    if (!tuner.run()) return {.obstacle = tuner.obstacle() + changesSoFar(tuner.changes())};

    Level written = tuner.level();
    patchInstances(written, tuner.changes(), file.parent_path());
    rebasePaths(written, file.parent_path(), output.parent_path());
    std::string text = formatLevel(written);
    if (tuner.changes().empty()) return {Tuning::Result::fine, {}, std::move(text)};
    if (!tuner.confirms(parseLevel(text, output))) return {.obstacle = "could not solve the tuned level again"};
    return {Tuning::Result::tuned, tuner.changes(), std::move(text)};
}

std::string formatTuning(const Tuning& tuning) {
    constexpr std::array resultNames{"tuned", "fine", "unknown"};
    Items changes;
    changes.reserve(tuning.changes.size());
    for (const FieldChange& change : tuning.changes)
        changes.emplace_back(Members{{"object", change.object.empty() ? Value() : Value(change.object)},
                                     {"field", change.field},
                                     {"from", change.from},
                                     {"to", change.to}});
    return toJson(Members{{"result", resultNames[static_cast<std::size_t>(tuning.result)]}, {"changes", changes}});
}

}  // namespace ledge
