#pragma once

#include <QString>
#include <QStringList>
#include <QWidget>

// Message boxes that show file names and ids as the plain text that they are.
namespace ledge {

/// `what` says what went wrong, and `detail` the cause and the way out.
void showError(QWidget& parent, const QString& what, const QString& detail);
void showWarning(QWidget& parent, const QString& what, const QString& detail);

/// The position of the answer chosen. The first is the default, and Esc gives the last.
int ask(QWidget& parent, const QString& question, const QString& detail, const QStringList& answers);

/// For a tooltip, which would otherwise take markup in the text for its own.
QString plainTip(const QString& text);

}  // namespace ledge
