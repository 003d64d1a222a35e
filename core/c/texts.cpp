#include "c/texts.h"

#include <limits>

#include "c/status.h"

namespace ledge::c {
namespace {

constexpr std::size_t bytesOfAnEntry = 128;  // about what the two maps take, beside the string
constexpr std::size_t mostNewBytes = 1 << 20;

}  // namespace

ledge_text Texts::numberOf(std::string_view text) {
    if (text.empty()) return 0;
    if (const auto known = byText_.find(text); known != byText_.end()) {
        known->second->isUsed = true;
        return known->second->number;
    }
    if (lastNumber_ == std::numeric_limits<ledge_text>::max())
        throw Refusal(LEDGE_OUT_OF_MEMORY, "The game has given out all its numbers for texts; play on in a copy");
    const ledge_text number = ++lastNumber_;
    Entry& entry = byNumber_[number] = {std::string(text), number};
    byText_[entry.text] = &entry;
    newBytes_ += bytesOfAnEntry + text.size();
    return number;
}

std::string_view Texts::spell(ledge_text number) const {
    if (number == 0) return "";
    const auto known = byNumber_.find(number);
    if (known == byNumber_.end()) throw std::invalid_argument("The game has no text " + std::to_string(number));
    return known->second.text;
}

bool Texts::forgetUnused() {
    if (newBytes_ < mostNewBytes) return false;
    std::erase_if(byText_, [](const auto& known) { return !known.second->isUsed; });
    std::erase_if(byNumber_, [](const auto& known) { return !known.second.isUsed; });
    for (auto& known : byNumber_) known.second.isUsed = false;
    newBytes_ = 0;
    return true;
}

}  // namespace ledge::c
