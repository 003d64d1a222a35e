#pragma once

#include <string>

#include "fields/layout.h"

// A format, told from its field tables.
namespace ledge {

/// A JSON Schema, draft 7. It cannot say what must hold between fields, and it allows unknown keys, as readers do.
Value jsonSchemaOf(const Layout& root);

/// Markdown: a heading and a table for the layout and for each one below it.
std::string referenceOf(const Layout& root);

}  // namespace ledge
