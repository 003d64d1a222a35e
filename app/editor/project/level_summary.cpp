#include "editor/project/level_summary.h"

#include <algorithm>

#include "fields/files.h"
#include "sim/step.h"
#include "view/paint/scene_painter.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double mostViewsInThumbnail = 3;  // across

/// As much round the spawn as fills the picture, since the whole of a long level would be a sliver.
Rect thumbnailAreaOf(const LevelSettings& settings) {
    const Rect& bounds = settings.bounds;
    const double aspect =
        static_cast<double>(LevelSummary::thumbnailSize.width()) / LevelSummary::thumbnailSize.height();
    const double width = std::min({bounds.width, bounds.height * aspect, settings.view.x * mostViewsInThumbnail});
    const double height = width / aspect;
    return {std::max(bounds.left, std::min(settings.spawn.x - width / 2, bounds.right() - width)),
            std::max(bounds.top, std::min(settings.spawn.y - height / 2, bounds.bottom() - height)), width, height};
}

// Drawn larger and then shrunk, which keeps thin things in sight.
QImage thumbnailOf(const sim::World& world, const std::filesystem::path& folder) {
    QImage picture(LevelSummary::thumbnailSize * 3, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    const Rect area = thumbnailAreaOf(world.settings());
    const sim::State start = sim::start(world);
    ImageCache images(folder);
    QPainter painter(&picture);
    painter.scale(picture.width() / area.width, picture.height() / area.height);
    painter.translate(toQt(-area.topLeft()));
    ScenePainter(images).paint(painter, {world, start, start}, area, area.centre());
    painter.end();
    return picture.scaled(LevelSummary::thumbnailSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

void noteBody(LevelSummary& summary, const sim::Body& body) {
    summary.ids.insert(body.name);
    const ObjectType type = body.info().type;
    if (body.can.finishes || type == ObjectType::checkpoint || type == ObjectType::marker)
        summary.landmarks.insert(body.name);
    if (const auto* goal = std::get_if<Goal>(body.role.get())) summary.goals.push_back({body.name, *goal, body.box});
    if (body.lock) summary.countersRead.insert(*body.lock);
    if (body.when)
        for (const sim::CounterRange& range : *body.when) summary.countersRead.insert(range.counter);
}

LevelSummary summaryOf(const sim::World& world, const std::filesystem::path& folder) {
    LevelSummary summary{.name = world.settings().name,
                         .fingerprint = world.fingerprint(),
                         .tickRate = world.settings().tickRate,
                         .thumbnail = thumbnailOf(world, folder),
                         .hasWhilePaths = world.whileRules() != nullptr};
    world.forEachBody([&](const sim::Body& body) { noteBody(summary, body); });
    std::ranges::sort(summary.goals, {}, &GoalSummary::id);
    for (const sim::CounterInfo& counter : world.counters()) {
        summary.countersWritten.insert(counter.name);
        if (counter.isRaised) summary.countersRaised.insert(counter.name);
    }
    return summary;
}

}  // namespace

FileVersion FileVersion::of(const std::filesystem::path& file) {
    std::error_code missing;
    return {last_write_time(file, missing), file_size(file, missing)};
}

LevelSummary summarize(const EditedLevels& source, const std::filesystem::path& file) {
    using Clock = std::filesystem::file_time_type::clock;
    constexpr std::chrono::milliseconds stampLag(20);  // a file's time comes from a coarser clock
    const auto began = Clock::now() - stampLag;
    std::vector<std::filesystem::path> used{realPath(file)};
    LevelSummary summary;
    try {
        summary = summaryOf(source.worldOf(file, &used), file.parent_path());
    } catch (const std::exception& error) {
        std::error_code unknown;
        summary = {.fault = error.what(), .isMissing = !exists(file, unknown) && !unknown};
    }
    for (const std::filesystem::path& each : used) {
        // One that was written meanwhile may have been read before that, so it is given a version that it never has.
        const FileVersion version = FileVersion::of(each);
        summary.files[each] = version.written >= began && version.written <= Clock::now() ? FileVersion{} : version;
    }
    return summary;
}

}  // namespace ledge
