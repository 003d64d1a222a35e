#pragma once

#include <QImage>
#include <QWidget>
#include <filesystem>
#include <optional>
#include <vector>

#include "frame/frame.h"
#include "view/paint/image_cache.h"

namespace ledge {

/// A whole level, small, with what each part became marked over its art.
class MapPicture : public QWidget {
    Q_OBJECT

public:
    explicit MapPicture(const std::filesystem::path& folder, QWidget* parent = nullptr);

    void setLevel(const Level& level, const sim::World& world);
    /// Dims all but these places; none dims nothing.
    void highlight(const std::vector<Rect>& places);

private:
    struct Mark {
        Polygon outline;
        QColor color;
    };

    void paintEvent(QPaintEvent* event) override;
    QTransform levelToWidget() const;
    QImage blankLayer() const;
    QImage drawScene();
    QImage drawShade() const;

    ImageCache images_;
    std::optional<Frame> frame_;
    std::vector<Mark> marks_;
    std::vector<std::vector<Vec2>> tracks_;
    std::vector<Rect> places_;
    QImage scene_;  // null or of another size when it is out of date
};

}  // namespace ledge
