#include "ui/tree/check/check_mode.h"

#include "ui/tree/check/picture_scene.h"
#include "ui/tree/species_chooser.h"
#include "ui/tree/specimen.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grid_canvas.h"
#include "ui/widgets/seed_editor.h"

#include <QAction>
#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>

#include <utility>

namespace triptych::ui {
namespace {

/// One cell is ringed: the first fault, or else where the picture leaves the seed's tree.
MarkedPicture markedBy(const tree::Picture& picture, const tree::Marking& marking) {
    return marking.faults.empty()
               ? MarkedPicture{.picture = &picture, .firstDifference = marking.firstDifference}
               : MarkedPicture{.picture = &picture, .faults = marking.faults, .chosenFault = 0};
}

} // namespace

TreeCheckMode::TreeCheckMode(TabFrame& tab, TreeDocument& document)
    : CheckMode(tab, "tree/check", tr("Picture")), document_(document),
      markings_({.work =
                     [](const Question& question, const auto& task) {
                         return markPictures(*question.first, question.second, tree::Seeded::Yes,
                                             task.budget);
                     },
                 .isTimed = false,
                 .bytes =
                     [](const Question& question, const Markings&) {
                         std::size_t bytes = 0;
                         for (const tree::Picture& picture : *question.first)
                             bytes += std::size_t{4} * picture.season() * picture.rows().size();
                         return bytes;
                     }}),
      seed_(new SeedEditor), species_(new SpeciesChooser) {
    auto* form = new QFormLayout;
    form->addRow(tr("Species"), species_);
    form->addRow(tr("Seed"), seed_);
    answerPage().addLayout(form);
    answerPage().addWidget(makeLabel(tr("A program with its own random numbers grows another tree, so "
                                        "plausible is the most that can be said of it."),
                                     LabelRole::Muted));
    answerPage().addStretch(1);
    watch(markings_);
    connect(seed_, &SeedEditor::seedTyped, &document, &TreeDocument::setSeed);
    connect(species_, &SpeciesChooser::speciesChosen, &document, &TreeDocument::setSpecies);
    connect(&timeline(), &Timeline::stepChanged, this, &TreeCheckMode::showVerdict);
}

void TreeCheckMode::leave() {
    markings_.release();
    shown_.reset();
    CheckMode::leave();
}

void TreeCheckMode::closeAnswer() {
    document_.edit(tr("Close Answer"), [](tree::SavedTree& saved) { saved.pictures = {}; });
}

void TreeCheckMode::showFault(int index) {
    const auto [picture, fault] = places_[index];
    timeline().jumpTo(picture + 1);
    if (const std::vector<Cell>& cells = (*shown_)[picture].faults[fault].cells; !cells.empty())
        canvas().reveal(flipped(cells.front()));
}

void TreeCheckMode::refresh() {
    const tree::SavedTree& saved = document_.state();
    const auto before = std::exchange(shown_, markings_.of({saved.pictures, saved.recipe}));
    seed_->setSeed(saved.recipe.seed);
    species_->present(saved.recipe.species);
    stopAction()->setEnabled(markings_.isBusy());
    listFaults();
    showPictures();
    if (before != shown_ && !places_.empty())
        timeline().jumpTo(places_.front().picture + 1);
    showVerdict();
}

void TreeCheckMode::listFaults() {
    places_.clear();
    std::vector<FindingList::Finding> rows;
    for (int picture = 0; shown_ && picture < std::ssize(*shown_); ++picture) {
        const tree::Marking& marking = (*shown_)[picture];
        for (int fault = 0; fault < std::ssize(marking.faults); ++fault) {
            places_.push_back({picture, fault});
            rows.push_back({rows.size() >= FindingList::mostShown
                                ? QString()
                                : tr("Season %1: %2")
                                      .arg(marking.season)
                                      .arg(QString::fromStdString(marking.faults[fault].text))});
        }
    }
    presentFaults(std::move(rows));
}

void TreeCheckMode::showPictures() {
    const tree::SavedTree& saved = document_.state();
    std::vector<MarkedPicture> theirs;
    std::vector<MarkedPicture> ours;
    for (const tree::Picture& picture : *saved.pictures) {
        const tree::Marking* marking = shown_ ? &(*shown_)[theirs.size()] : nullptr;
        theirs.push_back(marking ? markedBy(picture, *marking) : MarkedPicture{&picture});
        if (marking && marking->ours)
            ours.push_back({.picture = &*marking->ours, .firstDifference = theirs.back().firstDifference});
    }
    if (const auto chosen = chosenFault())
        theirs[places_[*chosen].picture].chosenFault = places_[*chosen].fault;
    const auto panelOf =
        [owner = std::make_shared<std::pair<tree::SharedPictures, std::shared_ptr<const Markings>>>(
             saved.pictures, shown_)](const std::vector<MarkedPicture>& pictures, const QString& title) {
            const auto scene = std::make_shared<const PictureScene>(pictures, owner);
            return Panel{scene, static_cast<int>(pictures.size()), title,
                         [scene](int step) { return scene->caption(step); }};
        };
    presentScenes(panelOf(theirs, tr("Theirs")),
                  ours.size() == theirs.size()
                      ? std::optional(panelOf(ours, tr("Ours, from seed %1").arg(saved.recipe.seed)))
                      : std::nullopt);
    timeline().setPace(std::max(1.0, timeline().length() / 10.0));
    setLegend({Legend::swatch(tr("a fault"), &Theme::danger),
               Legend::swatch(tr("grown from one"),
                              [](const Theme& theme) { return withAlpha(theme.warning, 0.3); }),
               Legend::swatch(tr("the first difference"), &Theme::accent)});
}

/// The badge and the headline are about all the pictures, and the detail about the one in view.
void TreeCheckMode::showVerdict() {
    if (!shown_)
        return banner().setVerdict(
            {markings_.isBusy() ? Tone::Working : Tone::Neutral, tr("Checking…"), "…", {}});
    const auto all = [this](Mark mark) {
        return std::ranges::count(*shown_, mark, &tree::Marking::mark) == std::ssize(*shown_);
    };
    const tree::Marking& inView =
        (*shown_)[std::clamp<std::ptrdiff_t>(timeline().step() - 1, 0, std::ssize(*shown_) - 1)];
    const QString detail =
        tr("Season %1: %2").arg(inView.season).arg(QString::fromStdString(inView.reason()));
    if (!places_.empty())
        return banner().setVerdict(verdictOf(Mark::Wrong, countOfFaults(places_.size()), detail));
    banner().setVerdict(all(Mark::Best)
                            ? Verdict{Tone::Proved, tr("Their answer is exact"), tr("The same tree"), detail}
                            : verdictOf(Mark::Plausible, tr("No fault found"), detail));
}

std::vector<TextExport> TreeCheckMode::textExports() const {
    const auto write = [markings = shown_] {
        std::string text;
        for (const tree::Marking& marking : *markings)
            text += writeMarking(marking);
        return text;
    };
    return {marksExport(write, shown_ != nullptr)};
}

} // namespace triptych::ui
