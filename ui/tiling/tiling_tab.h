#pragma once

#include "ui/tiling/board_tools.h"
#include "ui/tiling/tiler.h"
#include "ui/widgets/tab_frame.h"

namespace triptych::ui {

class BoardScene;
class SetPage;
class TilingPage;

/// Tetris Tangram. Edits go to the document, the tiler follows it, and refresh() shows whatever then is.
class TilingTab : public TabFrame {
    Q_OBJECT

public:
    TilingTab();

    TilingDocument& document() override { return document_; }
    void clear() override;
    Reader reader() override;
    std::function<std::string()> saver() const override;
    std::vector<TextExport> textExports() const override;

private:
    void run() override;
    void stop() override;

    void buildTools();
    void buildPages();
    void open(const tiling::SavedBoards& saved);
    void refresh();
    void refreshScene();
    std::optional<tiling::Piece> pieceAt(std::optional<Cell> place) const;

    TilingDocument document_;
    BoardTools tools_{document_};
    std::optional<tiling::Kind> kindInHand_;
    /// The result that the timeline was set up for.
    std::shared_ptr<const tiling::Result> shown_;
    std::shared_ptr<const BoardScene> scene_;
    /// The board for which Solve was pressed, until its answer comes.
    std::optional<tiling::SeededPuzzle> playWhenSolved_;
    QAction* solveAsIPaint_;
    QAction* another_;
    Tiler tiler_{document_};
    TilingPage* tilingPage_;
    SetPage* setPage_;
};

} // namespace triptych::ui
