#pragma once

#include <QCoreApplication>

#include "editor/pieces/piece_layout.h"
#include "editor/workbench/workbench.h"
#include "frame/frame.h"
#include "view/paint/image_cache.h"

namespace ledge {

/// Places an instance of a prefab. One with a second spot takes a drag or two clicks, and is not in the level until
/// then.
class PrefabTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PrefabTool)

public:
    PrefabTool(EditContext& context, const Workbench& workbench);

    /// As `prefabFileOf` gives it.
    void setPrefab(std::filesystem::path file);
    /// Call it when a prefab has changed.
    void forgetLayout();
    /// Places it in one step, as it is drawn.
    void placeAt(const Pointer& pointer);

    void press(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { dragged_ = pointer; }
    void drop() override;
    void abandonDrag() override { cancel(); }
    bool doubleClick(const Pointer& pointer) override;
    bool isBusy() const override { return pressed_.has_value(); }
    void cancel() override;
    void finish() override;
    bool canTakeBack() const override { return isBusy(); }
    void takeBack() override { cancel(); }

    QString hint() const override;
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    struct Ghost {
        Objects members;
        Frame frame;
    };

    /// Null if the prefab cannot be placed here; `fault_` then says why.
    const PieceLayout* layout() const;
    Spot spotAt(const Pointer& pointer, GroundRule ground, Vec2 gridPoint) const;
    std::optional<Spot> spotOnFloor(Vec2 above) const;
    Spot secondSpot(const PieceLayout& piece, const Spot& first, const std::optional<Pointer>& pointer) const;
    /// Those of the gesture in hand, or else of a click at `from`. `to` is where the second spot is wanted.
    PieceSpots spotsOf(const PieceLayout& piece, const Pointer& from, const std::optional<Pointer>& to) const;
    void place(Pointer from, std::optional<Pointer> to);
    void paintGhost(QPainter& painter, const Rect& visible, Objects members, Vec2 origin);

    const Workbench& workbench_;
    std::filesystem::path file_;
    QObject follower_;  // ends its connections with the tool
    mutable std::optional<PieceLayout> layout_;
    mutable QString fault_;
    std::optional<Ghost> ghost_;
    ImageCache images_;  // not the level's, which keeps what it has drawn of that

    std::optional<Pointer> pressed_;  // where the gesture began
    std::optional<Pointer> dragged_;
    std::optional<Spot> first_;  // once a click has fixed it
};

}  // namespace ledge
