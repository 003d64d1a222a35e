#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <nlohmann/json.hpp>
#include <utility>

#include "fields/json.h"
#include "fields/unicode.h"

namespace ledge {
namespace {

/// A byte that is not UTF-8 becomes the replacement character, so that what is written can always be read.
void appendText(std::string& out, const std::string& text) {
    // Nearly all of a level's texts are plain keys and ids, and the library's writer is slow to set up for each.
    const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, isPlain))
        out.append(1, '"').append(text).append(1, '"');
    else
        out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void appendKey(std::string& out, const std::string& key) {
    appendText(out, key);
    out += ": ";
}

void appendInline(std::string& out, const Value& value) {
    if (value.isNumber()) {
        if (!value.digits().empty())
            out += value.digits();
        else
            out += std::isfinite(value.number()) ? toText(value.number()) : "null";
    } else if (value.isText()) {
        appendText(out, value.text());
    } else if (value.isList()) {
        out += '[';
        for (const Value& item : value.items()) {
            if (&item != value.items().data()) out += ", ";
            appendInline(out, item);
        }
        out += ']';
    } else if (value.isObject()) {
        out += '{';
        for (const Member& member : value.members()) {
            if (&member != value.members().data()) out += ", ";
            appendKey(out, member.key);
            appendInline(out, member.value);
        }
        out += '}';
    } else {
        out += value.isNull() ? "null" : value.flag() ? "true" : "false";
    }
}

bool hasMembers(const Value& value) { return value.isObject() && !value.members().empty(); }

/// Lays a file out. Its outer objects take a line for each member. An item of a list is a record: it keeps its
/// plain members on one line, and starts another for each object in it.
class FileLayout {
public:
    explicit FileLayout(TakesLines mustTakeLines) : mustTakeLines_(mustTakeLines) {}

    std::string of(const Value& value) && {
        write(value, 0, false);
        return std::move(out_) + '\n';
    }

private:
    static bool takesLines(const Items& items, bool inRecord) {
        constexpr std::size_t longText = 80;
        std::size_t text = 0;
        return std::any_of(items.begin(), items.end(), [&](const Value& item) {
            if (item.isText()) text += item.text().size();
            return item.isObject() || (item.isList() && !inRecord) || text > longText;
        });
    }

    void write(const Value& value, std::size_t depth, bool inRecord) {
        if (hasMembers(value) && inRecord)
            writeRecord(value, depth);
        else if (hasMembers(value))
            writeOuter(value.members(), depth);
        else if (value.isList() && takesLines(value.items(), inRecord))
            writeList(value.items(), depth);
        else
            appendInline(out_, value);
    }

    void writeOuter(const Members& members, std::size_t depth) {
        for (const Member& member : members) {
            out_ += &member == members.data() ? '{' : ',';
            newLine(depth + 1);
            appendKey(out_, member.key);
            write(member.value, depth + 1, false);
        }
        newLine(depth);
        out_ += '}';
    }

    void writeRecord(const Value& record, std::size_t depth) {
        const Members& members = record.members();
        bool afterObject = false;
        for (const Member& member : members) {
            const bool first = &member == members.data();
            const bool isObject = hasMembers(member.value);
            out_ += first ? '{' : ',';
            if (!first && (isObject || afterObject))
                newLine(depth + 1);
            else if (!first)
                out_ += ' ';
            appendKey(out_, member.key);
            if (member.value.isList() && !member.value.items().empty() && mustTakeLines_(record, member))
                writeList(member.value.items(), depth);
            else
                write(member.value, depth + isObject, true);
            afterObject = isObject;
        }
        out_ += '}';
    }

    void writeList(const Items& items, std::size_t depth) {
        for (const Value& item : items) {
            out_ += &item == items.data() ? '[' : ',';
            newLine(depth + 1);
            write(item, depth + 1, true);
        }
        newLine(depth);
        out_ += ']';
    }

    void newLine(std::size_t depth) {
        out_ += '\n';
        out_.append(2 * depth, ' ');
    }

    TakesLines mustTakeLines_;
    std::string out_;
};

/// Turns "-1.25e+01" into "-12.5".
std::string withoutExponent(std::string_view scientific) {
    const std::size_t sign = scientific.starts_with('-') ? 1 : 0;
    const std::size_t mark = scientific.find('e');
    std::size_t shift = 0;
    std::from_chars(scientific.data() + mark + 2, scientific.data() + scientific.size(), shift);

    std::string text(scientific.substr(0, mark));
    text.erase(sign + 1, 1);  // the point, if there is one
    if (scientific[mark + 1] == '-') return text.insert(sign, shift, '0').insert(sign + 1, 1, '.');
    const std::size_t point = sign + 1 + shift;
    return point < text.size() ? text.insert(point, 1, '.') : text.append(point - text.size(), '0');
}

}  // namespace

std::string toJsonFile(const Value& value) {
    return toJsonFile(value, [](const Value&, const Member&) { return false; });
}

std::string toJsonFile(const Value& value, TakesLines takesLines) { return FileLayout(takesLines).of(value); }

std::string toJson(const Value& value) {
    std::string text;
    appendInline(text, value);
    return text;
}

// `to_chars` with `fixed` would do, but its tables would be a quarter of the WebAssembly module.
std::string toText(double number) {
    if (number == 0) return "0";  // -0 too
    const bool plain = std::abs(number) >= 1e-6 && std::abs(number) < 1e21;
    std::array<char, 32> text{};
    if (plain && std::abs(number) >= 0x1p53)  // with every digit exact
        return {text.data(), text.data() + std::snprintf(text.data(), text.size(), "%.0f", number)};
    char* end = std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::scientific).ptr;
    return plain ? withoutExponent({text.data(), end}) : std::string(text.data(), end);
}

std::string inQuotes(std::string_view text) { return toJson(shortened(text, 120)); }

}  // namespace ledge
