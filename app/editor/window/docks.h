#pragma once

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <vector>

namespace ledge {

/// The window's panels: where each starts out, and where the user has put them since.
class Docks : public QObject {
    Q_OBJECT

public:
    /// Panels in one place are tabs of each other. `bottom` has no title above it, and `aboveBottom` starts closed.
    enum class Place : std::uint8_t { topRight, right, aboveBottom, bottom };

    /// The menu gets an action that shows or hides each.
    Docks(QMainWindow& window, QMenu& menu);

    /// The panel's `objectName` is the key under which its place is remembered.
    QDockWidget& add(const QString& title, QWidget* panel, Place place);

    /// Call it once all are added.
    void restore();
    void remember() const;
    void reset();

    /// Puts every panel away, until it is told to bring them back as they were.
    void setAside(bool aside);

private:
    struct Entry {
        QDockWidget* dock = nullptr;
        Place place = Place::right;
    };

    QDockWidget* firstIn(Place place) const;
    void shareOutSpace();
    void showTitlesWhereNeeded();

    QMainWindow& window_;
    QMenu& menu_;
    std::vector<Entry> entries_;
    QByteArray beforeAside_;  // empty unless they are set aside
};

}  // namespace ledge
