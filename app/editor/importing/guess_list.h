#pragma once

#include <QTreeWidget>
#include <vector>

#include "formats/report.h"

namespace ledge {

/// The guesses of an import, each with a list of what else it could be.
class GuessList : public QTreeWidget {
    Q_OBJECT

public:
    explicit GuessList(QWidget* parent = nullptr);

    /// Stays on the same subject, and at the same place in the list.
    void setGuesses(std::vector<Guess> guesses);

signals:
    void roleChosen(const std::string& subject, ledge::MapRole role);
    /// Where the current guess lies in the map.
    void pointedAt(const std::vector<ledge::Rect>& places);

private:
    void addRow(const Guess& guess);

    std::vector<Guess> guesses_;
};

}  // namespace ledge
