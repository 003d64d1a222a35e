#include "formats/convert/convert.h"

#include <algorithm>

#include "fields/limits.h"
#include "formats/convert/hero.h"
#include "formats/convert/platforms.h"
#include "formats/convert/art_layers.h"
#include "formats/convert/terrain.h"
#include "formats/convert/objects.h"
#include "formats/tiled/round_trip.h"
#include "level/level_file.h"

namespace ledge {
namespace {

constexpr double enoughGroundShare = 0.25;  // of the map's width

bool isMovingRole(Role role) { return role == Role::platform || role == Role::movingHazard; }

/// Finds each platform's track. An object that is another's track is nothing else.
std::map<const MapObject*, MapTrack> findTracks(Draft& draft) {
    const TrackFinder finder(draft.rules, draft.rulings.objects());
    std::map<const MapObject*, MapTrack> tracks;
    for (const JudgedObject& judged : draft.rulings.objects()) {
        if (!isMovingRole(judged.ruling->role)) continue;
        const MapTrack& track = tracks[judged.object] = finder.drawnTrackOf(judged);
        for (const MapObject* part : track.drawnAs)
            if (part != judged.object) draft.outcomes[part] = Role::track;
    }
    return tracks;
}

Role outcomeOf(const Draft& draft, const JudgedObject& judged) {
    const auto found = draft.outcomes.find(judged.object);
    return found == draft.outcomes.end() ? judged.ruling->role : found->second;
}

/// All the marks but the best become markers.
void chooseSpawn(Draft& draft) {
    std::vector<const MapObject*> marks;
    for (const JudgedObject& judged : draft.rulings.objects()) {
        if (outcomeOf(draft, judged) != Role::spawn) continue;
        const Rect& box = judged.object->box;
        const double height = judged.object->picture != 0 ? box.height : 0;
        offerSpawn(draft, {{box.centre().x, box.bottom()}, height, judged.ruling, judged.object});
        marks.push_back(judged.object);
    }
    for (const MapObject* mark : marks)
        if (mark != draft.spawn->object) draft.outcomes[mark] = Role::marker;
}

void addThings(Draft& draft, const std::function<void(double)>& onProgress) {
    std::map<const MapObject*, MapTrack> tracks = findTracks(draft);
    chooseSpawn(draft);
    double done = 0;
    for (const JudgedObject& judged : draft.rulings.objects()) {
        onProgress(done++ / static_cast<double>(draft.rulings.objects().size()));
        const Role role = outcomeOf(draft, judged);
        if (isMovingRole(role)) {
            addPlatform(draft, judged, std::move(tracks[judged.object]));
        } else if (role != Role::spawn && role != Role::track && role != Role::ignore) {
            addStillThing(draft, judged, role);
        }
    }
}

void reportGuesses(Draft& draft) {
    std::vector<Guess>& guesses = draft.report.guesses;
    std::map<std::pair<std::string, Role>, std::size_t> rows;
    const auto rowFor = [&](const Ruling& ruling, Role role) -> Guess& {
        const auto [row, isNew] = rows.try_emplace({ruling.subject, role}, guesses.size());
        const char* instead = role == Role::track ? "a platform follows it" : "another spawn is likelier";
        if (isNew)
            guesses.push_back(
                {ruling.subject, role, role == ruling.role ? ruling.reason : instead, ruling.traits.isTile});
        return guesses[row->second];
    };
    for (const Ruling& ruling : draft.rulings.all()) {
        if (!ruling.traits.isTile) continue;
        Guess& guess = rowFor(ruling, ruling.role);
        guess.count += ruling.count;
        guess.places.insert(guess.places.end(), ruling.places.begin(), ruling.places.end());
    }
    for (const JudgedObject& judged : draft.rulings.objects()) {
        Guess& guess = rowFor(*judged.ruling, outcomeOf(draft, judged));
        ++guess.count;
        guess.places.push_back(judged.object->box);
    }
}

void reportTheRest(Draft& draft) {
    ImportReport& report = draft.report;
    for (const auto& [sentence, times] : draft.assumptions)
        report.assumed.push_back(times > 1 ? sentence + " (" + std::to_string(times) + " times)" : sentence);
    report.leftOut.insert(report.leftOut.end(), draft.map.leftOut.begin(), draft.map.leftOut.end());
    for (const MapLayer& layer : draft.map.layers) {
        if (!std::holds_alternative<MapObjects>(layer.content)) continue;
        if (layer.parallax != Vec2{1, 1})
            report.leftOut.push_back("the parallax of object layer \"" + layer.name + '"');
        if (!layer.tint.empty()) report.leftOut.push_back("the tint of object layer \"" + layer.name + '"');
    }
    if (!draft.map.properties.empty()) report.leftOut.emplace_back("the properties of the map itself");
    if (draft.map.levelNames.size() > 1)
        report.leftOut.push_back("the project's other levels: this is \"" + draft.map.name + '"');
    for (const std::string& image : draft.map.missingImages)
        report.warnings.push_back("the image " + image + " is missing, or is not a picture");
}

/// Cells are valid as they are made, and are most of what there would be to check.
LevelSettings withOneCellAChunk(LevelSettings settings) {
    Art art = *settings.art;
    for (ArtLayer& layer : art.layers)
        if (auto* grid = std::get_if<TileGrid>(&layer.content))
            for (TileChunk& chunk : grid->chunks) chunk = {chunk.column, chunk.row, 1, {0}};
    settings.art = std::make_shared<const Art>(std::move(art));
    return settings;
}

void checkLimits(const Level& level) {
    if (level.objects.size() > limits::objects) throw InputError({}, "makes more than the limit of 1,000,000 objects");
    const std::vector<InputError> faults = validate(Level{withOneCellAChunk(level.settings)});
    if (!faults.empty()) throw InputError({.field = faults.front().place().field}, faults.front().cause());
}

}  // namespace

Import convertMap(Map map, const Rules& rules, const std::function<void(double)>& onProgress) {
    std::optional<Level> exported = takeExportedLevel(map);
    const Rect bounds = exported ? exported->settings.bounds : boundsOf(map);
    checkLimits({{.bounds = bounds, .spawn = bounds.centre()}});
    const Rulings rulings(map, rules, exported ? 0 : enoughGroundShare * bounds.width);

    Draft draft{map, rules, rulings};
    draft.level.settings = exported ? exported->settings : LevelSettings{.name = map.name, .bounds = bounds};
    if (exported)
        for (Object& object : exported->objects) draft.add(std::move(object));
    onProgress(0.2);
    addTerrain(draft);
    addThings(draft, [&](double done) { onProgress(0.5 + 0.3 * done); });
    onProgress(0.8);
    draft.level.settings.art = std::make_shared<const Art>(artOf(draft));
    if (exported) {
        clearLostLinks(draft.level);
    } else {
        scaleHero(draft);
        placeSpawn(draft);
    }
    checkLimits(draft.level);

    reportGuesses(draft);
    reportTheRest(draft);
    return {std::move(draft.level), std::move(draft.report), map.sources, map.levelNames, map.unmeasuredImage};
}

}  // namespace ledge
