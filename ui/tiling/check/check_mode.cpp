#include "ui/tiling/check/check_mode.h"

#include "core/tiling/writing.h"
#include "ui/tiling/board_layers.h"
#include "ui/tiling/board_scene.h"
#include "ui/tiling/distribution_chart.h"
#include "ui/tiling/score_box.h"
#include "ui/tiling/tiling_texts.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/grid_canvas.h"

#include <QAction>
#include <QTabWidget>

namespace triptych::ui {
namespace {

bool hasAnswer(const SharedBoard& board) {
    return board->answer.has_value();
}

Panel panelOf(const QString& title, const tiling::SavedBoard& board, const tiling::Pieces& pieces,
              Layers over) {
    const Size size = board.puzzle.board.size();
    const auto steps = static_cast<int>(pieces.size());
    Layers layers = groundLayers(board);
    layers.push_back(piecesLayer(size, Looks(board.puzzle.set), {}, pieces));
    std::ranges::move(over, std::back_inserter(layers));
    return {std::make_shared<const BoardScene>(size, steps, std::move(layers)), steps, title};
}

/// The letters that made no piece.
std::map<Cell, std::string> strayLetters(const tiling::Answer& answer, const tiling::Inspection& inspection) {
    std::map<Cell, std::string> letters;
    for (const Cell cell : inspection.board.without(inspection.pieces).freeCells())
        if (cell.y < std::ssize(answer.rows) && cell.x < std::ssize(answer.rows[cell.y]) &&
            QChar(answer.rows[cell.y][cell.x]).isLetter())
            letters[cell] = answer.rows[cell.y][cell.x];
    return letters;
}

QString headlineOf(const tiling::Marking& marking) {
    const std::size_t faults = marking.inspection.faults.size();
    if (faults > 0)
        return CheckMode::countOfFaults(faults);
    if (marking.inspection.claimsNoTiling)
        return marking.mark() == Mark::Wrong ? tr("It can be done") : tr("No tiling");
    if (marking.mark() == Mark::Unknown)
        return tr("Not checked to the end");
    return marking.puzzle.isBalanced() ? TilingTexts::evenness(marking.counts(), marking.puzzle.set)
                                       : tr("All pieces fit");
}

} // namespace

BoardCheckMode::BoardCheckMode(TabFrame& tab, TilingDocument& document, Tiler& tiler)
    : CheckMode(tab, "tiling/check", tr("Piece")), document_(document), tiler_(tiler),
      inspections_({.work =
                        [](const Answered& answered, const auto& task) {
                            return inspect(answered.board->puzzle,
                                           answered.board->answer.value_or(tiling::Answer()), task.budget);
                        },
                    .isReady = [](const Answered& answered) { return answered.board->answer.has_value(); },
                    .isFinal = [](const tiling::Inspection& found) { return !found.limit; },
                    .bytes =
                        [](const Answered&, const tiling::Inspection& found) {
                            return 4 * sizeof(Cell) * found.board.size().area();
                        }}),
      chart_(new DistributionChart), listPage_(new QWidget), boards_(new FindingList(tr("Marks"))),
      score_(new ScoreBox(document)) {
    inspections_.track(document, [](const SharedBoard& board) { return Answered{board}; });
    answerPage().addWidget(chart_, 100);
    answerPage().addStretch(1);
    boards_->yieldHeight();
    layOutPage(listPage_, {{boards_, 1}, score_});
    addPage(listPage_, tr("All Boards"));
    watch({&tiler, &inspections_});
    marksDue_.setSingleShot(true);
    connect(&marksDue_, &QTimer::timeout, this, &BoardCheckMode::showAllMarks);
    connect(boards_, &FindingList::findingChosen, &document, &TilingDocument::setCurrentIndex);
}

bool BoardCheckMode::isOffered() const {
    return std::ranges::any_of(document_.state().boards, hasAnswer);
}

void BoardCheckMode::enter() {
    pages().setCurrentIndex(0);
    tiler_.startAll();
    inspections_.startAll();
}

std::optional<int> BoardCheckMode::nextWrongBoard() const {
    const auto next = std::ranges::lower_bound(wrongBoards_, document_.currentIndex());
    if (next == wrongBoards_.end())
        return wrongBoards_.empty() ? std::nullopt : std::optional(wrongBoards_.front());
    return *next == document_.currentIndex() || *next >= document_.count() ? std::nullopt
                                                                           : std::optional(*next);
}

void BoardCheckMode::run() {
    if (const auto board = nextWrongBoard())
        return document_.setCurrentIndex(*board);
    CheckMode::run();
}

void BoardCheckMode::closeAnswer() {
    const int current = document_.currentIndex();
    document_.edit(tr("Close Answer"), [](BoardList& list) {
        for (SharedBoard& shared : list.boards)
            if (tiling::SavedBoard board = *shared; std::exchange(board.answer, std::nullopt))
                shared = std::move(board);
    });
    document_.setCurrentIndex(current);
}

void BoardCheckMode::showFault(int index) {
    timeline().jumpTo(timeline().length());
    if (const auto marking = markingOf(document_.currentIndex());
        marking && !marking->faults()[index].cells.empty())
        canvas().reveal(marking->faults()[index].cells.front());
}

std::optional<tiling::Marking> BoardCheckMode::markingOf(int index) const {
    const auto inspection = inspections_.value(index);
    if (!inspection)
        return std::nullopt;
    return tiling::Marking{document_.board(index).puzzle, *inspection, tiler_.value(index)};
}

void BoardCheckMode::refresh() {
    const auto marking = markingOf(document_.currentIndex());
    std::vector<FindingList::Finding> faults;
    for (const tiling::Reason& fault : marking ? marking->faults() : std::vector<tiling::Reason>())
        faults.push_back({QString::fromStdString(fault.text)});
    presentFaults(std::move(faults));
    showBoards(marking);
    showVerdict(marking);
    stopAction()->setEnabled(isBusy());

    const tiling::PieceSet& set = document_.puzzle().set;
    const bool hasChart =
        marking && marking->mark() != Mark::Wrong && !marking->inspection.claimsNoTiling && set.isTheSeven();
    chart_->setVisible(hasChart);
    if (hasChart && marking->best && hasSolution(marking->best->status))
        chart_->present({.counts = marking->counts(), .set = set, .ours = marking->best->counts()}, {});
    else if (hasChart)
        chart_->present({marking->counts(), set}, {});
    pages().setTabText(1, document_.count() > 1 ? tr("All Boards") : tr("Score"));
    if (!marksDue_.isActive())
        marksDue_.start(std::min(document_.count() / 10, 1000));
}

void BoardCheckMode::showBoards(const std::optional<tiling::Marking>& marking) {
    const tiling::SavedBoard& board = document_.board();
    const auto best = tiler_.value();
    std::optional<Panel> ours;
    if (best)
        ours =
            panelOf(best->status == Status::Impossible ? tr("Ours: none") : tr("Ours"), board,
                    withoutPacking(*best).pieces, troubleLayers(board.puzzle.board, withoutPacking(*best)));
    if (!marking || !board.answer)
        return presentScenes(panelOf(tr("Theirs"), board, {}, {}), ours);

    const tiling::Inspection& found = marking->inspection;
    const Size size = found.board.size();
    tiling::Cells blamed;
    for (const tiling::Reason& fault : found.faults)
        blamed.insert(blamed.end(), fault.cells.begin(), fault.cells.end());
    Layers marks{blameLayer(size, blamed), lettersLayer(strayLetters(*board.answer, found))};
    if (const auto chosen = chosenFault(); chosen && *chosen < std::ssize(found.faults))
        marks.push_back(blameLayer(size, found.faults[*chosen].cells, &Theme::accent));
    presentScenes(panelOf(tr("Theirs"), {{found.board, board.puzzle.set}}, found.pieces, std::move(marks)),
                  ours);
    timeline().setPace(std::max(8.0, timeline().length() / 10.0));
}

void BoardCheckMode::showVerdict(const std::optional<tiling::Marking>& marking) {
    if (!document_.board().answer)
        return banner().setVerdict({Tone::Neutral, tr("Nothing to check"), tr("No answer"),
                                    tr("Paste or open a grid of letters for this board.")});
    if (inspections_.isDue() || (marking && marking->needsBest() && tiler_.isDue()))
        return banner().setVerdict(
            {Tone::Working, tr("Checking…"), marking ? headlineOf(*marking) : "…", {}});
    if (!marking)
        return banner().setVerdict(verdictOf(Mark::Unknown, tr("Not checked to the end"), {}));
    const QString reason = QString::fromStdString(marking->reason());
    const auto wrong = nextWrongBoard();
    if (!wrong)
        return banner().setVerdict(verdictOf(marking->mark(), headlineOf(*marking), reason));
    runAction()->setText(tr("Next Fault"));
    const auto answers = std::ranges::count_if(document_.state().boards, hasAnswer);
    banner().setVerdict(
        verdictOf(Mark::Wrong, tr("%L1 of %L2 wrong").arg(wrongBoards_.size()).arg(answers),
                  tr("Board %L1 is wrong, but not this one.").arg(*wrong + 1) + ' ' + reason));
}

void BoardCheckMode::showAllMarks() {
    std::vector<FindingList::Finding> rows;
    std::vector<tiling::Marking> markings;
    std::vector<int> wrong;
    for (int index = 0; index < document_.count(); ++index) {
        const auto marking = markingOf(index);
        const QString board = tr("Board %L1").arg(index + 1);
        if (!marking) {
            rows.push_back({QString("%1: %2").arg(board, document_.board(index).answer ? tr("checking…")
                                                                                       : tr("no answer")),
                            Tone::Neutral});
            continue;
        }
        const QString mark = QString::fromStdString(std::string(nameOf(marking->mark())));
        rows.push_back(
            {QString("%1: %2. %3").arg(board, mark, headlineOf(*marking)), toneOf(marking->mark())});
        markings.push_back(*marking);
        if (marking->mark() == Mark::Wrong)
            wrong.push_back(index);
    }
    if (std::exchange(wrongBoards_, wrong) != wrong)
        update();
    boards_->present(std::move(rows));
    boards_->choose(document_.currentIndex());
    score_->present(meanFewestOf(markings));
}

std::vector<TextExport> BoardCheckMode::textExports() const {
    std::vector<std::pair<int, tiling::Marking>> numbered;
    for (int index = 0; index < document_.count(); ++index)
        if (auto marking = markingOf(index))
            numbered.emplace_back(index + 1, std::move(*marking));
    const auto writeMarks = [numbered, codeBytes = document_.state().codeBytes] {
        std::string text;
        std::vector<tiling::Marking> markings;
        for (const auto& [number, marking] : numbered) {
            text.append(text.empty() ? "" : "\n").append(writeMarking(marking, number));
            markings.push_back(marking);
        }
        return text + writeSummary(markings, codeBytes);
    };
    const auto current = markingOf(document_.currentIndex());
    const auto writeOutlined = [current](const QString&, const Budget&) {
        return current ? writeOutlinedGrid({current->inspection.board, current->puzzle.set},
                                           current->inspection.pieces)
                       : std::string();
    };
    return {marksExport(writeMarks, !isBusy()),
            {.title = tr("Their Tiling with Outlines"),
             .files = {{".txt", writeOutlined}},
             .obstacle = current ? QString() : tr("This board has no answer."),
             .nameEnding = "-outlines"}};
}

} // namespace triptych::ui
