#include "ui/tree/nursery.h"

namespace triptych::ui {

Nursery::Nursery() : tree_(tree::grow(recipe_, 0).tree) {
    connect(&grower_, &JobRunner::runningChanged, this, &Nursery::changed);
    connect(&grower_, &JobRunner::failed, this, [this](const QString& message) {
        replaceTree(tree::grow(recipe_, 0).tree);
        emit grown();
        emit failed(message);
    });
    connect(&accountant_, &JobRunner::failed, this, &Nursery::failed);
}

void Nursery::order(const tree::Recipe& recipe, int seasons) {
    if (recipe == recipe_ && seasons == seasons_)
        return;
    recipe_ = recipe;
    seasons_ = seasons;
    regrow();
}

void Nursery::regrow() {
    seasonsSoFar_ = 0;
    const auto showProgress = [this](int season) {
        seasonsSoFar_ = season;
        // The old tree bridges a quick regrowth without a flicker, but must not pass for the new one.
        if (tree_.history().recipe != recipe_)
            replaceTree(tree::grow(recipe_, 0).tree);
        emit changed();
    };
    grower_.start(
        [recipe = recipe_, seasons = seasons_, showProgress](Job& job) {
            return tree::grow(recipe, seasons, job.budget(),
                              [&](int season) { job.report([=] { showProgress(season); }); });
        },
        [this](tree::Growth growth) {
            replaceTree(std::move(growth.tree));
            emit grown();
        });
}

void Nursery::watch(std::optional<int> season) {
    watched_ = season;
    updateLedger();
}

void Nursery::replaceTree(tree::Tree next) {
    tree_ = std::move(next);
    ledger_.reset();
    accountant_.abandon();
    updateLedger();
}

void Nursery::updateLedger() {
    // A job under way is left to finish, or none ever would while the timeline plays.
    if (!watched_ || *watched_ > tree_.lastSeason() || accountant_.isRunning() ||
        (ledger_ && ledger_->season == *watched_))
        return;
    accountant_.start([grown = tree_, season = *watched_](
                          Job& job) { return tree::ledgerAt(grown.history(), season, job.budget()); },
                      [this](std::optional<tree::Ledger> ledger) {
                          ledger_ = std::make_shared<const tree::Ledger>(std::move(ledger).value());
                          updateLedger();
                          emit changed();
                      });
}

} // namespace triptych::ui
