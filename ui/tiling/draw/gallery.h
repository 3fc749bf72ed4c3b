#pragma once

#include "core/tiling/count.h"
#include "ui/frame/derived.h"
#include "ui/tiling/looks.h"
#include "ui/tiling/tiling_document.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace triptych::ui {

/// The tilings of a board with a piece set, a page at a time. It fills while the search runs, and holds no
/// more than the pages last seen. Choosing a tiling puts it on the board.
class Gallery : public QWidget {
    Q_OBJECT

public:
    static constexpr int tilingsOnAPage = 24;

    explicit Gallery(TilingDocument& document);

    DerivedBase& search() { return search_; }
    tiling::Which which() const;

    /// Follows the document and the search.
    void present();
    void release() { search_.release(); }

signals:
    void whichChanged();

private:
    struct Shelf {
        tiling::Puzzle puzzle;
        tiling::Which which = tiling::Which::All;
        int page = 0;

        friend bool operator==(const Shelf&, const Shelf&) = default;
    };

    struct Page {
        std::vector<tiling::Pieces> tilings;
        bool hasMore = false;
        std::optional<Limit> limit;
    };

    using Search = Derived<Shelf, Page>;

    static Page fill(const Shelf& shelf, const Search::Task& task);
    void turnTo(int page);
    void showTilings(const Page& page);

    TilingDocument& document_;
    Search search_;
    Shelf shelf_;
    std::vector<tiling::Pieces> shown_;
    /// The row to choose once its tiling is found.
    std::optional<int> soughtRow_;
    QCheckBox* distinct_;
    QCheckBox* differences_;
    QSpinBox* number_;
    QListWidget* pictures_;
    QLabel* caption_;
    QAction* previous_;
    QAction* next_;
};

} // namespace triptych::ui
