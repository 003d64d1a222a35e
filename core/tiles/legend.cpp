#include "tiles/legend.h"

#include <algorithm>
#include <mutex>
#include <unordered_map>

#include "geometry/hasher.h"
#include "tiles/tilemap_fields.h"

namespace ledge {
namespace {

constexpr std::string_view usualCodes = "#-/\\^H";  // in the order of `CellShape`

std::uint64_t playHashOf(const CellKind& kind) {
    if (kind.shape == CellShape::none) return 0;
    Hasher hasher;
    hasher.add(kind.shape, kind.bounce, kind.grip);
    for (const Vec2 point : kind.polygon) hasher.add(point);
    return hasher.result();
}

bool playsLike(const CellKind& a, const CellKind& b) {
    return a.shape == b.shape && a.polygon == b.polygon && a.bounce == b.bounce && a.grip == b.grip;
}

}  // namespace

Polygon outlineOf(const CellKind& kind) {
    if (kind.shape == CellShape::none) return {};
    if (!kind.polygon.empty()) return kind.polygon;
    if (kind.shape == CellShape::up) return {{0, 1}, {1, 0}, {1, 1}};
    if (kind.shape == CellShape::down) return {{0, 0}, {1, 1}, {0, 1}};
    return cornersOf(kind.shape == CellShape::hazard ? Rect{0, 0.5, 1, 0.5} : Rect{0, 0, 1, 1});
}

struct Legend::Content {
    explicit Content(std::vector<LegendEntry> own) : codeLength(own.empty() ? 1 : own.front().code.size()) {
        entries.push_back({std::string(codeLength, '.'), {CellShape::none}});
        for (const char letter : usualCodes) {
            const std::string code(1, letter);
            const bool isFree = codeLength == 1 && std::ranges::count(own, code, &LegendEntry::code) == 0;
            entries.push_back({isFree ? code : "", {static_cast<CellShape>(entries.size() - 1)}});
        }
        std::ranges::move(own, std::back_inserter(entries));

        Hasher hasher;
        std::unordered_map<std::uint64_t, CellValue> firstByHash;
        for (const auto& [code, kind] : entries) {
            const auto value = static_cast<CellValue>(playValues.size());
            const std::uint64_t play = playHashOf(kind);
            const CellValue first = firstByHash.try_emplace(play, value).first->second;
            playValues.push_back(kind.shape == CellShape::none || playsLike(kind, entries[first].kind) ? first : value);
            hasher.add(std::string_view(code), play);
        }
        playHash = hasher.result();
    }

    std::size_t codeLength;
    std::vector<LegendEntry> entries;  // by value
    std::vector<CellValue> playValues;
    std::uint64_t playHash = 0;
    mutable std::once_flag checked;
    mutable std::optional<InputError> fault;
};

Legend::Legend() {
    static const auto usual = std::make_shared<const Content>(std::vector<LegendEntry>());
    content_ = usual;
}

Legend::Legend(std::vector<LegendEntry> own) : content_(std::make_shared<const Content>(std::move(own))) {}

std::span<const LegendEntry> Legend::own() const { return std::span(content_->entries).subspan(firstOwnValue); }
std::size_t Legend::codeLength() const { return content_->codeLength; }
std::size_t Legend::size() const { return content_->entries.size(); }
const CellKind& Legend::kindOf(CellValue value) const { return content_->entries[value].kind; }
const std::string& Legend::codeOf(CellValue value) const { return content_->entries[value].code; }
CellValue Legend::playValueOf(CellValue value) const { return content_->playValues[value]; }
std::uint64_t Legend::playHash() const { return content_->playHash; }

std::optional<CellValue> Legend::find(const CellKind& kind) const {
    const std::vector<LegendEntry>& entries = content_->entries;
    const auto found = std::ranges::find_if(
        entries, [&](const LegendEntry& entry) { return !entry.code.empty() && entry.kind == kind; });
    if (found == entries.end()) return std::nullopt;
    return static_cast<CellValue>(found - entries.begin());
}

const std::optional<InputError>& Legend::fault() const {
    std::call_once(content_->checked, [this] { content_->fault = faultAsWritten(*this); });
    return content_->fault;
}

bool operator==(const Legend& a, const Legend& b) {
    return a.content_ == b.content_ || a.content_->entries == b.content_->entries;
}

}  // namespace ledge
