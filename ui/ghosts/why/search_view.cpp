#include "ui/ghosts/why/search_view.h"

#include "core/ghosts/insight/ways.h"
#include "ui/ghosts/why/search_scene.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>

namespace triptych::ui {

namespace {

/// In the order of allTextbooks.
QStringList namesOfSearches() {
    return {tr("Breadth first"), tr("From both ends"), tr("A* by the farthest ghost"),
            tr("A* by the slowest pair")};
}

} // namespace

SearchView::SearchView()
    : page_(new QWidget), note_(makeLabel({}, LabelRole::Muted)),
      singleStepsBox_(new QCheckBox(tr("Single steps from here"))) {
    buildPage();
    connect(singleStepsBox_, &QCheckBox::toggled, this, &SearchView::toggleSingleSteps);
}

SearchView::Traces::Rules SearchView::traceRules() {
    return {
        .work =
            [](const Run& run, const auto& task) {
                constexpr int singleStepsAtOnce = 250;
                const auto& [house, ghostCount, method, first] = run;
                const ghosts::House part = ghosts::withOnly(*house, firstGhosts(ghostCount));
                return first ? ghosts::traceExpansions(part, method, *first, singleStepsAtOnce, task.budget)
                             : ghosts::traceSearch(part, method, task.budget);
            },
        .isFinal =
            [](const ghosts::SearchTrace& trace) {
                return trace.limit != Limit::Stop && trace.limit != Limit::Time;
            },
        .keepTheBetter = keepTheFurther([](const ghosts::SearchTrace& trace) { return trace.frames.size(); }),
        .bytes =
            [](const Run&, const ghosts::SearchTrace& trace) {
                return sizeof(ghosts::SearchFrame::Visits) * trace.frames.size() *
                       trace.frames.back().visits.size();
            }};
}

void SearchView::release() {
    traces_.release();
    singleSteps_.release();
}

void SearchView::toggleSingleSteps(bool isOn) {
    firstSingleStep_ = 0;
    // From the end of both searches there would be nothing to step through.
    for (std::size_t side = 0; isOn && watched_ && side < watched_->size(); ++side)
        if (const auto& trace = (*watched_)[side]; trace && step_ + 1 < std::ssize(trace->frames))
            firstSingleStep_ = trace->frames[step_].expanded;
    emit chosen();
}

void SearchView::buildPage() {
    const QStringList meanings{tr("Expands every position, nearest to the start first"),
                               tr("Breadth first from the start and from the goal, until the two meet"),
                               tr("Estimates the steps left by the ghost that is farthest from home"),
                               tr("Estimates the steps left by the pair of ghosts that needs the most")};
    auto* form = new QFormLayout;
    for (const int side : {0, 1}) {
        QComboBox* chooser = choosers_[side] =
            makeComboBox(side == 0 ? tr("First search") : tr("Second search"), namesOfSearches());
        chooser->setCurrentIndex(2 * side);
        chooser->setFocusPolicy(Qt::TabFocus);
        connect(chooser, &QComboBox::currentIndexChanged, this, &SearchView::chosen);
        form->addRow(side == 0 ? tr("Watch") : tr("beside"), chooser);
    }

    auto* table = new QGridLayout;
    table->setColumnStretch(0, 1);
    table->setHorizontalSpacing(14);
    const QStringList headings{tr("Positions"), tr("Expanded"), tr("Stored")};
    for (int column = 0; column < headings.size(); ++column)
        table->addWidget(makeLabel(headings[column], LabelRole::Heading), 0, column,
                         column > 0 ? Qt::AlignRight : Qt::AlignLeft);
    for (int method = 0; method < methodCount; ++method) {
        auto* name = new QLabel(namesOfSearches().at(method));
        name->setToolTip(meanings[method]);
        table->addWidget(name, method + 1, 0);
        for (const int column : {0, 1})
            table->addWidget(counts_[method][column] = new QLabel, method + 1, column + 1, Qt::AlignRight);
    }
    singleStepsBox_->setFocusPolicy(Qt::TabFocus);
    layOutPage(page_, {form, singleStepsBox_, makeRule(), table, note_, spacer()});
}

void SearchView::fillTable() {
    for (int method = 0; method < methodCount; ++method) {
        const auto trace = traces_.value(method);
        const auto cell = [&](int ghosts::SearchFrame::* count) {
            return trace ? QString(trace->limit ? "> %L1" : "%L1").arg(trace->frames.back().*count)
                         : QString(traces_.isDue(method) ? "…" : "–");
        };
        counts_[method][0]->setText(cell(&ghosts::SearchFrame::expanded));
        counts_[method][1]->setText(cell(&ghosts::SearchFrame::stored));
    }
}

Verdict SearchView::verdict() const {
    if (traces_.isBusy() || singleSteps_.isBusy())
        return {Tone::Working, tr("Searching…"), "…"};
    std::array methods{choosers_[0]->currentIndex(), choosers_[1]->currentIndex()};
    for (const int method : methods) {
        const auto trace = traces_.value(method);
        if (const auto limit = trace ? trace->limit : Limit::Stop)
            return {Tone::Warning, nameOf(*limit), tr("No end in sight"),
                    tr("“%1” did not finish. %2").arg(namesOfSearches().at(method), remedyFor(*limit))};
    }
    const auto expanded = [this](int method) { return traces_.value(method)->frames.back().expanded; };
    std::ranges::sort(methods, {}, expanded);
    const double ratio = std::max(expanded(methods[1]), 1) / std::max<double>(expanded(methods[0]), 1);
    const auto trace = traces_.value(methods[0]);
    return {Tone::Proved,
            trace->status == Status::Optimal ? tr("Both find the answer, %1").arg(trace->steps)
                                             : tr("Both find that there is no plan"),
            ratio < 1.05 ? tr("Neck and neck") : tr("%L1× less work").arg(ratio, 0, 'f', ratio < 10 ? 1 : 0),
            tr("“%1” expands %L2 positions, and “%3” %L4.")
                .arg(namesOfSearches().at(methods[0]))
                .arg(expanded(methods[0]))
                .arg(namesOfSearches().at(methods[1]))
                .arg(expanded(methods[1]))};
}

Exhibit SearchView::exhibit(const ghosts::SharedHouse& house) {
    constexpr int fewGhosts = 2;
    const int ghostCount = ghosts::suitsTextbooks(*house) ? house->ghostCount() : fewGhosts;
    if (std::exchange(house_, house) != house)
        firstSingleStep_ = 0;
    const bool isStepping = singleStepsBox_->isChecked();
    traces_.follow(methodCount, choosers_[1]->currentIndex(), [&](int method) {
        return Run{house, ghostCount, ghosts::allTextbooks[method], std::nullopt};
    });
    singleSteps_.follow(isStepping ? 2 : 0, 0, [&](int side) {
        return Run{house, ghostCount, ghosts::allTextbooks[choosers_[side]->currentIndex()],
                   firstSingleStep_};
    });
    fillTable();
    QString note =
        tr("A position is a cell for every ghost. To expand it is to list all that one step leads to. It "
           "took g steps to reach, h is the estimate of those left, and the least f = g + h goes first.");
    if (const auto trace = traces_.value(methodCount - 1); trace && trace->pairPositions > 0)
        note += ' ' +
                tr("The estimate by pairs first searches %L1 positions of pairs.").arg(trace->pairPositions);
    if (ghostCount < house->ghostCount())
        note.prepend(tr("These searches cannot take all %L1 ghosts, so they run on a and b alone.\n\n")
                         .arg(house->ghostCount()));
    note_->setText(note);

    SearchScene::Sides pair;
    for (const int side : {0, 1})
        pair[side] = {choosers_[side]->currentText(),
                      isStepping ? singleSteps_.value(side) : traces_.value(choosers_[side]->currentIndex())};
    if (const std::array both{pair[0].trace, pair[1].trace}; !watched_ || *watched_ != both)
        watched_ = std::make_shared<const std::remove_const_t<decltype(both)>>(both);
    const auto scene =
        std::make_shared<const SearchScene>(Cast{house, nullptr, firstGhosts(ghostCount)}, pair);
    const auto ramp = [](const QString& text, double shareFromGoal) {
        return Legend::ramp(text, [=](const Theme& theme, double level) {
            return SearchScene::tintOf(theme, level, shareFromGoal);
        });
    };
    Exhibit shown{verdict(),
                  scene,
                  {{tr("Positions with a ghost here:")},
                   ramp(tr("few to many expanded"), 0),
                   {tr("waiting in the frontier"),
                    [](QPainter& painter, const QRectF& area, const Theme& theme) {
                        SearchScene::paintFrontier(painter, area.adjusted(-3, -3, 3, 3), theme, 1);
                    }}},
                  watched_,
                  scene->steps()};
    if (isStepping)
        shown.firstStep = 0;
    if (std::ranges::count(choosers_, static_cast<int>(ghosts::Textbook::BothEnds),
                           &QComboBox::currentIndex) > 0)
        shown.legend.push_back(ramp(tr("from the goal"), 1));
    for (const SearchScene::Side& side : pair)
        if (side.trace && (side.trace->limit || isProved(side.trace->status)))
            shown.marks.push_back({static_cast<int>(side.trace->frames.size()) - 1});
    return shown;
}

} // namespace triptych::ui
