#include "ui/ghosts/draw/plan_page.h"

#include "core/ghosts/comparison.h"
#include "core/ghosts/statistics.h"
#include "ui/ghosts/house_texts.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QToolButton>

namespace triptych::ui {

class PlanPage::FaultList : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void present(const std::shared_ptr<const HouseSurvey>& survey) {
        if (survey == survey_)
            return;
        beginResetModel();
        survey_ = survey;
        endResetModel();
    }

    const ghosts::Fault& at(const QModelIndex& row) const { return survey_->faults[row.row()]; }

    int rowCount(const QModelIndex& parent) const override {
        return survey_ && !parent.isValid() ? static_cast<int>(survey_->faults.size()) : 0;
    }

    QVariant data(const QModelIndex& row, int role) const override {
        return role == Qt::DisplayRole || role == Qt::ToolTipRole ? QString::fromStdString(at(row).sentence)
                                                                  : QVariant();
    }

private:
    std::shared_ptr<const HouseSurvey> survey_;
};

PlanPage::PlanPage(HouseDocument& document, QAction* showPlan, QAction* leastSum)
    : document_(document), invitation_(new QWidget), details_(new QWidget), summary_(makeLabel()),
      faults_(new FaultList(this)), view_(new QListView) {
    buildInvitation();
    buildFaultList();
    buildDetails(showPlan, leastSum);
    QVBoxLayout* column = makePageLayout(this);
    column->addWidget(invitation_);
    column->addWidget(details_);
}

void PlanPage::buildInvitation() {
    QAction* open = makeAction(this, "open", tr("Open a Plan…"));
    connect(open, &QAction::triggered, this, &PlanPage::openRequested);
    auto* invitation = new QVBoxLayout(invitation_);
    invitation->setContentsMargins({});
    invitation->addWidget(makeLabel(tr("Check somebody else's plan"), LabelRole::Heading));
    invitation->addWidget(makeLabel(
        tr("Open, paste or drop a plan for this house or map to play it, list its collisions and "
           "compare it with the optimum. It can be PlanViz's JSON, a YAML schedule, or lines like:"),
        LabelRole::Muted));
    QLabel* sample = makeLabel("0:(1,4),(1,0),\nAgent 0: (4,1)->(4,2)");
    sample->setFont(monospaceFont());
    invitation->addWidget(sample);
    invitation->addWidget(makeButton(open), 0, Qt::AlignLeft);
    invitation->addStretch();
}

void PlanPage::buildFaultList() {
    view_->setAccessibleName(tr("Faults"));
    view_->setModel(faults_);
    view_->setUniformItemSizes(true);
    view_->setLayoutMode(QListView::Batched);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    view_->setMinimumHeight(90);
    const auto choose = [this](const QModelIndex& row) {
        if (row.isValid() && faults_->at(row).kind != ghosts::Fault::Kind::WrongShape)
            emit faultChosen(faults_->at(row).step, faults_->at(row).cell);
    };
    connect(view_, &QListView::clicked, this, choose);
    connect(view_, &QListView::activated, this, choose);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [choose](const QItemSelection& rows) { choose(rows.indexes().value(0)); });
}

void PlanPage::buildDetails(QAction* showPlan, QAction* leastSum) {
    QAction* remove = makeAction(this, "delete", tr("Remove the Opened Plan"));
    connect(remove, &QAction::triggered, this, [this] {
        document_.edit(tr("Remove Plan"),
                       document_.onCurrent([](ghosts::SavedHouse& saved) { saved.plan.reset(); }));
    });
    auto* controls = new QHBoxLayout;
    controls->addWidget(makeCheckBox(showPlan), 1);
    controls->addWidget(makeToolButton(remove));
    auto* details = new QVBoxLayout(details_);
    details->setContentsMargins({});
    details->addLayout(controls);
    details->addWidget(makeCheckBox(leastSum));
    details->addWidget(summary_);
    details->addWidget(view_, 1);
    details->addStretch();
}

void PlanPage::present(const std::shared_ptr<const HouseSurvey>& survey, const Known& known) {
    const bool hasPlan = document_.currentPuzzle().plan != nullptr;
    invitation_->setVisible(!hasPlan);
    details_->setVisible(hasPlan);
    faults_->present(survey);
    view_->setVisible(survey && !survey->faults.empty());
    if (hasPlan)
        summary_->setText(survey ? summaryOf(*survey, known) : tr("Checking…"));
}

QString PlanPage::summaryOf(const HouseSurvey& survey, const Known& known) const {
    const ghosts::Plan& plan = *document_.currentPuzzle().plan;
    const int steps = ghosts::stepsUntilStill(plan);
    if (survey.faults.empty() && !document_.currentPuzzle().awaitedMap.empty())
        return tr("The plan takes %1. Open the map to check it against the walls.")
            .arg(HouseTexts::steps(steps));
    if (survey.faults.empty()) {
        const ghosts::Comparison comparison = ghosts::compare(
            {.plan = plan, .headings = std::vector<std::string>(document_.currentPuzzle().planTurns ? 1 : 0)},
            known.alone ? *known.alone : GhostDistances(), {known.shortest.get(), known.cheapest.get()});
        return QString::fromStdString(ghosts::writeComparison(comparison)).simplified();
    }
    const std::size_t count = survey.faults.size();
    const QString faults = count == 1 ? tr("1 fault")
                           : count < ghosts::maxFaults
                               ? tr("%L1 faults").arg(count)
                               : tr("at least %L1 faults, where the check ends").arg(count);
    QString summary = tr("The plan takes %1 and has %2.").arg(HouseTexts::steps(steps), faults);
    if (!known.shortest || known.shortest->status != Status::Optimal || document_.currentPuzzle().planTurns)
        return summary;
    return tr("%1 The shortest legal plan takes %2.").arg(summary).arg(known.shortest->plan.steps());
}

} // namespace triptych::ui
