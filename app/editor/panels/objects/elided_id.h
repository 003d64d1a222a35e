#pragma once

#include <QFontMetrics>
#include <QStringList>

namespace ledge {

/// Shortens an id to a width in px, at the end that tells least: it keeps a number that the id ends with, or else its
/// start, unless that would make it look like one of its `neighbours`.
QString elidedId(const QString& id, const QStringList& neighbours, const QFontMetrics& metrics, int width);

}  // namespace ledge
