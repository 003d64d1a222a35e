#include "tiles/tilemap_fields.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <unordered_set>

#include "fields/json.h"

namespace ledge {
namespace {

bool isPrintable(char letter) { return letter >= ' ' && letter <= '~'; }
bool isDots(std::string_view code) { return code.find_first_not_of('.') == std::string_view::npos; }

Legend readLegend(const Input& input) {
    if (input.value().isNull()) return {};
    if (input.members().size() > Legend::mostEntries)
        input.refuse("has more than the limit of " + std::to_string(Legend::mostEntries) + " entries");
    std::vector<LegendEntry> own;
    std::unordered_set<std::string_view> codes;
    for (const auto& [code, value] : input.members()) {
        const std::string& first = input.members().front().key;
        if (!std::ranges::all_of(code, isPrintable))
            input.refuse("has the code " + inQuotes(code) + ", but codes are printable ASCII");
        if (isDots(code)) input.refuse("has the code " + inQuotes(code) + ", which is kept for an empty cell");
        if (code.size() != first.size())
            input.refuse("has the codes " + inQuotes(first) + " and " + inQuotes(code) + ", which differ in length");
        if (!codes.insert(code).second) input.refuse("has the code " + inQuotes(code) + " twice");
        cellKindTable().read(own.emplace_back(LegendEntry{code, {}}).kind, {value, input, code});
    }
    std::ranges::sort(own, {}, &LegendEntry::code);  // the order of keys in a file means nothing
    return Legend(std::move(own));
}

Value writeLegend(const Legend& legend, Form form) {
    Members entries;
    for (const auto& [code, kind] : legend.own()) entries.push_back({code, cellKindTable().write(kind, form)});
    std::ranges::sort(entries, {}, &Member::key);
    return entries.empty() ? Value() : Value(std::move(entries));
}

/// Turns a row's text into values.
class RowReader {
public:
    explicit RowReader(const Legend& legend) : length_(legend.codeLength()) {
        ofLetter_.fill(unknown);
        for (std::size_t value = 0; value < legend.size(); ++value) {
            const std::string& code = legend.codeOf(static_cast<CellValue>(value));
            if (code.size() == 1) ofLetter_[static_cast<unsigned char>(code[0])] = static_cast<CellValue>(value);
            if (code.size() > 1) ofCode_[code] = static_cast<CellValue>(value);
        }
    }

    void read(const Input& row, int number, std::vector<CellValue>& cells) const {
        const std::string_view text = row.text();
        cells.resize((text.size() + length_ - 1) / length_);
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const std::string_view code = text.substr(column * length_, length_);
            cells[column] = valueOf(code);
            if (cells[column] == unknown)
                row.refuse("row " + std::to_string(number + 1) + ", column " + std::to_string(column + 1) + " " +
                           faultOf(code));
        }
    }

private:
    static constexpr CellValue unknown = 0xffff;

    CellValue valueOf(std::string_view code) const {
        if (length_ == 1) return ofLetter_[static_cast<unsigned char>(code[0])];
        const auto found = ofCode_.find(code);
        return found != ofCode_.end() ? found->second : unknown;
    }

    std::string faultOf(std::string_view code) const {
        if (!std::ranges::all_of(code, isPrintable)) return "has a code that is not printable ASCII";
        const std::string has = "has the code " + inQuotes(code);
        if (code.size() < length_)
            return has + ", but the legend's codes have " + std::to_string(length_) + " characters";
        return has + ", which is not in the legend" + (code[0] == ' ' ? "; an empty cell is written with dots" : "");
    }

