#pragma once

#include "core/tiling/count.h"
#include "core/tiling/solve.h"
#include "ui/tiling/tiling_document.h"
#include "ui/widgets/answer_book.h"

namespace triptych::ui {

/// All the tab's work in the background: solving the document's boards, finding another tiling of the current
/// one, and counting its tilings. Whatever is known of a board goes when it is edited.
class Tiler : public QObject {
    Q_OBJECT

public:
    using Book = AnswerBook<tiling::SeededPuzzle, tiling::Result>;

    explicit Tiler(TilingDocument& document);

    const Book& book() const { return book_; }
    /// The current board's answer or, while it is being solved, the best so far; null if there is neither.
    std::shared_ptr<const tiling::Result> current() const;
    /// A default Result stands for each board that has none.
    std::vector<tiling::Result> allResults() const;

    void setAutomatic(bool automatic) { book_.setAutomatic(automatic); }
    /// Solves the current board, unless its answer is proved.
    void solve();
    void solveAll();

    void findAnother();
    bool isFindingAnother() const { return finder_.isRunning(); }
    /// Why the last search for another found none; otherwise empty.
    QString whyNoOther() const { return whyNoOther_; }

    void count();
    /// From 0 to 1, while a count runs.
    std::optional<double> countProgress() const;
    const std::optional<tiling::TilingCount>& lastCount() const { return lastCount_; }

    bool isBusy() const { return book_.isBusy() || finder_.isRunning() || counter_.isRunning(); }
    void stop();

signals:
    /// Also sent for every change to the document.
    void changed();
    void failed(const QString& message);

private:
    bool isProved(int index) const;
    tiling::Result tile(const tiling::SeededPuzzle& board, const Budget& budget, Job& job);
    void takeAnother(tiling::Result result);
    void followDocument();

    TilingDocument& document_;
    /// The board that the members below speak of.
    tiling::SeededPuzzle subject_;
    std::shared_ptr<const tiling::Result> bestSoFar_;
    std::vector<tiling::Tiling> shown_;
    QString whyNoOther_;
    double countProgress_ = 0;
    std::optional<tiling::TilingCount> lastCount_;
    Book book_;
    JobRunner finder_;
    JobRunner counter_;
};

} // namespace triptych::ui
