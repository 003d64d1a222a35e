#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

// The small parts that panels are made of.
namespace ledge {

QToolButton* makeIconButton(const QString& icon, const QString& tip, QWidget* parent = nullptr);

/// For plain text. `role` picks its look from the theme: "dim", "heading" or "error".
QLabel* makeLabel(const char* role, const QString& text = {});

/// It takes the room that it is given, however long its choices are.
QComboBox* makeComboBox();

/// Leaves the wheel to the page that the control is on, so that scrolling never changes a value.
void passWheelOn(QWidget& control);

/// Shows a docked panel that may be closed or behind a tab.
void bringPanelForward(const QWidget& panel);

/// With no margins.
QHBoxLayout* makeRow(QWidget* parent = nullptr);
QVBoxLayout* makeColumn(QWidget* parent = nullptr);

}  // namespace ledge
