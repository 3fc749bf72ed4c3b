#include "ui/tiling/draw/board_list_page.h"

#include "core/tiling/reading.h"
#include "core/tiling/score.h"
#include "ui/tiling/draw/family_summary.h"
#include "ui/tiling/score_box.h"
#include "ui/widgets/boxes.h"

#include <QClipboard>
#include <QGuiApplication>

namespace triptych::ui {

BoardListPage::BoardListPage(TilingDocument& document, Tiler& tiler, Tallies& tallies)
    : document_(document), tiler_(tiler), tallies_(tallies), family_(new FamilySummary(document, tallies)),
      list_(new PuzzleList(tr("Board"), headings(), tiling::maxBoardsInFile,
                           [this](int index) {
                               PuzzleList::Row row = rowOf(index);
                               row.name = QString::fromStdString(document_.board(index).name);
                               return row;
                           })),
      score_(new ScoreBox(document)) {
    layOutPage(this, {{list_, 1}, family_, score_});
    connect(&tallies, &DerivedBase::changed, this, &BoardListPage::followTiler);

    connect(list_, &PuzzleList::currentChosen, &document, &TilingDocument::setCurrentIndex);
    connect(list_, &PuzzleList::editRequested, this, &BoardListPage::editList);
    connect(list_, &PuzzleList::renameRequested, this, [this](const QString& name) {
        document_.editCurrent(tr("Name Board"), [&](auto& board) { board.name = name.toStdString(); });
    });
    connect(list_, &PuzzleList::copyRequested, this, [this] {
        QGuiApplication::clipboard()->setText(
            QString::fromStdString(tiling::writeSavedBoards({{document_.board()}})));
    });
    connect(list_, &PuzzleList::solveAllRequested, &tiler, &Tiler::startAll);
    connect(list_, &PuzzleList::refreshed, this, &BoardListPage::showScore);
    connect(&tiler, &Tiler::changed, this, &BoardListPage::followTiler);
    connect(&document, &DocumentBase::changed, this, &BoardListPage::followTiler);
    followTiler();
}

void BoardListPage::editList(ListEdit edit, const QString& name) {
    int index = document_.currentIndex();
    document_.edit(name, [&](BoardList& saved) { index = applyListEdit(edit, saved.boards, index, {}); });
    document_.setCurrentIndex(index);
}

QStringList BoardListPage::headings() const {
    if (document_.state().hasTheSeven())
        return {tr("No."), "I", "O", "L", "J", "T", "Z", "S", tr("Fewest of 7")};
    return QStringList{tr("No.")} + QStringList(tiling::PieceSet().size(), {}) << tr("Solutions");
}

PuzzleList::Row BoardListPage::rowOf(int index) const {
    const bool isDue = tiler_.isDue(index);
    const auto answer = isDue ? nullptr : tiler_.value(index);
    const bool isTiled = answer && hasSolution(answer->status);
    const bool hasSet = index < document_.count() && !document_.board(index).puzzle.set.isTheSeven();
    const tiling::Counts counts = isTiled && !hasSet ? answer->counts() : tiling::PieceSet().countsOf({});
    QStringList columns{QString::number(index + 1)};
    for (const int count : counts.values)
        columns.append(isTiled && !hasSet ? QString::number(count) : "–");
    if (!answer)
        return {columns << (isDue ? tr("solving…") : tr("not solved")),
                isDue ? Tone::Working : Tone::Neutral};
    constexpr std::array outcomes{QT_TR_NOOP("%1"), QT_TR_NOOP("%1, unproved"), QT_TR_NOOP("impossible")};
    if (const auto limit = answer->limit(); limit && !isTiled)
        return {columns << nameOf(*limit).toLower(), Tone::Warning};
    if (hasSet && isTiled)
        return {columns << Tallies::inWords(tallies_.value(index).get()), Tone::Proved};
    const QString outcome = tr(outcomes.at(static_cast<int>(answer->status)));
    return {columns << (isTiled ? outcome.arg(counts.fewest()) : outcome), toneOf(answer->status)};
}

void BoardListPage::followTiler() {
    family_->setVisible(std::ranges::any_of(
        document_.state().boards, [](const SharedBoard& board) { return !board->puzzle.set.isTheSeven(); }));
    list_->setHeadings(headings());
    list_->refresh(document_.count(), document_.currentIndex());
}

void BoardListPage::showScore() {
    tiling::MeanFewest mean;
    for (int index = 0; index < document_.count(); ++index) {
        if (const auto answer = tiler_.value(index))
            mean.add(*answer);
        else if (document_.board(index).puzzle.set.isTheSeven())
            mean.add({});
    }
    score_->present(mean);
}

} // namespace triptych::ui
