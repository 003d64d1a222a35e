#pragma once

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <map>
#include <vector>

namespace ledge {

/// The window's panels: where each starts out, and where the user has put them since. A dock shows the
/// current tab's panel, or one that all tabs share.
class Docks : public QObject {
    Q_OBJECT

public:
    /// Panels in one place are tabs of each other. `bottom` has no title above it, and `aboveBottom` starts closed.
    enum class Place : std::uint8_t { topRight, right, aboveBottom, bottom };

    /// The menu gets an action that shows or hides each.
    Docks(QMainWindow& window, QMenu& menu);

    /// Gives the panel to the dock of its `objectName`, which is made if there is none, to show when it is presented.
    /// That name is also the key under which the dock's place is remembered.
    QDockWidget& add(const QString& title, QWidget* panel, Place place);
    /// Shows each of one tab's panels in its dock, and a note in the docks for which it has none.
    void present(const std::map<QDockWidget*, QWidget*>& panels);

    void addShared(const QString& title, QWidget* panel);
    /// A shared panel that is not offered stays closed, and is not in the menu.
    void setOffered(const QWidget& panel, bool offered);
    void deleteShared();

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
        QWidget* note = nullptr;  // null if its panel is shared
    };

    QDockWidget& makeDock(const QString& title, const QString& name, Place place);
    void closeUnoffered();
    QDockWidget* firstIn(Place place) const;
    void shareOutSpace();
    void showTitlesWhereNeeded();

    QMainWindow& window_;
    QMenu& menu_;
    std::vector<Entry> entries_;
    QByteArray beforeAside_;  // empty unless they are set aside
};

}  // namespace ledge
