#pragma once

namespace ledge {

/// Gives the whole application the editor's look.
void applyTheme();

}  // namespace ledge
