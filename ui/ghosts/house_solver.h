#pragma once

#include "core/ghosts/solve.h"
#include "ui/ghosts/house_document.h"
#include "ui/ghosts/playback.h"
#include "ui/widgets/answer_book.h"

namespace triptych::ui {

struct HouseAnswer {
    std::shared_ptr<const ghosts::Solution> solution;
    /// Null if there is no plan.
    std::shared_ptr<const Playback> playback;
};

/// Keeps the answers of a document's houses, and finds the missing ones by itself if told to.
class HouseSolver : public QObject {
    Q_OBJECT

public:
    explicit HouseSolver(HouseDocument& document);

    void setAutomatic(bool automatic);
    /// Solves the current house, unless its answer is proved.
    void solve();
    void solveAll();
    void stop();

    /// Its parts are null until there is one.
    HouseAnswer answer(int index) const;
    bool isProved(int index) const;
    /// Whether the house is being solved, or soon will be.
    bool isDue(int index) const;
    bool isBusy() const { return book_.isBusy() || isDue(document_.currentIndex()); }
    /// Null unless the house is being solved and has a bound.
    const ghosts::Progress* progress(int index) const;

signals:
    /// Not sent for a change of the document.
    void changed();
    void failed(const QString& message);

private:
    using Book = AnswerBook<ghosts::SharedHouse, HouseAnswer>;

    Book::Solve improving(std::shared_ptr<const ghosts::Solution> earlier);
    bool lacksAnswer(int index) const;
    void followDocument();
    void solveMissing();

    HouseDocument& document_;
    bool isAutomatic_ = false;
    QTimer pause_;
    std::optional<std::pair<ghosts::SharedHouse, ghosts::Progress>> progress_;
    Book book_;
};

} // namespace triptych::ui
