#pragma once

#include <memory>
#include <string>
#include <utility>

namespace ledge {

/// A text whose copies share its characters, so that copying it allocates nothing.
class SharedText {
public:
    SharedText() = default;
    explicit SharedText(std::string text)
        : text_(text.empty() ? nullptr : std::make_shared<const std::string>(std::move(text))) {}

    bool empty() const { return !text_; }
    std::string text() const { return text_ ? *text_ : std::string(); }

    friend bool operator==(const SharedText& a, const SharedText& b) {
        return a.text_ == b.text_ || (a.text_ && b.text_ && *a.text_ == *b.text_);
    }

private:
    std::shared_ptr<const std::string> text_;
};

}  // namespace ledge
