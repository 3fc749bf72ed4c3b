#pragma once

#include "ui/tiling/tiler.h"
#include "ui/widgets/puzzle_list.h"

namespace triptych::ui {

class FamilySummary;
class ScoreBox;

/// The document's boards with their distributions, and the challenge's M and score for them. Its actions()
/// belong in the tab's menu.
class BoardListPage : public QWidget {
    Q_OBJECT

public:
    BoardListPage(TilingDocument& document, Tiler& tiler);

private:
    QStringList headings() const;
    PuzzleList::Row rowOf(int index) const;
    void editList(ListEdit edit, const QString& name);
    void followTiler();
    void showScore();

    TilingDocument& document_;
    Tiler& tiler_;
    FamilySummary* family_;
    PuzzleList* list_;
    ScoreBox* score_;
};

} // namespace triptych::ui
