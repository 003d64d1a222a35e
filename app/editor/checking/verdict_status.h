#pragma once

#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

#include "editor/checking/verdict_watch.h"

namespace ledge {

/// A sentence or two on a verdict, as plain text.
QString explain(const sim::World& world, const Verdict& verdict);

/// The status bar's verdict and, while solving, the progress and a Cancel button.
class VerdictStatus : public QWidget {
    Q_OBJECT

public:
    VerdictStatus(const Document& document, VerdictWatch& watch, QWidget* parent = nullptr);

    /// In a project the hero may arrive elsewhere, or bring counters, so a verdict holds only for the level alone.
    void setInProject(bool isInProject);

signals:
    void clicked();

private:
    void refresh();
    void say(const QString& words, const QColor& color);

    const Document& document_;
    const VerdictWatch& watch_;
    QToolButton* verdict_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    bool isInProject_ = false;
    QTimer poll_;
};

}  // namespace ledge
