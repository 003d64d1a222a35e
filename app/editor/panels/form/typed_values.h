#pragma once

#include <QString>
#include <optional>

#include "fields/value.h"

// Values as people type and read them.
namespace ledge {

/// It takes a decimal comma as well as a point, in any locale. Empty unless the text is one finite number.
std::optional<double> parseTypedNumber(QString text);

/// To at most four decimals, unless that would show nothing of it.
QString shownNumber(double number);

/// JSON where the text is that, and otherwise the text itself.
Value parseTypedValue(const QString& text);

/// What `parseTypedValue` reads back as the same value. Text has quotes only if it needs them.
QString shownValue(const Value& value);

}  // namespace ledge
