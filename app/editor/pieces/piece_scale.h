#pragma once

#include "editor/document/level_scale.h"

namespace ledge {

/// Turns objects that were drawn for the default hero, in blocks as tall as that, into ones that suit a level. It finds
/// their lengths and speeds by the units in the field tables, so it knows no piece and no role.
class PieceScale {
public:
    PieceScale(const LevelScale& scale, const HeroSettings& hero);

    /// Of lengths and speeds. It is the same each way, so that what is round stays round and times stay as they are.
    double factor() const { return factor_; }

    /// Scaled about the origin. What the hero must outdo or undergo follows the hero's settings instead: a bounce its
    /// jump, a wind its run, and each setting of a region the hero's own.
    Object appliedTo(const Object& object) const;

private:
    void scaleFields(const Layouts& layouts, Value& owner) const;

    double factor_;
    HeroSettings hero_;
};

}  // namespace ledge
