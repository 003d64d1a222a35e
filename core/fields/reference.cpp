#include <algorithm>
#include <cmath>

#include "fields/describe.h"
#include "fields/json.h"

namespace ledge {
namespace {

constexpr std::size_t fewChoices = 8;  // a longer list would swamp its table, so the page's prose gives it

std::string asCode(std::string_view text) { return "`" + std::string(text) + "`"; }

template <typename Parts, typename Show>
std::string joined(const Parts& parts, const Show& show) {
    std::string text;
    for (const auto& part : parts) text += (text.empty() ? "" : ", ") + show(part);
    return text;
}

std::string linksTo(const Layouts& layouts) {
    const auto link = [](const auto& layout) {
        std::string anchor(layout->name);
        std::ranges::replace(anchor, ' ', '-');
        return "[" + std::string(layout->name) + "](#" + anchor + ")";
    };
    return joined(layouts, link);
}

std::string withThousands(double number) {
    std::string text = toText(number);
    if (std::abs(number) >= 10'000)
        for (auto at = std::ssize(text) - 3; at > (number < 0); at -= 3) text.insert(text.begin() + at, ',');
    return text;
}

std::string rangeText(const FieldInfo& info) {
    const Range& range = info.range;
    const std::string most = withThousands(range.most) + (info.unit.empty() ? "" : " " + std::string(info.unit));
    if (range.least == range.most) return most;
    if (range.least == -range.most) return "±" + most;
    return (range.aboveLeast ? "above " + toText(range.least) + ", up" : withThousands(range.least)) + " to " + most;
}

std::string valueText(const Key& key) {
    const FieldInfo& info = key.info;
    switch (info.type) {
        case FieldType::flag:
            return "`true`, `false`";
        case FieldType::number:
            return rangeText(info);
        case FieldType::whole:
            return "whole, " + rangeText(info);
        case FieldType::text:
            return "text";
        case FieldType::choice:
            if (info.choices.size() <= fewChoices) return joined(info.choices, asCode);
            return asCode(info.choices.front()) + " ... " + asCode(info.choices.back());
        case FieldType::color:
            return "colour";
        case FieldType::file:
            return "path";
        case FieldType::point:
            return "`[x, y]`";
        case FieldType::size:
            return "`[width, height]`";
        case FieldType::interval:
            return "`[low, high]`";
        case FieldType::rect:
            return "rectangle";
        case FieldType::zone:
            return "rectangle, or `false`";
        case FieldType::polygon:
            return "three or more `[x, y]`";
        case FieldType::id:
            return "id";
        case FieldType::ids:
            return "list of ids";
        case FieldType::counter:
            return "name of a counter";
        case FieldType::condition:
            return "condition";
        case FieldType::named:
            return "names, each with a " + linksTo(key.layouts);
        case FieldType::freeForm:
            return "any JSON object";
        case FieldType::group:
            return linksTo(key.layouts) + (key.mayBeFile ? ", or a path" : "");
        case FieldType::list:
            return (info.range.least > 0 ? toText(info.range.least) + " or more of " : "list of ") +
                   (key.layouts.empty() ? "texts" : linksTo(key.layouts));
    }
    return {};
}

std::string defaultText(const Layout& layout, const Key& key) {
    const Key* other = layout.alternativeTo(key);
    if (key.info.required) return other ? "required, or " + asCode(other->info.key) : "required";
    if (!key.info.whenAbsent.empty()) return std::string(key.info.whenAbsent);
    if (key.defaultValue.isNull() || key.defaultValue == Value(Items()) || key.defaultValue.isObject()) return {};
    return asCode(key.defaultValue.isText() ? key.defaultValue.text() : toJson(key.defaultValue));
}

std::string versionNote(const Key* key) {
    return key && key->info.since > 1 ? " Needs version " + std::to_string(key->info.since) + "." : "";
}

std::string rowOf(const Layout& layout, const Key& key) {
    const std::string start = "| " + asCode(key.info.key) + " | ";
    if (key.isTag) return start + asCode(layout.name) + " | required | |\n";
    const std::string instead = key.info.insteadOf.empty() ? "" : " In place of " + asCode(key.info.insteadOf) + ".";
    return start + valueText(key) + " | " + defaultText(layout, key) + " | " + std::string(key.info.help) + instead +
           versionNote(&key) + " |\n";
}

std::string tableOf(const Layout& layout, const Layout& describedElsewhere) {
    std::string text = "| key | value | default | meaning |\n|---|---|---|---|\n";
    for (const Key& key : layout.keys)
        if (!describedElsewhere.find(key.info.key)) text += rowOf(layout, key);
    return text;
}

/// Whether the layout only repeats the keys of one of the root's groups, which have their table already.
bool repeatsAGroupOf(const Layout& root, const Layout& layout) {
    return std::ranges::any_of(root.keys, [&](const Key& group) {
        if (group.layouts.size() != 1 || group.layouts.front().get() == &layout) return false;
        const auto keyOf = [](const Key& key) { return key.info.key; };
        return std::ranges::equal(group.layouts.front()->keys, layout.keys, {}, keyOf, keyOf);
    });
}

std::string sectionsBelow(const Layout& root, const Layout& layout, const Layout& describedElsewhere = {});

std::string sectionOf(const Layout& layout, const Layout& describedElsewhere, const std::string& hashes) {
    return "\n" + hashes + " " + std::string(layout.name) + "\n\n" + std::string(layout.help) +
           versionNote(layout.tag()) + "\n\n" + tableOf(layout, describedElsewhere);
}

/// For a key whose values are of several kinds.
std::string sectionsOfKinds(const Layout& root, const Key& key) {
    const Layout shared = sharedPartOf(key.layouts);
    const std::string_view tag = shared.tag()->info.key;
    std::string text = "\n## " + std::string(key.info.key) + "\n\n" + asCode(tag) + " is required, and is one of " +
                       linksTo(key.layouts) + ".";
    if (shared.keys.size() > 1)
        text += " All have these keys, as well as their own.\n\n" + tableOf(shared, {.keys = {*shared.tag()}});
    else
        text += "\n";
    for (const auto& layout : key.layouts)
        text += sectionOf(*layout, shared, "###") + sectionsBelow(root, *layout, shared);
    return text + sectionsBelow(root, shared);
}

std::string sectionsBelow(const Layout& root, const Layout& layout, const Layout& describedElsewhere) {
    std::string text;
    for (const Key& key : layout.keys) {
        if (key.layouts.empty() || describedElsewhere.find(key.info.key)) continue;
        const Layout& first = *key.layouts.front();
        if (key.layouts.size() > 1)
            text += sectionsOfKinds(root, key);
        else if (repeatsAGroupOf(root, first))
            text += "\n### " + std::string(first.name) + "\n\n" + std::string(first.help) + "\n";
        else
            text += sectionOf(first, {}, key.info.type == FieldType::list ? "###" : "##") + sectionsBelow(root, first);
    }
    return text;
}

}  // namespace

std::string referenceOf(const Layout& root) { return sectionOf(root, {}, "##") + sectionsBelow(root, root); }

}  // namespace ledge
