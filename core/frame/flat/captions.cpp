#include "frame/flat/captions.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "frame/colors.h"
#include "frame/flat/shapes.h"

namespace ledge {
namespace {

constexpr std::size_t mostCaptionLetters = 1000;
// These are in ems.
constexpr double captionLineHeight = 1.2;
constexpr Vec2 captionPadding{0.7, 0.43};
constexpr double captionRadius = 0.5;

bool continuesLetter(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

/// Ems, of the letter whose UTF-8 starts with that byte, in a wide sans-serif font.
double widthOfLetter(char first) {
    const auto isAmong = [first](std::string_view letters) { return letters.find(first) != std::string_view::npos; };
    if (static_cast<unsigned char>(first) >= 0xe0 || isAmong("mMW@%")) return 1;
    if (isAmong(" iljI.,:;'|")) return 0.31;
    if (isAmong("frt!()-/")) return 0.39;
    return (first >= 'A' && first <= 'Z') || first == 'w' ? 0.72 : 0.61;
}

struct CaptionLine {
    std::size_t length = 0;  // bytes
    double width = 0;        // ems
};

/// It ends at a space if it can, and never within a letter.
CaptionLine firstLineOf(std::string_view text, double room) {
    CaptionLine line;
    CaptionLine words;
    for (; line.length < text.size() && text[line.length] != '\n'; ++line.length) {
        const char byte = text[line.length];
        if (continuesLetter(byte)) continue;
        if (byte == ' ') words = line;
        if (line.length > 0 && line.width + widthOfLetter(byte) > room) return words.length > 0 ? words : line;
        line.width += widthOfLetter(byte);
    }
    return line;
}

std::string_view firstLettersOf(std::string_view text) {
    std::size_t letters = 0;
    for (std::size_t i = 0; i < text.size(); ++i)
        if (!continuesLetter(text[i]) && ++letters > mostCaptionLetters) return text.substr(0, i);
    return text;
}

}  // namespace

void addCaption(DrawList& list, const TextItem& caption) {
    std::vector<std::string_view> lines;
    double widest = 0;
    for (std::string_view rest = firstLettersOf(caption.text); !rest.empty();) {
        const CaptionLine line = firstLineOf(rest, caption.width / caption.size);
        lines.push_back(rest.substr(0, line.length));
        widest = std::max(widest, line.width);
        rest.remove_prefix(line.length);
        if (rest.starts_with(' ') || rest.starts_with('\n')) rest.remove_prefix(1);
    }

    const double em = caption.size;
    const Vec2 centre = list.onPixel(list.placement().apply(caption.centre));
    list.place({});
    const Vec2 block{widest, captionLineHeight * static_cast<double>(lines.size())};
    addShape(list, {.box = rectAround(centre, (block + captionPadding * 2) * em),
                    .color = colors::captionPlate,
                    .radius = captionRadius * em});
    // The box has room to spare, so that no font makes an engine break a line again.
    Rect box = rectAround(centre - Vec2{0, (block.y - captionLineHeight) / 2 * em},
                          Vec2{2 * widest + 1, captionLineHeight} * em);
    for (const std::string_view line : lines) {
        if (!line.empty()) list.addText(line, box, em, colors::text);
        box.top += box.height;
    }
}

}  // namespace ledge
