#pragma once

#include <QSignalSpy>
#include <QStatusBar>
#include <QTest>
#include <algorithm>

#include "app/editor/editor_driver.h"

namespace ledge::test {

/// All that the status bar says from now on, since each message soon gives way to the next.
class StatusLog {
public:
    explicit StatusLog(EditorDriver& editor) : messages_(editor.window().statusBar(), &QStatusBar::messageChanged) {}

    /// Whether a message with those words has come, or comes in that time.
    bool await(const QString& words, int timeoutMs) const {
        const auto hasWords = [&](const QVariantList& message) { return message[0].toString().contains(words); };
        return QTest::qWaitFor([&] { return std::any_of(messages_.begin(), messages_.end(), hasWords); }, timeoutMs);
    }

private:
    QSignalSpy messages_;
};

}  // namespace ledge::test
