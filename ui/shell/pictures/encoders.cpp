#include "ui/shell/pictures/encoders.h"

#include "core/common/text.h"
#include "ui/shell/pictures/gif.h"

#include <QBuffer>
#include <QLibraryInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QVersionNumber>

namespace triptych::ui {
namespace {

constexpr int pixelsPerInch = 96;

void paintPage(QPainter& painter, const Artwork& artwork, int page, const KeepGoing& keepGoing) {
    if (artwork.ground.alpha() > 0)
        painter.fillRect(QRect({}, artwork.size), artwork.ground);
    painter.setRenderHint(QPainter::Antialiasing);
    artwork.paint(painter, page, keepGoing);
}

void writeSvg(QBuffer& buffer, const Artwork& artwork, const KeepGoing& keepGoing) {
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(pixelsPerInch);
    svg.setSize(artwork.size);
    svg.setViewBox(QRect({}, artwork.size));
    const bool qtEscapesTitle = QLibraryInfo::version() >= QVersionNumber(6, 5);
    svg.setTitle(qtEscapesTitle ? artwork.title : artwork.title.toHtmlEscaped());
    svg.setDescription("Triptych");
    QPainter painter(&svg);
    paintPage(painter, artwork, 0, keepGoing);
}

void writePdf(QBuffer& buffer, const Artwork& artwork, const KeepGoing& keepGoing) {
    QPdfWriter pdf(&buffer);
    pdf.setResolution(pixelsPerInch);
    pdf.setPageSize(
        QPageSize(QSizeF(artwork.size) / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    pdf.setTitle(artwork.title);
    pdf.setCreator("Triptych");
    QPainter painter(&pdf);
    for (int page = 0; page < artwork.pages; ++page) {
        if (page > 0)
            pdf.newPage();
        paintPage(painter, artwork, page,
                  [&](double done) { return keepGoing((page + done) / artwork.pages); });
    }
}

} // namespace

QImage imageOf(const Artwork& artwork, int page, const KeepGoing& keepGoing) {
    QImage image(artwork.size,
                 artwork.ground.alpha() > 0 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintPage(painter, artwork, page, keepGoing);
    painter.end();
    return image;
}

std::string encode(const Artwork& artwork, PictureFormat format, const KeepGoing& keepGoing) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    switch (format) {
    case PictureFormat::Gif: return encodeGif(artwork, keepGoing);
    case PictureFormat::Svg:
        writeSvg(buffer, artwork, keepGoing);
        // Names and labels come from files, and XML forbids control characters.
        return printable(buffer.data().toStdString());
    case PictureFormat::Pdf: writePdf(buffer, artwork, keepGoing); break;
    case PictureFormat::Png:
        if (const QImage image = imageOf(artwork, 0, keepGoing); keepGoing(1) && !image.save(&buffer, "PNG"))
            throw std::bad_alloc();
    }
    return buffer.data().toStdString();
}

} // namespace triptych::ui
