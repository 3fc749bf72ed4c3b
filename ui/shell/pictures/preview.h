#pragma once

#include "ui/frame/job_runner.h"
#include "ui/shell/pictures/artwork.h"

#include <QImage>
#include <QWidget>

namespace triptych::ui {

/// Shows an artwork as its file will look, painted on a worker. An animation plays; other pages lie side by
/// side.
class PicturePreview : public QWidget {
    Q_OBJECT

public:
    PicturePreview();

    void present(Artwork artwork);
    /// Empty until the first picture is ready.
    const std::vector<QImage>& pages() const { return pages_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { render(); }

private:
    void render();

    Artwork artwork_;
    int frame_ = 0;
    std::vector<QImage> pages_;
    QTimer nextFrame_;
    JobRunner runner_;
};

} // namespace triptych::ui
