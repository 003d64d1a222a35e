#include "editor/panels/form/typed_values.h"

#include <QLocale>
#include <cmath>

#include "fields/input_error.h"
#include "fields/json.h"
#include "view/qt_conversions.h"

namespace ledge {

std::optional<double> parseTypedNumber(QString text) {
    bool isNumber = false;
    const double number = QLocale::c().toDouble(text.replace(',', '.').trimmed(), &isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QString shownNumber(double number) {
    const double rounded = std::round(number * 1e4) / 1e4;
    return toQString(toText(rounded != 0 && std::isfinite(rounded) ? rounded : number));
}

Value parseTypedValue(const QString& text) {
    try {
        return parseJson(text.toStdString(), {});
    } catch (const InputError&) {
        return text.toStdString();
    }
}

QString shownValue(const Value& value) {
    if (value.isText() && parseTypedValue(toQString(value.text())) == value) return toQString(value.text());
    return toQString(toJson(value));
}

}  // namespace ledge
