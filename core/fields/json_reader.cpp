#include <algorithm>
#include <cmath>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "fields/input_error.h"
#include "fields/json.h"
#include "fields/limits.h"
#include "fields/merge_conflict.h"
#include "fields/unicode.h"

namespace ledge {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n";

/// An iterator whose place can be seen from outside, since the parser tells its own only for errors of syntax.
struct TextCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** at;

    reference operator*() const { return **at; }
    TextCursor& operator++() {
        ++*at;
        return *this;
    }
    friend bool operator==(TextCursor a, TextCursor b) { return *a.at == *b.at; }
};

/// The last thing that the parser accepted, which tells what had to come next.
struct Accepted {
    std::size_t end = 0;  // bytes into the text
    char separator = 0;   // the comma or colon that must follow it; 0 at the start of a list, an object or the text
};

std::string_view afterWhiteSpace(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(whiteSpace), text.size()));
}

/// Why `rest`, the text after the last thing accepted, is wrong. `wantsKey` is whether a key comes next, not a value.
std::string syntaxCause(std::string_view rest, char separator, bool wantsKey) {
    rest = afterWhiteSpace(rest);
    const bool isSeparated = separator == 0 || rest.starts_with(separator);
    if (separator != 0 && isSeparated) rest = afterWhiteSpace(rest.substr(1));

    if (rest.empty()) return "not valid JSON: unexpected end of input";
    if (rest.starts_with("//") || rest.starts_with("/*")) return "JSON has no comments";
    if (separator == ',' && isSeparated && (rest.starts_with('}') || rest.starts_with(']')))
        return "JSON allows no comma before a closing bracket";

    const char* fault = wantsKey ? "expected a key in double quotes" : "expected a value";
    if (rest.starts_with('"')) fault = "a text is not closed on its line, or holds a bad escape or character,";
    if (!isSeparated) fault = separator == ':' ? "expected a colon" : "expected a comma or the end";
    const std::string found = shortened(rest.substr(0, rest.find_first_of("\r\n")), 30);
    return std::string("not valid JSON: ") + fault + " at " + inQuotes(found);
}

/// Builds a `Value` from the parser's events. The parts of every open list and object wait on two shared stacks,
/// so that each is allocated once, at its full size.
class ValueBuilder {
public:
    ValueBuilder(std::string_view text, const std::string& file, std::string_view streamedKey,
                 FunctionRef<void(const Value&, const Members&)> takeItem)
        : text_(text), file_(file), streamedKey_(streamedKey), takeItem_(takeItem), at_(text.data()) {}

    Value build() {
        if (text_.find_first_not_of(whiteSpace) == std::string_view::npos)
            throw InputError({file_}, "the file is empty");
        const char* end = text_.data() + text_.size();
        nlohmann::json::sax_parse(TextCursor{&at_}, TextCursor{&end}, this);
        if (text_.find('\0') != std::string_view::npos) refuse("not valid JSON: it holds a zero byte");
        return std::move(items_.back());
    }

    // The parser's events, under its names.

    bool null() { return add({}); }
    bool boolean(bool flag) { return add(flag); }
    bool number_integer(std::int64_t number) { return addWhole(number, number >= -exactInDouble); }
    bool number_unsigned(std::uint64_t number) { return addWhole(number, number <= exactInDouble); }
    bool number_float(double number, const std::string& spelling) {
        const bool whole =
            std::abs(number) > exactInDouble && spelling.find_first_not_of("-0123456789") == std::string::npos;
        return add(whole ? Value::ofDigits(spelling) : Value(number));
    }
    bool string(const std::string& text) { return add(text); }
    bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool start_array(std::size_t /*size*/) { return open({items_.size(), false}); }
    bool start_object(std::size_t /*size*/) { return open({members_.size(), true}); }
    bool end_array() { return add(close(items_)); }

    bool key(const std::string& key) {
        const auto first = members_.begin() + static_cast<std::ptrdiff_t>(open_.back().first);
        const auto same = [&key](const Member& member) { return member.key == key; };
        if (members_.end() - first < fewKeys && std::any_of(first, members_.end(), same)) refuseTwice(key);
        members_.push_back({key, {}});
        accepted_ = {bytesRead(), ':'};
        return true;
    }

