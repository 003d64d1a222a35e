#include <QBuffer>
#include <ledge/error.h>
#include <set>

#include "analysis/problems/image_problems.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/input_file.h"
#include "cli/offscreen_qt.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "level/named_files.h"
#include "level/replay.h"
#include "sim/step.h"
#include "view/paint/image_file.h"
#include "view/paint/level_picture.h"

namespace ledge {
namespace {

class RenderCommand final : public Command {
public:
    std::string name() const override { return "render"; }
    std::string summary() const override { return "Draw a whole level as a PNG picture"; }

    void declare(Usage& usage) override {
        usage.input("LEVEL", level_, "The level file");
        usage.output("PNG", output_, "The picture to write");
        usage.count("--tick", tick_, "The moment to draw (0)");
        usage.file("--replay", "FILE", replay_, "The buttons to hold until then");
        usage.flag("--art-only", artOnly_, "Draw just the terrain and the tile and image layers, on transparency");
    }

    ExitStatus run() override {
        refuseToReplace(output_, {replay_}, "this command");
        const Frame frame = frameToDraw();

        const OffscreenQt qt;
        ImageCache images(level_.parent_path());
        QBuffer png;
        if (!draw(frame, images).save(&png, "PNG")) throw Error(output_.string() + ": the picture cannot be encoded");
        for (const std::string& image : images.missing())
            printWarning(level_.string() + ": " + images.faultOf(image).toStdString() +
                         ", and is drawn as a placeholder");
        warnOfSheets(frame.world);
        if (!artOnly_) warnOfSprites(frame.world);
        writeFile(output_, {png.data().constData(), static_cast<std::size_t>(png.size())});
        return ExitStatus::done;
    }

private:
    Frame frameToDraw() const {
        const sim::World world(loadInputLevel(readInput(level_, name(), {DocumentKind::level}), output_));
        const Replay replay = replay_.empty() ? Replay() : loadReplay(replay_);
        sim::State state = sim::start(world);
        while (state.tick < tick_.value_or(0)) sim::step(world, state, replay.at(state.tick));
        return {world, state, state};
    }

    /// Of the faults that only terrain can have. An image that cannot be read has been named already.
    void warnOfSheets(const sim::World& world) const {
        ImageChecker checker;
        const LevelImages images{level_.parent_path(),
                                 [&](const std::filesystem::path& file) { return checker.faultOf(file); },
                                 [&](const std::filesystem::path& file) { return checker.sizeOf(file); }};
        ImageFinder finder(images);
        std::set<std::string> faults;
        world.forEachBody([&](const sim::Body& body) {
            for (const Problem& problem : finder.checkTerrain(body))
                if (problem.code == ProblemCode::resizedSheet || problem.code == ProblemCode::badMaterial)
                    faults.insert(problem.message);
        });
        for (const std::string& fault : faults)
            printWarning(level_.string() + ": " + fault + ", so its cells are drawn as placeholders");
    }

    void warnOfSprites(const sim::World& world) const {
        const LevelImages images{level_.parent_path()};
        ImageFinder finder(images);
        std::set<std::string> faults;
        const auto note = [&](const std::optional<Problem>& problem) {
            if (problem && problem->code == ProblemCode::badSprite) faults.insert(problem->message);
        };
        note(finder.checkHeroSprite(world.settings()));
        world.forEachBody([&](const sim::Body& body) { note(finder.checkSprite(body)); });
        for (const std::string& fault : faults) printWarning(level_.string() + ": " + fault);
    }

    QImage draw(const Frame& frame, ImageCache& images) const {
        try {
            return pictureOf(frame, images, artOnly_ ? PictureContent::artOnly : PictureContent::everything);
        } catch (const Error& error) {
            throw Error(level_.string() + ": " + error.what());
        }
    }

    std::filesystem::path level_;
    std::filesystem::path output_;
    std::filesystem::path replay_;
    std::optional<std::int64_t> tick_;
    bool artOnly_ = false;
};

}  // namespace

std::unique_ptr<Command> makeRenderCommand() { return std::make_unique<RenderCommand>(); }

}  // namespace ledge
