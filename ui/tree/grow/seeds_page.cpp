#include "ui/tree/grow/seeds_page.h"

#include "core/common/sorting.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QComboBox>
#include <QEvent>
#include <QListWidget>
#include <QToolButton>

namespace triptych::ui {
namespace {

constexpr int seedsOnPage = 24;
constexpr QSize thumbnailSize(92, 78);

} // namespace

SeedsPage::SeedsPage(TreeDocument& document)
    : document_(document), order_(makeComboBox(tr("Sort by"), {tr("By seed"), tr("Tallest first"),
                                                               tr("Widest first"), tr("Most fruit first")})),
      list_(makePictureList(tr("Seeds"))) {
    ignoreWheelUnlessFocused(order_);
    list_->setIconSize(thumbnailSize);
    list_->setGridSize(thumbnailSize + QSize(8, fontMetrics().height() + 12));
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    list_->setMinimumHeight(130);

    QBoxLayout* row = makeRow({{order_, 1}}, 2);
    for (const int pages : {-1, 1}) {
        QAction* turn = pages < 0 ? makeAction(this, "back", tr("Earlier Seeds"))
                                  : makeAction(this, "forward", tr("More Seeds"));
        connect(turn, &QAction::triggered, this, [this, pages] {
            firstSeed_ = pages > 0 ? firstSeed_ + seedsOnPage
                                   : std::max<std::uint64_t>(firstSeed_, seedsOnPage + 1) - seedsOnPage;
            refresh();
        });
        row->addWidget(makeToolButton(turn));
    }
    layOutPage(this, {row, {list_, 1}});

    connect(order_, &QComboBox::currentIndexChanged, this, [this] {
        fillList();
        list_->scrollToTop();
    });
    for (const auto choice : {&QListWidget::clicked, &QListWidget::activated})
        connect(list_, choice, this, [this](const QModelIndex& item) {
            document_.setSeed(item.data(Qt::UserRole).toULongLong());
        });
    connect(&gallery_, &DerivedBase::changed, this, &SeedsPage::refresh);
    connect(&document, &DocumentBase::changed, this, &SeedsPage::refresh);
}

void SeedsPage::showSeason(int season) {
    season_ = season;
    refresh();
}

void SeedsPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

void SeedsPage::refresh() {
    if (!isVisible())
        return;
    const tree::Recipe& recipe = document_.state().recipe;
    const auto ready = gallery_.soFar({recipe.species, firstSeed_, seedsOnPage, season_, thumbnailSize,
                                       devicePixelRatio(), Theme::current().isDark});
    // The old pictures stay meanwhile, so that the list does not flicker under the timeline.
    if (ready && std::exchange(shown_, ready) != ready)
        fillList();
    for (int row = 0; row < list_->count(); ++row)
        list_->item(row)->setSelected(list_->item(row)->data(Qt::UserRole).toULongLong() == recipe.seed);
}

void SeedsPage::fillList() {
    SeedThumbnails sorted = shown_ ? *shown_ : SeedThumbnails();
    const int order = order_->currentIndex();
    const auto measureOf = [order](const SeedThumbnail& each) {
        return std::array{0, each.census.height(), each.census.width(), each.census.fruit}[order];
    };
    sortFew(sorted, [&](const SeedThumbnail& each) { return -measureOf(each); });
    while (list_->count() > std::ssize(sorted))
        delete list_->takeItem(list_->count() - 1);
    for (int row = 0; row < std::ssize(sorted); ++row) {
        const SeedThumbnail& each = sorted[row];
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        item->setIcon(untintedIcon(QPixmap::fromImage(each.picture)));
        item->setText(order == 0
                          ? QString::number(each.seed)
                          : QStringList{tr("%L1 high"), tr("%L1 wide"), tr("%L1 fruit")}[order - 1].arg(
                                measureOf(each)));
        item->setToolTip(tr("Seed %1: %L2 high, %L3 wide, %L4 fruit")
                             .arg(each.seed)
                             .arg(each.census.height())
                             .arg(each.census.width())
                             .arg(each.census.fruit));
        item->setData(Qt::UserRole, QVariant::fromValue<qulonglong>(each.seed));
        item->setSelected(each.seed == document_.state().recipe.seed);
    }
}

} // namespace triptych::ui
