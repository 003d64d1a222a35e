#pragma once

#include <QAction>
#include <QGridLayout>
#include <QMenuBar>
#include <QWidget>

namespace ledge {

/// The menus, the tools that are no pieces, and Play. They share one row, which leaves the height to the level. In a
/// window too narrow for that the tools take a second row, so none is ever hidden.
class TopBar : public QWidget {
    Q_OBJECT

public:
    /// `play` is checked while playing.
    TopBar(QMenuBar* menus, const QList<QAction*>& tools, QAction* playOnCanvas, QAction* play);

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// With no tools in it.
    int widthOfFirstRow() const;

    QGridLayout* grid_;
    QWidget* menus_;
    QWidget* tools_;
    QWidget* play_;
    bool isWrapped_ = false;
};

}  // namespace ledge
