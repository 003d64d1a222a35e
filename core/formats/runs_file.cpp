#include "formats/runs_file.h"

#include <array>

#include "fields/file_header.h"
#include "fields/files.h"
#include "fields/json.h"
#include "fields/table.h"
#include "level/replay_json.h"

namespace ledge {
namespace {

constexpr std::array<std::string_view, 3> lifeEndNames{"stopped", "died", "goal"};
constexpr std::array<std::string_view, 5> lifeCauseNames{"none", "hazard", "crushed", "fell", "enemy"};
constexpr Range trailCoordinates = {-2 * limits::coordinate, 2 * limits::coordinate};  // the hero can leave the bounds

std::vector<Vec2> readTrailLine(const Input& input) {
    if (input.items().empty() || input.items().size() % 2 != 0) input.refuseAsNot("[x, y, x, y, ...]");
    std::vector<Vec2> points(input.items().size() / 2);
    for (std::size_t i = 0; i < points.size(); ++i)
        points[i] = {input.item(2 * i).number(trailCoordinates), input.item(2 * i + 1).number(trailCoordinates)};
    return points;
}

Field<SavedLife> trailField() {
    const auto read = [](SavedLife& life, const Input& input, const FieldInfo&) {
        for (std::size_t i = 0; i < input.items().size(); ++i) life.trail.push_back(readTrailLine(input.item(i)));
    };
    const auto write = [](const SavedLife& life, Form, const FieldInfo&) {
        Items lines;
        for (const std::vector<Vec2>& line : life.trail) {
            Items numbers;
            for (const Vec2 point : line) numbers.insert(numbers.end(), {point.x, point.y});
            lines.emplace_back(std::move(numbers));
        }
        return Value(std::move(lines));
    };
    return {{describeField("trail", {FieldType::list, "px"}, "Lines through the hero's feet.")}, read, write};
}

Field<SavedRun> replayField() {
    return {{describeField("replay", {FieldType::group}, "The buttons, as a replay file holds them.")},
            [](SavedRun& run, const Input& input, const FieldInfo&) { run.replay = readReplay(input); },
            [](const SavedRun& run, Form, const FieldInfo&) { return writeReplay(run.replay); }};
}

Table<SavedLife> savedLifeTable() {
    Fields<SavedLife> fields = {
        field(&SavedLife::level, "level", as::text, "The level's path from the project's folder.").required(),
        field(&SavedLife::end, "end", as::choice(lifeEndNames), "How it ended.").required(),
        field(&SavedLife::cause, "cause", as::choice(lifeCauseNames), "What killed the hero."),
        field(&SavedLife::at, "at", {FieldType::point, "px", trailCoordinates}, "The hero's feet then.").required(),
        trailField().required(),
    };
    return makeTable("life", "The hero's way through one level.", std::move(fields));
}

Table<SavedRun> savedRunTable() {
    Fields<SavedRun> fields = {
        field(&SavedRun::id, "id", as::text, "The same in every file that holds this run.").required(),
        field(&SavedRun::finished, "finished", as::flag, "Whether it reached the end of the game."),
        replayField().required(),
        field(&SavedRun::hash, "hash", as::text, "Of the game after the replay's last tick."),
        listField(&SavedRun::lives, "lives", savedLifeTable(), 1, "In the order of play.").required(),
    };
    return makeTable("run", "One go at the game.", std::move(fields));
}

const Table<RunsFile>& runsTable() {
    static const Table<RunsFile> table = makeTable<RunsFile>(
        runsFormat, "A tester's runs.",
        {
            tag<RunsFile>("format"),
            field(&RunsFile::version, "version", as::whole("", {1, newestRunsVersion}), "The version of the format.")
                .required(),
            field(&RunsFile::game, "game", as::text, "The name of the project, or of a lone level."),
            listField(&RunsFile::runs, "runs", savedRunTable(), 0, "Oldest first.").required(),
        });
    return table;
}

/// Comes before the table, which would go through them all.
void refuseTooManyRuns(const Input& runs) {
    if (!runs.value().isList()) return;
    if (runs.items().size() > limits::runs) runs.refuse("has more than " + std::to_string(limits::runs) + " runs");
    std::size_t lives = 0;
    for (const Value& run : runs.items())
        if (const Value* list = run.find("lives"); list != nullptr && list->isList()) lives += list->items().size();
    if (lives > limits::lives) runs.refuse("has more than " + std::to_string(limits::lives) + " lives in all");
}

}  // namespace

RunsFile parseRuns(std::string_view text, const std::string& file) {
    if (text.size() > limits::runsMegabytes << 20)
        throw InputError({.file = file}, "is larger than " + std::to_string(limits::runsMegabytes) + " MB");
    Reading reading{file};
    const Value top = parseJson(text, file);
    const Input root(top, reading);
    requireFormat(root, runsFormat, newestRunsVersion);
    refuseTooManyRuns(root.member("runs"));
    return readWith(runsTable(), top, reading);
}

RunsFile loadRuns(const std::filesystem::path& file) { return parseRuns(readTextFile(file), file.string()); }

std::string formatRuns(const RunsFile& runs) { return toJsonFile(runsTable().write(runs, Form::brief)); }

}  // namespace ledge
