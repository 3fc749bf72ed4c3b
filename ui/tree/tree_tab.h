#pragma once

#include "ui/tree/nursery.h"
#include "ui/tree/tree_document.h"
#include "ui/widgets/tab_frame.h"

class QComboBox;

namespace triptych::ui {

class CellPage;
class GrowthPage;
class Legend;

/// Growing Tree. Every edit of the document regrows the tree, and refresh() shows whatever then is.
class TreeTab : public TabFrame {
    Q_OBJECT

public:
    TreeTab();

    TreeDocument& document() override { return document_; }
    void clear() override;
    Reader reader() override;
    std::function<std::string()> saver() const override;
    std::vector<TextExport> textExports() const override;

private:
    void run() override;
    void stop() override { nursery_.stop(); }

    void buildTools();
    void buildPages();
    void open(const tree::SavedTree& saved);
    void inspect(Cell place);
    void prune(Cell place);
    void toggleBookmark();
    void goToSeason(int season);
    void followDocument();
    void followGrowth();
    void refresh();
    int season() const;

    TreeDocument document_;
    std::optional<Cell> selected_;
    /// Where the timeline goes once the tree has grown.
    std::optional<int> seasonAfterGrowth_;
    bool playsAfterGrowth_ = false;
    QComboBox* colouring_;
    Legend* legend_;
    QAction* markNew_;
    QAction* followCrown_;
    QAction* sideBySide_;
    GrowthPage* growthPage_;
    CellPage* cellPage_;
    Nursery nursery_;
};

} // namespace triptych::ui
