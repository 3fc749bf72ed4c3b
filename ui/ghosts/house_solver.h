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

    void setAutomatic(bool automatic) { book_.setAutomatic(automatic); }
    /// Solves the current house, unless its answer is proved.
    void solve();
    void solveAll();
    void stop() { book_.stop(); }

    /// Its parts are null until there is one.
    HouseAnswer answer(int index) const;
    bool isProved(int index) const;
    bool isDue(int index) const { return book_.isDue(index); }
    bool isBusy() const { return book_.isBusy(); }
    /// Null unless the house is being solved and has a bound.
    const ghosts::Progress* progress(int index) const;

signals:
    /// Not sent for a change of the document.
    void changed();
    void failed(const QString& message);

private:
    using Book = AnswerBook<ghosts::SharedHouse, HouseAnswer>;

    Book::Solve improving(std::shared_ptr<const ghosts::Solution> earlier);
    void followDocument();

    HouseDocument& document_;
    std::optional<std::pair<ghosts::SharedHouse, ghosts::Progress>> progress_;
    Book book_;
};

} // namespace triptych::ui
