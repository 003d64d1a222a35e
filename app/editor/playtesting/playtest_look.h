#pragma once

#include <QColor>
#include <QString>

#include "editor/playtesting/fix_offer.h"

// The words and colours that the panel, the canvas and the Levels panel share.
namespace ledge {

/// Such as "82%". One failure in 200 is not rounded away.
QString percentText(double share);
/// Such as "0.13 s", or "0.50+ s" for one that is wider than slack is measured.
QString windowText(const JumpChance& jump);
/// Such as "0.17 s to press".
QString windowText(const Fix& fix);
/// What the fixes' search has to say beside the fixes; empty if nothing.
QString remarkOn(const FixOffer& offer);
/// A few sentences on what a model's clear rate is.
QString aboutTheModel();

QColor colorOf(const JumpChance& jump);
/// Of the first, second or third fix on offer.
QColor colorOfFix(std::size_t index);

}  // namespace ledge