    bool end_object() {
        Members members = close(members_);
        if (std::ssize(members) > fewKeys) refuseRepeatedKey(members);
        return add(std::move(members));
    }

    bool parse_error(std::size_t position, const std::string& token, const nlohmann::json::exception& error) {
        at_ = text_.data() + std::min(position, text_.size());
        if (const auto conflict = mergeConflictAt(text_, position)) refuse(*conflict);
        if (error.id == numberOverflow) refuse("the number " + shortened(token, 40) + " is too big");
        const bool wantsKey = !open_.empty() && open_.back().isObject && accepted_.separator != ':';
        refuse(syntaxCause(text_.substr(accepted_.end), accepted_.separator, wantsKey));
    }

private:
    static constexpr int numberOverflow = 406;  // nlohmann's id for that error
    static constexpr std::int64_t exactInDouble = std::int64_t{1} << 53;
    static constexpr std::ptrdiff_t fewKeys = 32;  // beyond these, sorting finds a repeat sooner than searching

    struct Container {
        std::size_t first = 0;  // of its parts on their stack
        bool isObject = false;
    };

    std::size_t bytesRead() const { return at_ - text_.data(); }

    bool open(Container container) {
        if (open_.size() == limits::nesting) refuse("nesting is deeper than the limit of " + toText(limits::nesting));
        open_.push_back(container);
        accepted_ = {bytesRead()};
        return true;
    }

    template <typename Part>
    std::vector<Part> close(std::vector<Part>& stack) {
        const auto first = stack.begin() + static_cast<std::ptrdiff_t>(open_.back().first);
        std::vector<Part> parts(std::make_move_iterator(first), std::make_move_iterator(stack.end()));
        stack.erase(first, stack.end());
        open_.pop_back();
        return parts;
    }

    template <typename Whole>
    bool addWhole(Whole number, bool exact) {
        return add(exact ? Value(static_cast<double>(number)) : Value::ofDigits(std::to_string(number)));
    }

    bool add(Value&& value) {
        // The parser finds the end of a number by reading the byte after it.
        const bool hasReadAhead = value.isNumber() && (at_[-1] < '0' || at_[-1] > '9');
        accepted_ = {bytesRead() - hasReadAhead, ','};
        if (!open_.empty() && open_.back().isObject)
            members_.back().value = std::move(value);
        else if (open_.size() == 2 && open_[0].isObject && !streamedKey_.empty() && members_.back().key == streamedKey_)
            takeItem_(value, members_);
        else
            items_.push_back(std::move(value));
        return true;
    }

    void refuseRepeatedKey(const Members& members) const {
        std::vector<std::string_view> keys;
        keys.reserve(members.size());
        for (const Member& member : members) keys.emplace_back(member.key);
        std::sort(keys.begin(), keys.end());
        if (const auto twice = std::adjacent_find(keys.begin(), keys.end()); twice != keys.end()) refuseTwice(*twice);
    }

    [[noreturn]] void refuseTwice(std::string_view key) const {
        refuse("the key " + inQuotes(key) + " is given twice");
    }

    /// Blames the last character read.
    [[noreturn]] void refuse(const std::string& cause) const {
        const auto lineEnds = std::count(text_.data(), at_ == text_.data() ? at_ : at_ - 1, '\n');
        throw InputError({file_, static_cast<int>(lineEnds) + 1}, cause);
    }

    std::string_view text_;
    const std::string& file_;
    std::string_view streamedKey_;
    FunctionRef<void(const Value&, const Members&)> takeItem_;
    const char* at_;
    Accepted accepted_;
    std::vector<Container> open_;
    Items items_;
    Members members_;
};

}  // namespace

Value parseJson(std::string_view text, const std::string& file) {
    return parseJson(text, file, "", [](const Value&, const Members&) {});
}

Value parseJson(std::string_view text, const std::string& file, std::string_view key,
                FunctionRef<void(const Value&, const Members&)> takeItem) {
    return ValueBuilder(text, file, key, takeItem).build();
}

}  // namespace ledge
