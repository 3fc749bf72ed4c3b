#pragma once

#include "ui/tree/grow/seed_gallery.h"
#include "ui/tree/tree_document.h"

#include <QWidget>

class QComboBox;
class QListWidget;

namespace triptych::ui {

/// Seeds as thumbnails at the current season, to choose by eye. It grows them only while it is on screen.
class SeedsPage : public QWidget {
    Q_OBJECT

public:
    explicit SeedsPage(TreeDocument& document);

    void showSeason(int season);

protected:
    void showEvent(QShowEvent*) override { refresh(); }
    void hideEvent(QHideEvent*) override { gallery_.release(); }
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void fillList();

    TreeDocument& document_;
    QComboBox* order_;
    QListWidget* list_;
    std::uint64_t firstSeed_ = 1;
    int season_ = 0;
    std::shared_ptr<const SeedThumbnails> shown_;
    SeedGallery gallery_;
};

} // namespace triptych::ui
