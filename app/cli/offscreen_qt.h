#pragma once

#include <QGuiApplication>
#include <array>
#include <optional>
#include <string>

namespace ledge {

/// Qt's fonts and images, with no display.
class OffscreenQt {
public:
    OffscreenQt() {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");  // a desktop's theme would open its display
        application_.emplace(argumentCount_, arguments_.data());
    }

private:
    std::string name_ = "ledge";
    int argumentCount_ = 1;
    std::array<char*, 2> arguments_{name_.data(), nullptr};
    std::optional<QGuiApplication> application_;
};

}  // namespace ledge
