#include "ui/tiling/draw/gallery.h"

#include "ui/tiling/piece_art.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/result_banner.h"

#include <QAction>
#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QSpinBox>
#include <QToolButton>

#include <set>
#include <utility>

namespace triptych::ui {
namespace {

QSize thumbnailSizeFor(Size board) {
    return QSize(board.width, board.height)
        .scaled(board.width > 2 * board.height ? 136 : 86, 86, Qt::KeepAspectRatio)
        .expandedTo({8, 8});
}

/// The pieces that `faded` has too stand back.
QIcon thumbnailOf(Size board, const Looks& looks, const tiling::Pieces& pieces, const tiling::Pieces& faded) {
    constexpr int sharpness = 2;
    const QRect area({}, sharpness * thumbnailSizeFor(board));
    const double cell = std::min(1.0 * area.width() / board.width, 1.0 * area.height() / board.height);
    const std::set<tiling::Piece> fading(faded.begin(), faded.end());
    return untintedIcon(paintPixmap(area.size(), 1, [&](QPainter& painter) {
        for (const tiling::Piece& piece : pieces) {
            painter.setOpacity(fading.contains(piece) ? 0.15 : 1);
            paintPlainPiece(painter, {area, {}, {cell, cell}}, looks, piece);
        }
    }));
}

} // namespace

Gallery::Gallery(TilingDocument& document)
    : document_(document),
      search_({.work = fill,
               .isFinal = [](const Page& page) { return !page.limit; },
               .keepTheBetter = keepTheFurther([](const Page& page) { return page.tilings.size(); }),
               .bytes =
                   [](const Shelf& shelf, const Page& page) {
                       return 4 * sizeof(Cell) * shelf.puzzle.board.size().area() * page.tilings.size();
                   }}),
      distinct_(new QCheckBox(tr("Distinct tilings only"))), differences_(new QCheckBox(tr("Differences"))),
      number_(makeSpinBox(tr("Go to tiling"), 0, 99'999'999)), pictures_(makePictureList(tr("Tilings"))),
      caption_(makeLabel({}, LabelRole::Muted)), previous_(makeAction(this, "back", tr("Earlier Tilings"))),
      next_(makeAction(this, "forward", tr("Later Tilings"))) {
    search_.setAutomatic(false);
    distinct_->setToolTip(tr("Takes tilings that are turns or mirror images of each other as one"));
    pictures_->setSpacing(2);
    pictures_->setMinimumHeight(100);
    pictures_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    number_->setSpecialValueText(tr("Go to…"));
    number_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    number_->setMaximumWidth(84);
    differences_->setToolTip(tr("Fades the pieces that a tiling shares with the one before"));
    QBoxLayout* pager = makeRow({{caption_, 1}, number_, makeToolButton(previous_), makeToolButton(next_)});
    layOutColumn(this, {makeRow({distinct_, differences_}), {pictures_, 100}, pager, spacer(1)});

    connect(distinct_, &QCheckBox::toggled, this, &Gallery::whichChanged);
    connect(differences_, &QCheckBox::toggled, this, [this] {
        showTilings({});
        present();
    });
    connect(number_, &QSpinBox::valueChanged, this, [this](int number) {
        setQuietly(number_, 0);
        turnTo((number - 1) / tilingsOnAPage);
        soughtRow_ = (number - 1) % tilingsOnAPage;
        present();
    });
    connect(previous_, &QAction::triggered, this, [this] { turnTo(shelf_.page - 1); });
    connect(next_, &QAction::triggered, this, [this] { turnTo(shelf_.page + 1); });
    connect(pictures_, &QListWidget::itemSelectionChanged, this, [this] {
        if (pictures_->selectedItems().empty())
            return;
        const tiling::Pieces chosen = shown_[pictures_->row(pictures_->selectedItems().front())];
        document_.editCurrent(tr("Choose Tiling"), [&](auto& board) { board.precedent = {chosen}; });
    });
}

tiling::Which Gallery::which() const {
    return distinct_->isChecked() && !isHidden() ? tiling::Which::Distinct : tiling::Which::All;
}

/// The order of the tilings is fixed, so a page is found by passing over those before it.
Gallery::Page Gallery::fill(const Shelf& shelf, const Search::Task& task) {
    Page page;
    long long toSkip = static_cast<long long>(shelf.page) * tilingsOnAPage;
    page.limit = listTilings(shelf.puzzle, shelf.which, task.budget, [&](const tiling::Pieces& pieces) {
        if (toSkip-- > 0)
            return true;
        page.hasMore = std::ssize(page.tilings) == tilingsOnAPage;
        if (!page.hasMore) {
            page.tilings.push_back(pieces);
            task.stream([pieces](Page& soFar) { soFar.tilings.push_back(pieces); });
        }
        return !page.hasMore;
    });
    return page;
}

void Gallery::turnTo(int page) {
    shelf_.page = page;
    soughtRow_.reset();
    showTilings({});
    search_.of(shelf_);
    search_.start();
    present();
}

void Gallery::present() {
    setVisible(!document_.puzzle().set.isTheSeven());
    if (isHidden())
        return release();
    if (Shelf wanted{document_.puzzle(), which(), shelf_.page}; wanted != shelf_) {
        shelf_ = {std::move(wanted.puzzle), wanted.which};
        showTilings({});
    }
    const auto whole = search_.of(shelf_);
    const auto page = search_.isBusy() ? search_.progress() : whole;
    showTilings(page ? *page : Page());
    // Choosing edits the document, which must not happen while it is being shown.
    if (soughtRow_ && *soughtRow_ < pictures_->count())
        QTimer::singleShot(0, this, [this, row = *std::exchange(soughtRow_, std::nullopt)] {
            pictures_->setCurrentRow(row);
        });
    pictures_->setVisible(page || search_.isBusy());
    differences_->setVisible(pictures_->isVisibleTo(this));
    previous_->setEnabled(shelf_.page > 0);
    next_->setEnabled(page && page->hasMore);
    const int first = shelf_.page * tilingsOnAPage;
    const QString range = tr("Tilings %L1 to %L2").arg(first + 1).arg(first + pictures_->count());
    caption_->setText(search_.isBusy() ? tr("Looking for tilings…")
                      : !page          ? tr("Count Tilings shows them.")
                      : page->limit    ? tr("%1: there may be more.").arg(nameOf(*page->limit))
                      : shown_.empty()
                          ? (shelf_.page > 0 ? tr("There are not so many.") : tr("There is no tiling."))
                          : range);
}

void Gallery::showTilings(const Page& page) {
    const QSignalBlocker quiet(pictures_);
    if (page.tilings.size() < shown_.size()) {
        shown_.clear();
        pictures_->clear();
    }
    const Size size = shelf_.puzzle.board.size();
    pictures_->setIconSize(thumbnailSizeFor(size));
    while (shown_.size() < page.tilings.size()) {
        const tiling::Pieces before =
            differences_->isChecked() && !shown_.empty() ? shown_.back() : tiling::Pieces();
        const tiling::Pieces& pieces = shown_.emplace_back(page.tilings[shown_.size()]);
        auto* item = new QListWidgetItem(pictures_);
        item->setIcon(thumbnailOf(size, Looks(shelf_.puzzle.set), pieces, before));
        item->setSizeHint(pictures_->iconSize() + QSize(8, 8));
        item->setToolTip(tr("Tiling %L1").arg(shelf_.page * tilingsOnAPage + pictures_->count()));
        item->setData(Qt::AccessibleTextRole, item->toolTip());
    }
}

} // namespace triptych::ui
