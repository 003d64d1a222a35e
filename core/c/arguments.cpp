#include "c/arguments.h"

#include <cmath>
#include <string>

#include "c/status.h"
#include "c/utf8.h"
#include "fields/json.h"
#include "level/buttons.h"

namespace ledge::c {
namespace {

constexpr double widestArea = 1e15;  // px; far past any level, and its edges are still exact

[[noreturn]] void refuse(const char* name, const std::string& cause) {
    throw std::invalid_argument(name + (" " + cause));
}

}  // namespace

void requirePointer(const void* pointer, const char* name) {
    if (pointer == nullptr) refuse(name, "must not be NULL");
}

std::string_view stringArgument(const char* utf8, const char* name) {
    requirePointer(utf8, name);
    const std::string_view text = utf8;
    if (const std::size_t valid = validUtf8Bytes(text); valid < text.size())
        refuse(name, "must be UTF-8, but is not at byte " + std::to_string(valid));
    return text;
}

std::filesystem::path pathArgument(const char* utf8, const char* name) {
    const std::string_view text = stringArgument(utf8, name);
    return std::u8string(text.begin(), text.end());
}

std::string_view bytesArgument(const void* bytes, std::uint32_t size, const char* name) {
    requirePointer(bytes, name);
    return {static_cast<const char*>(bytes), size};
}

Buttons buttonsArgument(std::uint32_t bits) {
    if (bits >> allButtons.size() != 0) refuse("buttons", "has a bit that is no button: " + std::to_string(bits));
    Buttons buttons;
    for (std::size_t bit = 0; bit < allButtons.size(); ++bit) buttons.*allButtons[bit].held = (bits >> bit & 1) != 0;
    return buttons;
}

double shareArgument(double share) {
    if (!(share >= 0 && share <= 1)) refuse("share", "must be from 0 to 1");
    return share;
}

Vec2 pointArgument(const ledge_vec2* point, const char* name) {
    requirePointer(point, name);
    return {point->x, point->y};
}

Rect areaArgument(const ledge_rect* area, const char* name) {
    requirePointer(area, name);
    for (const double number : {area->left, area->top, area->width, area->height})
        if (!(std::abs(number) <= widestArea)) refuse(name, "must have numbers within " + toText(widestArea) + " of 0");
    if (area->width < 0 || area->height < 0) refuse(name, "must not have a width or a height below 0");
    return {area->left, area->top, area->width, area->height};
}

std::size_t levelArgument(const Game& game, std::uint32_t index) {
    if (index >= game.levels().size())
        refuse("index", "must be below the number of levels, " + std::to_string(game.levels().size()) + ", but is " +
                            std::to_string(index));
    return index;
}

ObjectView objectArgument(const Game& game, const char* id) {
    const std::optional<ObjectView> object = game.state().find(stringArgument(id, "id"));
    if (!object) throw Refusal(LEDGE_NOT_FOUND, "The level has no object " + inQuotes(id));
    return *object;
}

ledge_status reportCount(std::size_t elements, std::uint32_t capacity, std::uint32_t& count) {
    count = static_cast<std::uint32_t>(elements);
    if (elements <= capacity) return LEDGE_OK;
    return fail(LEDGE_SHORT_BUFFER,
                "The buffer holds " + std::to_string(capacity) + ", but must hold " + std::to_string(elements));
}

}  // namespace ledge::c
