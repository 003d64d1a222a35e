#pragma once

#include <QIcon>
#include <QStringList>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "level/field_access.h"

namespace ledge {

/// Names to pick from.
struct NameList {
    /// Called only when the list is opened, as a level may have very many. Null if there is no list.
    std::function<QStringList()> all = {};
    std::function<QIcon(const QString& name)> iconOf = {};
    /// Gives the name of a new counter. Null unless the user may make one.
    std::function<QString()> freshCounter = {};
    int iconSide = 16;  // px
};

/// A field as it stands in one thing, or in several at once.
struct ShownField {
    explicit ShownField(FieldState first);

    /// Takes in the same field of one more thing.
    void merge(const FieldState& other);

    FieldState state;                  // the first thing's, with the properties of the others added
    bool differs = false;              // from the default, in any of them
    bool mixed = false;                // they do not all agree
    std::set<std::string> mixedParts;  // on which positions of a list, or which keys of an object
    NameList names;                    // of the objects, counters or materials that it could name
    QIcon picture;                     // of the image that it names; null if that cannot be read
    std::function<void()> choose;      // lets the user choose its value by sight; may be null
    std::function<void()> revert;      // goes back to the prefab's value; null unless an instance overrides that

private:
    void mergeMembers(const Value& theirs);
};

using ShownFields = std::vector<ShownField>;

/// Makes a field's new value from its present one, so that one number of a point can be set in many things that
/// differ in the other. Null resets the field.
using FieldChange = std::function<Value(const Value& present)>;

FieldChange changeTo(Value value);
/// Adds the name to a list that lacks it.
FieldChange changeAdding(std::string name);

struct FieldEdit {
    std::string path;
    QString label;
    FieldChange change;
    bool continues = false;  // the same pull of a slider as the edit before
};

/// Whether its value is an object whose keys the user chooses: properties, or a condition.
inline bool hasOwnKeys(const FieldInfo& info) {
    return info.type == FieldType::freeForm || info.type == FieldType::condition;
}

/// Its value, or else its default.
const Value& presentValue(const FieldState& field);

/// Null if there is none.
const FieldState* findField(const std::vector<FieldState>& fields, std::string_view path);

/// "One way" for oneWay, and "Wall runner" for wall-runner.
QString labelFor(std::string_view key);

}  // namespace ledge