    std::size_t length_;
    std::array<CellValue, 256> ofLetter_{};
    std::unordered_map<std::string_view, CellValue> ofCode_;
};

void requireFewCells(std::int64_t columns, std::int64_t rows, const Input& input) {
    if (std::max<std::int64_t>(columns, 1) * rows > limits::cells)
        input.refuse(std::to_string(rows) + " rows of " + std::to_string(columns) + " make more than the limit of " +
                     std::to_string(limits::cells) + " cells");
}

void requireWithinLimits(const Tilemap& tilemap, const Input& rows) {
    const Rect bounds = tilemap.bounds();
    if (std::max(bounds.right(), bounds.bottom()) > limits::coordinate)
        rows.refuse("reach past the limit of " + toText(limits::coordinate) + " px");
}

CellGrid readRows(const Input& rows, CellPlace first, const Legend& legend) {
    std::size_t longest = 0;
    for (std::size_t i = 0; i < rows.items().size(); ++i) longest = std::max(longest, rows.item(i).text().size());
    requireFewCells(static_cast<std::int64_t>(longest / legend.codeLength()), std::ssize(rows.items()), rows);
    const RowReader reader(legend);
    return {first, static_cast<int>(rows.items().size()),
            [&](int number, std::vector<CellValue>& cells) { reader.read(rows.item(number), number, cells); }};
}

Value writeRows(const Tilemap& tilemap, Form form, const FieldInfo& /*info*/) {
    if (form.onlyPlay) return std::to_string(tilemap.cells.hash());
    Items rows;
    if (form.leavesOutCells) return rows;
    const CellRect& extent = tilemap.cells.extent();
    std::vector<CellValue> cells;
    for (int row = extent.row; row < extent.endRow(); ++row) {
        tilemap.cells.read({extent.column, row, tilemap.cells.lengthOfRow(row), 1}, cells);
        std::string text;
        text.reserve(cells.size() * tilemap.legend.codeLength());
        for (const CellValue value : cells) text += tilemap.legend.codeOf(value);
        rows.emplace_back(std::move(text));
    }
    return rows;
}

void readLater(Tilemap& /*tilemap*/, const Input& /*input*/, const FieldInfo& /*info*/) {}

Field<Tilemap> legendField() {
    const FieldInfo info = describeField("legend", {FieldType::named},
                                         "What each code stands for. All codes have one length. If that is 1, the "
                                         "usual codes need no entry.");
    return {{.info = info, .layouts = cellKindTable().layouts},
            readLater,
            [](const Tilemap& tilemap, Form form, const FieldInfo&) -> Value {
                if (form.onlyPlay) return std::to_string(tilemap.legend.playHash());
                return form.leavesOutCells ? Value() : writeLegend(tilemap.legend, form);
            }};
}

Field<Tilemap> firstCellField() {
    const FieldInfo info = describeField("firstCell", {FieldType::point, "cells", {-farthestCell, farthestCell}},
                                         "The column and row that its top left cell counts as, so that variants stay "
                                         "in place when it grows left or up.");
    return {{info, Items{0, 0}},
            [](Tilemap& tilemap, const Input& input, const FieldInfo& field) {
                if (input.items().size() != 2) input.refuseAsNot("[column, row]");
                const auto whole = [&](std::size_t i) { return static_cast<int>(input.item(i).whole(field.range)); };
                tilemap.cells = CellGrid().resized({whole(0), whole(1), 0, 0});
            },
            [](const Tilemap& tilemap, Form, const FieldInfo&) -> Value {
                return Items{tilemap.cells.extent().column, tilemap.cells.extent().row};
            }};
}

}  // namespace

Fields<Tilemap> tilemapFields() {
    const FieldInfo rows =
        describeField("rows", {FieldType::list},
                      "From top to bottom, each a text of codes. They may differ in length. Dots are empty.");
    return {
        field(&Tilemap::position, "position", as::point, "The top left corner of its cells.").required(),
        field(&Tilemap::cell, "cell", as::size, "The width and height of a cell."),
        field(&Tilemap::material, "material", as::text,
              "How cells with no art of their own look: a built-in material's name, or a material file.")
            .whenAbsent("the first built-in one")
            .notInPlay(),
        field(&Tilemap::seed, "seed", as::whole("", {0, 1e9}), "Chooses among a material's variants.").notInPlay(),
        firstCellField(),
        legendField(),
        Field<Tilemap>{{rows}, readLater, writeRows}.required(),
    };
}

void readCells(Tilemap& tilemap, const Input& object) {
    object.attempt([&] {
        tilemap.legend = readLegend(object.member("legend"));
        const Input rows = object.member("rows");
        if (rows.value().isNull()) return;  // the table reports that
        tilemap.cells = readRows(rows, tilemap.cells.extent().first(), tilemap.legend);
        requireWithinLimits(tilemap, rows);
    });
}

void checkCells(const Tilemap& tilemap, const Input& object) {
    object.attempt([&] {
        if (const std::optional<InputError>& fault = tilemap.legend.fault())
            object.member(fault->place().field).refuse(fault->cause());
        const Input rows = object.member("rows");
        if (tilemap.cells.highestValue() >= tilemap.legend.size()) rows.refuse("have a cell that is not in the legend");
        requireFewCells(tilemap.cells.extent().columns, tilemap.cells.extent().rows, rows);
        requireWithinLimits(tilemap, rows);
    });
}

std::optional<InputError> faultAsWritten(const Legend& legend) {
    const Value written = Members{{"legend", writeLegend(legend, Form::brief)}};
    Reading reading;
    const Input object(written, reading);
    object.attempt([&] { readLegend(object.member("legend")); });
    if (reading.errors.empty()) return std::nullopt;
    return reading.errors.front();
}

}  // namespace ledge
