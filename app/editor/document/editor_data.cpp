#include "editor/document/editor_data.h"

#include <algorithm>
#include <array>

#include "editor/document/level_scale.h"

namespace ledge {
namespace {

struct FlagList {
    std::string_view key;
    bool Record::*flag;
};
constexpr std::array flagLists{FlagList{"hidden", &Record::hidden}, FlagList{"locked", &Record::locked}};

constexpr std::string_view gridKey = "grid";

const Value* editorValue(const Members& editor, std::string_view key) {
    const auto found = std::find_if(editor.begin(), editor.end(), [&](const Member& m) { return m.key == key; });
    return found == editor.end() ? nullptr : &found->value;
}

/// Null removes it. The key goes where the canonical form has it.
void setEditorValue(Members& editor, std::string_view key, Value value) {
    std::erase_if(editor, [&](const Member& member) { return member.key == key; });
    if (value.isNull()) return;
    const auto next = std::find_if(editor.begin(), editor.end(), [&](const Member& m) { return m.key > key; });
    editor.insert(next, {std::string(key), std::move(value)});
}

std::set<std::string> listedIds(const Members& editor, std::string_view key) {
    std::set<std::string> ids;
    if (const Value* list = editorValue(editor, key); list && list->isList())
        for (const Value& item : list->items())
            if (item.isText()) ids.insert(item.text());
    return ids;
}

double gridSizeOfCells(const Document& document) {
    const Vec2 cell = levelCell(document);
    return std::max(1.0, std::min(cell.x, cell.y));
}

}  // namespace

void readFlags(const Members& editor, ObjectStore& store) {
    for (const FlagList& list : flagLists) {
        for (const std::string& id : listedIds(editor, list.key)) {
            if (!store.find(id)) continue;
            std::optional<Record> record = *store.find(id);
            (*record).*list.flag = true;
            store.exchange(id, record);
        }
    }
}

void writeFlags(const ObjectStore& store, Members& editor) {
    for (const FlagList& list : flagLists) {
        std::set<std::string> ids;
        store.forEach([&](const Record& record) {
            if (record.*list.flag && !record.object.isMember()) ids.insert(record.object.id);
        });
        if (ids != listedIds(editor, list.key))
            setEditorValue(editor, list.key, ids.empty() ? Value() : Value(Items(ids.begin(), ids.end())));
    }
}

double gridSizeOf(const Document& document) {
    const Value* size = editorValue(document.settings().editor, gridKey);
    return size && size->isNumber() && size->number() >= 1 ? size->number() : gridSizeOfCells(document);
}

LevelSettings withGridSize(const Document& document, double size) {
    LevelSettings settings = document.settings();
    setEditorValue(settings.editor, gridKey, size == gridSizeOfCells(document) ? Value() : Value(size));
    return settings;
}

}  // namespace ledge
