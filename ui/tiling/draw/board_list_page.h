#pragma once

#include "ui/tiling/tiler.h"
#include "ui/widgets/puzzle_list.h"

class QLabel;
class QSpinBox;

namespace triptych::ui {

/// The document's boards with their distributions, and the challenge's M and score for them. Its actions()
/// belong in the tab's menu.
class BoardListPage : public QWidget {
    Q_OBJECT

public:
    BoardListPage(TilingDocument& document, Tiler& tiler);

private:
    /// Whether any board has the seven tetrominoes, which alone have a distribution and a score.
    bool isScored() const;
    QStringList headings() const;
    PuzzleList::Row rowOf(int index) const;
    void editList(ListEdit edit, const QString& name);
    void followTiler();
    void showScore();

    TilingDocument& document_;
    Tiler& tiler_;
    PuzzleList* list_;
    QSpinBox* codeBytes_;
    QLabel* score_;
    QWidget* scoring_;
};

} // namespace triptych::ui
