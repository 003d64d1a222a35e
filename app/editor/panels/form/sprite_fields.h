#pragma once

#include "editor/panels/form/shown_field.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// Gives a field that names a sprite its picture and its dialog, and one that names an animation its list. Any other
/// is left as it is. The field is of those objects or, with none, of the hero.
void offerSpriteChoices(ShownField& field, Workbench& workbench, const Ids& ids);

}  // namespace ledge
