#include "ui/tiling/draw/board_list_page.h"

#include "core/tiling/reading.h"
#include "core/tiling/score.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLocale>
#include <QSpinBox>

namespace triptych::ui {

BoardListPage::BoardListPage(TilingDocument& document, Tiler& tiler)
    : document_(document), tiler_(tiler),
      list_(new PuzzleList(tr("Board"), headings(), tiling::maxBoardsInFile,
                           [this](int index) {
                               PuzzleList::Row row = rowOf(index);
                               row.name = QString::fromStdString(document_.board(index).name);
                               return row;
                           })),
      codeBytes_(makeSpinBox(tr("Code size"), 0, tiling::SavedBoards::maxCodeBytes)),
      score_(makeLabel({}, LabelRole::Heading)), scoring_(new QWidget) {
    addActions(list_->actions());
    codeBytes_->setToolTip(tr("The challenge scores a program of B bytes as (1000 − B) × (M / 10 + 1)"));
    QVBoxLayout* column = makePageLayout(this);
    column->addWidget(list_, 1);
    column->addWidget(scoring_);
    auto* scoring = new QVBoxLayout(scoring_);
    scoring->setContentsMargins({});
    scoring->setSpacing(column->spacing());
    scoring->addWidget(makeRule());
    scoring->addWidget(makeFieldRow(tr("Code size in bytes"), codeBytes_));
    scoring->addWidget(score_);
    scoring->addWidget(makeLabel(tr("M is each board’s fewest of the seven kinds, averaged and rounded down. "
                                    "Boards without a tiling are left out."),
                                 LabelRole::Muted));

    connect(list_, &PuzzleList::currentChosen, this, [this](int index) { document_.setCurrentIndex(index); });
    connect(list_, &PuzzleList::editRequested, this, &BoardListPage::editList);
    connect(list_, &PuzzleList::renameRequested, this, [this](const QString& name) {
        document_.edit(tr("Name Board"),
                       document_.onCurrent([&](auto& board) { board.name = name.toStdString(); }));
    });
    connect(list_, &PuzzleList::copyRequested, this, [this] {
        QGuiApplication::clipboard()->setText(
            QString::fromStdString(tiling::writeSavedBoards({{document_.board()}})));
    });
    connect(list_, &PuzzleList::solveAllRequested, &tiler, &Tiler::startAll);
    connect(codeBytes_, &QSpinBox::valueChanged, this, [this](int bytes) {
        document_.edit(tr("Change Code Size"), [bytes](BoardList& saved) {
            saved.codeBytes = bytes > 0 ? std::optional(bytes) : std::nullopt;
        });
    });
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

bool BoardListPage::isScored() const {
    return std::ranges::any_of(document_.state().boards,
                               [](const auto& board) { return board->puzzle.set.isTheSeven(); });
}

QStringList BoardListPage::headings() const {
    if (isScored())
        return {tr("No."), "I", "O", "L", "J", "T", "Z", "S", tr("Fewest of 7")};
    return QStringList{tr("No.")} + QStringList(tiling::PieceSet().size(), {}) << tr("Answer");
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
        return {columns << (answer->uncovered.empty() ? tr("tiled") : tr("fits")), Tone::Proved};
    const QString outcome = tr(outcomes.at(static_cast<int>(answer->status)));
    return {columns << (isTiled ? outcome.arg(counts.fewest()) : outcome), toneOf(answer->status)};
}

void BoardListPage::followTiler() {
    const BoardList& saved = document_.state();
    scoring_->setVisible(isScored());
    list_->setHeadings(headings());
    list_->refresh(static_cast<int>(saved.boards.size()), document_.currentIndex());
    setQuietly(codeBytes_, saved.codeBytes.value_or(0));
}

void BoardListPage::showScore() {
    const BoardList& saved = document_.state();
    tiling::MeanFewest mean;
    for (int index = 0; index < document_.count(); ++index) {
        if (const auto answer = tiler_.value(index))
            mean.add(*answer);
        else if (document_.board(index).puzzle.set.isTheSeven())
            mean.add({});
    }
    const int m = mean.value();
    const bool isProvisional = mean.isProvisional();
    QString text = isProvisional ? tr("M = %1 (provisional)").arg(m) : tr("M = %1").arg(m);
    if (saved.codeBytes)
        text +=
            "     " + tr("Score = %1").arg(QLocale().toString(tiling::scoreOf(m, *saved.codeBytes), 'f', 1));
    score_->setText(text);
}

} // namespace triptych::ui
