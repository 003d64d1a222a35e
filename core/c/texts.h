#pragma once

#include <cstddef>
#include <ledge/ledge_c.h>
#include <string>
#include <string_view>
#include <unordered_map>

namespace ledge::c {

/// The numbers that stand for strings in one game's structs.
class Texts {
public:
    Texts() = default;
    Texts(const Texts&) = delete;
    Texts& operator=(const Texts&) = delete;

    /// Equal strings have one number, so play alone can add no more than the levels hold.
    ledge_text numberOf(std::string_view text);
    /// Throws `std::invalid_argument` for a number that stands for nothing.
    std::string_view spell(ledge_text number) const;

    /// Edits can bring new strings without end. Once many have come, this drops those that were not asked for since it
    /// last dropped any, and returns true.
    bool forgetUnused();

private:
    struct Entry {
        std::string text;
        ledge_text number = 0;
        bool isUsed = true;
    };

    std::unordered_map<ledge_text, Entry> byNumber_;
    std::unordered_map<std::string_view, Entry*> byText_;  // both point into `byNumber_`
    ledge_text lastNumber_ = 0;
    std::size_t newBytes_ = 0;
};

}  // namespace ledge::c
