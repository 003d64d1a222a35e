#pragma once

#include <QImage>
#include <filesystem>
#include <optional>
#include <vector>

#include "editor/pictures/sheet_grid.h"
#include "geometry/function_ref.h"
#include "sprites/animator.h"

namespace ledge {

/// The files that a sprite is made from. Their paths are whole.
struct SpriteSource {
    std::filesystem::path picture;
    std::filesystem::path file = {};      // its own; empty for a new sprite
    std::filesystem::path exported = {};  // the Aseprite export that it follows, if any
    SpriteSheet sheet = {};               // with the export's frames and tags
    std::vector<Animation> tags = {};     // the export's own
};

/// From a sprite file, an Aseprite export or a picture. A picture brings the export of the same name that describes it.
/// Throws an `Error`.
SpriteSource readSpriteSource(const std::filesystem::path& file);

/// A sprite while it is being made or changed, with its own undo.
class SpriteDraft {
public:
    /// Changes of one kind in a row, such as the steps of a drag, are undone together. Those of no kind never are.
    enum class Kind : std::uint8_t { none, grid, pace, scale, anchor };

    /// `box` is the size of what will wear it. A new sprite is cut as its pixels suggest, and stays fitted to that box
    /// until it is placed by hand.
    SpriteDraft(SpriteSource source, const QImage& picture, Vec2 box);

    const SpriteSource& source() const { return source_; }
    /// Its `image` is the name of the picture's file, with no folder.
    const SpriteSheet& sheet() const { return animator_.sheet(); }
    const Animator& animator() const { return animator_; }
    /// With any backdrop colour made clear.
    const QImage& pixels() const { return pixels_; }
    Vec2 box() const { return box_; }

    /// None if its frames are listed one by one.
    std::optional<SheetGrid> grid() const;
    /// Each animation keeps to the same places on the sheet. A grid with no whole cell is ignored.
    void setGrid(const SheetGrid& grid);

    std::optional<int> frameAt(QPoint pixel) const;
    /// From one to the other, in either direction, without the empty ones.
    std::vector<int> runBetween(int first, int last) const;
    std::vector<int> drawnFrames() const { return runBetween(0, sheet().frameCount() - 1); }
    /// What a click on that frame stands for: the tag that holds it, or else its row.
    Animation groupOf(int frame) const;
    /// Within a frame, of all that the frames draw. Empty if they are clear.
    QRect boundsOf(const std::vector<int>& frames) const;

    /// Adds it, or replaces the one of its name. With no frames that one is removed, or is again as its tag has it.
    void put(Animation animation, Kind kind = Kind::none);
    /// For the fields other than the frames and the animations.
    void change(Kind kind, FunctionRef<void(SpriteSheet&)> edit);
    /// Stands the figure in the box, about as tall as that.
    void fitToBox();

    bool canUndo() const { return !earlier_.empty(); }
    void undo();

    /// The text of its file, with paths that lead from there. It is sure to read back, or this throws an `Error`.
    std::string textFor(const std::filesystem::path& file) const;

private:
    struct Version {
        SpriteSheet sheet;
        bool followsBox = false;
    };

    SpriteSheet startingSheet();
    void commit(SpriteSheet sheet, Kind kind);
    SpriteSheet fitted(SpriteSheet sheet) const;

    SpriteSource source_;
    QImage pixels_;
    Vec2 box_;
    bool followsBox_;
    Animator animator_;
    std::vector<Version> earlier_;
    Kind lastKind_ = Kind::none;
};

}  // namespace ledge
