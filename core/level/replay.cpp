#include <algorithm>
#include <ledge/replay.h>

#include "fields/file_header.h"
#include "fields/files.h"
#include "fields/json.h"
#include "fields/layout.h"
#include "level/buttons.h"
#include "level/replay_json.h"

namespace ledge {
namespace {

constexpr std::string_view replayFormat = "ledge-replay";
constexpr int newestReplayVersion = 2;

std::string buttonsText(Buttons buttons) {
    std::string text;
    for (const ButtonInfo& button : allButtons)
        if (buttons.*button.held) text.append(text.empty() ? "" : " ").append(button.name);
    return text;
}

std::string buttonNames() {
    std::string names;
    for (const ButtonInfo& button : allButtons)
        names.append(names.empty() ? "" : &button == &allButtons.back() ? " and " : ", ").append(button.name);
    return names;
}

/// The oldest that can, so that as many programs as possible read it.
int versionHolding(const Replay& replay) {
    int version = 1;
    for (const Replay::Hold& hold : replay.holds())
        for (const ButtonInfo& button : allButtons)
            if (hold.buttons.*button.held) version = std::max(version, button.since);
    return version;
}

Buttons readButtons(const Input& input, int version) {
    Buttons buttons;
    for (std::string_view rest = input.text(); !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t"));
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        if (word.empty()) continue;
        const auto named = std::find_if(allButtons.begin(), allButtons.end(),
                                        [word](const ButtonInfo& button) { return button.name == word; });
        if (named == allButtons.end()) input.refuse(inQuotes(word) + " is not a button; they are " + buttonNames());
        if (named->since > version) input.refuse(inQuotes(word) + " " + needsVersion(named->since));
        buttons.*named->held = true;
    }
    return buttons;
}

}  // namespace

void Replay::append(Buttons buttons, std::int64_t ticks) {
    if (ticks <= 0) return;
    if (holds_.empty() || holds_.back().buttons != buttons) holds_.push_back({this->ticks(), buttons});
    holds_.back().until += ticks;
}

void Replay::truncate(std::int64_t ticks) {
    if (ticks >= this->ticks()) return;
    if (ticks <= 0) return holds_.clear();
    while (holds_.size() > 1 && holds_[holds_.size() - 2].until >= ticks) holds_.pop_back();
    holds_.back().until = ticks;
}

std::int64_t Replay::ticks() const { return holds_.empty() ? 0 : holds_.back().until; }

Buttons Replay::at(std::int64_t tick) const {
    const auto hold =
        std::partition_point(holds_.begin(), holds_.end(), [tick](const Hold& h) { return h.until <= tick; });
    return hold == holds_.end() || tick < 0 ? Buttons() : hold->buttons;
}

Replay readReplay(const Input& root) {
    requireFormat(root, replayFormat, newestReplayVersion);
    const int version = static_cast<int>(root.member("version").whole({1, newestReplayVersion}));

    Replay replay;
    const Input inputs = root.member("inputs");
    for (std::size_t i = 0; i < inputs.items().size(); ++i) {
        const Input pair = inputs.item(i);
        if (!pair.value().isList() || pair.items().size() != 2) pair.refuseAsNot("[ticks, buttons]");
        const double ticks = pair.item(0).whole({0, static_cast<double>(Replay::mostTicks - replay.ticks())});
        replay.append(readButtons(pair.item(1), version), static_cast<std::int64_t>(ticks));
    }
    return replay;
}

Replay parseReplay(std::string_view text, const std::string& file) {
    const Value top = parseJson(text, file);
    Reading reading{file};
    return readReplay({top, reading});
}

Replay loadReplay(const std::filesystem::path& file) { return parseReplay(readTextFile(file), file.string()); }

Value writeReplay(const Replay& replay) {
    Items inputs;
    std::int64_t from = 0;
    for (const Replay::Hold& hold : replay.holds()) {
        inputs.emplace_back(Items{static_cast<double>(hold.until - from), buttonsText(hold.buttons)});
        from = hold.until;
    }
    return Members{
        {"format", std::string(replayFormat)}, {"version", versionHolding(replay)}, {"inputs", std::move(inputs)}};
}

std::string formatReplay(const Replay& replay) { return toJsonFile(writeReplay(replay)); }

}  // namespace ledge
