#include "ui/shell/pictures/preview.h"

#include "ui/shell/pictures/encoders.h"

#include <QElapsedTimer>
#include <QPainter>

namespace triptych::ui {
namespace {

constexpr int pageGap = 12;

void paintChequers(QPainter& painter, const QRect& area) {
    QImage tile(2, 2, QImage::Format_RGB32);
    tile.fill(Qt::white);
    tile.setPixel(0, 0, 0xFFDDDDDD);
    tile.setPixel(1, 1, 0xFFDDDDDD);
    painter.fillRect(area, QBrush(tile.scaled(16, 16)));
}

} // namespace

PicturePreview::PicturePreview() {
    setAccessibleName(tr("Preview"));
    setMinimumSize(420, 320);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    nextFrame_.setSingleShot(true);
    connect(&nextFrame_, &QTimer::timeout, this, [this] {
        frame_ = (frame_ + 1) % artwork_.pages;
        render();
    });
}

void PicturePreview::present(Artwork artwork) {
    artwork_ = std::move(artwork);
    frame_ = 0;
    render();
}

void PicturePreview::render() {
    nextFrame_.stop();
    if (!artwork_.paint)
        return;
    const bool plays = artwork_.secondsPerPage > 0;
    const int count = plays ? 1 : artwork_.pages;
    const double ratio = devicePixelRatio();
    const QSize room = QSize((width() - pageGap) / count - pageGap, height() - 2 * pageGap) * ratio;
    QElapsedTimer clock;
    clock.start();
    runner_.start(
        [artwork = artwork_, first = frame_, count, room, ratio](Job& job) {
            std::vector<QImage> pages;
            for (int page = first; page < first + count; ++page) {
                const QImage whole = imageOf(artwork, page, [&](double) { return !job.budget().expired(); });
                pages.push_back(whole.scaled(room.boundedTo(whole.size() * ratio), Qt::KeepAspectRatio,
                                             Qt::SmoothTransformation));
                pages.back().setDevicePixelRatio(ratio);
            }
            return pages;
        },
        [this, plays, clock](std::vector<QImage> pages) {
            pages_ = std::move(pages);
            update();
            const double seconds = frame_ + 1 == artwork_.pages ? 1 : artwork_.secondsPerPage;
            if (plays)
                nextFrame_.start(std::max(0, qRound(1000 * seconds) - static_cast<int>(clock.elapsed())));
        });
}

void PicturePreview::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), mix(theme.window, theme.text, 0.08));
    int left = width() + pageGap;
    for (const QImage& page : pages_)
        left -= page.deviceIndependentSize().toSize().width() + pageGap;
    left /= 2;
    for (const QImage& page : pages_) {
        const QSize size = page.deviceIndependentSize().toSize();
        const QRect frame({left, (height() - size.height()) / 2}, size);
        painter.fillRect(frame.adjusted(-1, -1, 1, 1), mix(theme.border, theme.text, 0.15));
        paintChequers(painter, frame);
        painter.drawImage(frame, page);
        left += size.width() + pageGap;
    }
}

} // namespace triptych::ui
