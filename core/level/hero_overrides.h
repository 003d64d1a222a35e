#pragma once

#include <algorithm>
#include <variant>
#include <vector>

#include "fields/table.h"
#include "level/hero_settings.h"

namespace ledge {

/// Some of the hero's settings, to be used in place of the level's.
class HeroOverrides {
public:
    /// Null if that one is left as it is.
    template <typename T>
    const T* find(T HeroSettings::*member) const {
        for (const AnySetting& each : settings_)
            if (const auto* setting = std::get_if<Setting<T>>(&each); setting && setting->member == member)
                return &setting->value;
        return nullptr;
    }

    template <typename T>
    HeroOverrides& set(T HeroSettings::*member, std::type_identity_t<T> value) {
        if (const T* old = find(member)) std::erase(settings_, AnySetting(Setting<T>{member, *old}));
        settings_.emplace_back(Setting<T>{member, value});
        return *this;
    }

    bool empty() const { return settings_.empty(); }

    void applyTo(HeroSettings& hero) const {
        for (const AnySetting& each : settings_)
            std::visit([&](const auto& setting) { hero.*setting.member = setting.value; }, each);
    }

    friend bool operator==(const HeroOverrides& a, const HeroOverrides& b) {
        return a.unknown == b.unknown && std::ranges::is_permutation(a.settings_, b.settings_);
    }

    Members unknown = {};

private:
    template <typename T>
    struct Setting {
        T HeroSettings::*member = nullptr;
        T value = {};

        friend bool operator==(const Setting&, const Setting&) = default;
    };

    using AnySetting = std::variant<Setting<bool>, Setting<int>, Setting<double>, Setting<Vec2>, Setting<Easing>,
                                    Setting<std::optional<Easing>>, Setting<Inherit>>;

    std::vector<AnySetting> settings_;
};

/// Has the keys of the hero's own table.
const Table<HeroOverrides>& heroOverridesTable();

}  // namespace ledge
