#pragma once

#include <QObject>
#include <set>

#include "editor/document/document.h"
#include "tiles/brush.h"

namespace ledge {

/// What the left button does in paint mode.
enum class PaintMethod : std::uint8_t { brush, rectangle, fill, eraser, select, tile };

/// What the user has chosen in the palette.
struct PaintChoices {
    PaintMethod method = PaintMethod::brush;
    Brush brush = {};
    TerrainLayer layer = TerrainLayer::ground;
    std::string terrain = {};  // the id of the one to paint; empty for whichever is under the mouse
    bool wantsNewTerrain = false;

    bool paints() const { return method <= PaintMethod::fill; }
    /// Decoration never collides.
    Brush brushForLayer() const;
};

/// Holds those choices and the list of the level's terrains, and keeps both true as the level changes.
class PaintState : public QObject {
    Q_OBJECT

public:
    explicit PaintState(const Document& document);

    const PaintChoices& choices() const { return choices_; }
    void change(FunctionRef<void(PaintChoices&)> change);

    // Each of these also goes back to the brush from a method that paints nothing.
    void chooseMaterial(const std::string& name);
    void chooseShape(BrushShape shape);
    void chooseStamp(Tilemap stamp, bool keepsShapes);

    /// With its layer. An empty id leaves the choice to the mouse.
    void chooseTerrain(const std::string& id);

    /// Back to front. Valid until the next change.
    std::vector<const Object*> terrains() const;

signals:
    void changed();
    void terrainsChanged();
    /// The user has clicked that cell to change its tile.
    void tileClicked(const std::string& terrain, ledge::CellPlace place);

private:
    void changeBrush(FunctionRef<void(Brush&)> change);
    void startOver();
    void follow(const Change& change);
    void followFolder();

    const Document& document_;
    std::filesystem::path folder_;  // from which the brush's paths lead
    std::set<std::string> terrains_;
    PaintChoices choices_;
};

TerrainLayer layerOf(const Object& terrain);

}  // namespace ledge
