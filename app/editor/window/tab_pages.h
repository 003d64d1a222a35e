#pragma once

#include <QVBoxLayout>
#include <QWidget>

namespace ledge {

/// A part of the window for which each tab has a widget, and shows it while it is current. Unlike a `QStackedWidget`,
/// it takes no account of the sizes of the hidden ones.
class TabPages : public QWidget {
public:
    TabPages() : column_(new QVBoxLayout(this)) {
        column_->setContentsMargins({});
        column_->setSpacing(0);
    }

    /// It starts hidden.
    void add(QWidget* page) {
        column_->addWidget(page, 1);
        page->hide();
    }
    /// For a widget that every tab has above its own.
    void addAbove(QWidget* widget) { column_->insertWidget(0, widget); }

private:
    QVBoxLayout* column_;
};

}  // namespace ledge
