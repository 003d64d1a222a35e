#include "sprites/activity.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace ledge {
namespace {

struct ActivityInfo {
    std::string_view name;
    std::vector<std::string_view> spellings;  // in lower case, the best first
    std::vector<Activity> near;               // the nearest first. After them come `idle` and `run`
};

const ActivityInfo& infoOfActivity(Activity activity) {
    using enum Activity;
    static const std::array<ActivityInfo, activityCount> all{{
        {"idle", {"idle", "stand", "standing", "still", "default", "off"}, {}},
        {"run", {"run", "running", "walk", "walking", "move", "moving", "fly", "flying"}, {}},
        {"jump", {"jump", "jumping", "rise"}, {fall, run}},
        {"fall", {"fall", "falling"}, {jump, run}},
        {"climb", {"climb", "climbing", "ladder"}, {run}},
        {"wallSlide", {"wallslide", "wallsliding", "wallgrab", "wall"}, {fall, jump}},
        {"dash", {"dash", "dashing", "roll"}, {run}},
        {"airJump", {"airjump", "doublejump"}, {jump, fall, run}},
        {"swim", {"swim", "swimming"}, {fall, jump, run}},
        {"push", {"push", "pushing"}, {run}},
        {"die", {"die", "death", "dead", "dying", "hurt", "hit"}, {fall, jump}},
        {"active", {"active", "on", "pressed"}, {}},
    }};
    return all[static_cast<std::size_t>(activity)];
}

/// In lower case. A word ends at any other character than an ASCII letter, and before a capital that follows a small
/// one.
std::vector<std::string> wordsOfName(std::string_view name) {
    std::vector<std::string> words;
    bool afterSmall = false;
    bool afterLetter = false;
    for (const char letter : name) {
        const bool isSmall = letter >= 'a' && letter <= 'z';
        const bool isCapital = letter >= 'A' && letter <= 'Z';
        if ((isSmall || isCapital) && (!afterLetter || (isCapital && afterSmall))) words.emplace_back();
        if (isSmall || isCapital) words.back() += isSmall ? letter : static_cast<char>(letter - 'A' + 'a');
        afterSmall = isSmall;
        afterLetter = isSmall || isCapital;
    }
    return words;
}

/// How many of the words are left over when one of them, or two in a row, make the spelling. None if none do.
std::optional<std::size_t> wordsBeyond(const std::vector<std::string>& words, std::string_view spelling) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (words[i] == spelling) return words.size() - 1;
        if (i + 1 < words.size() && words[i] + words[i + 1] == spelling) return words.size() - 2;
    }
    return std::nullopt;
}

/// How far the words are from naming the activity: first by the words left over, then by the spelling.
std::optional<std::pair<std::size_t, std::size_t>> distanceTo(const std::vector<std::string>& words,
                                                              Activity activity) {
    std::optional<std::pair<std::size_t, std::size_t>> best;
    const std::vector<std::string_view>& spellings = infoOfActivity(activity).spellings;
    for (std::size_t rank = 0; rank < spellings.size(); ++rank)
        if (const auto extra = wordsBeyond(words, spellings[rank]); extra && (!best || *extra < best->first))
            best = {*extra, rank};
    return best;
}

/// "Double jump" has the word for `jump`, but is nearer to `airJump`.
bool fitsAnotherBetter(const std::vector<std::string>& words, std::size_t extraWords) {
    for (std::size_t other = 0; other < activityCount; ++other)
        if (const auto distance = distanceTo(words, static_cast<Activity>(other));
            distance && distance->first < extraWords)
            return true;
    return false;
}

}  // namespace

std::string_view nameOf(Activity activity) { return infoOfActivity(activity).name; }

const Animation* ownAnimationOf(const SpriteSheet& sheet, Activity activity) {
    if (const Animation* exact = sheet.find(nameOf(activity))) return exact;
    const std::string wrongSide = sheet.faces == SpriteFacing::left ? "right" : "left";
    const Animation* best = nullptr;
    std::pair<std::size_t, std::size_t> least;
    for (const Animation& animation : sheet.animations) {
        const std::vector<std::string> words = wordsOfName(animation.name);
        auto distance = distanceTo(words, activity);
        if (!distance || fitsAnotherBetter(words, distance->first)) continue;
        if (std::ranges::count(words, wrongSide) > 0) ++distance->first;
        if (best != nullptr && *distance >= least) continue;
        best = &animation;
        least = *distance;
    }
    return best;
}

std::optional<Activity> nearestAnimated(const SpriteSheet& sheet, Activity activity) {
    std::vector<Activity> order = infoOfActivity(activity).near;
    order.insert(order.begin(), activity);
    order.insert(order.end(), {Activity::idle, Activity::run});
    const auto found =
        std::ranges::find_if(order, [&](Activity each) { return ownAnimationOf(sheet, each) != nullptr; });
    return found == order.end() ? std::nullopt : std::optional(*found);
}

}  // namespace ledge
