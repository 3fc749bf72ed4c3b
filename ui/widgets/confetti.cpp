#include "ui/widgets/confetti.h"

#include "core/common/random.h"

#include <QPainter>
#include <QVariantAnimation>
#include <QWidget>

#include <cmath>

namespace triptych::ui {
namespace {

class Confetti : public QWidget {
public:
    explicit Confetti(QWidget& stage) : QWidget(&stage) {
        setObjectName("confetti");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(stage.size());
        flight_.setStartValue(0.0);
        flight_.setEndValue(1.0);
        flight_.setDuration(2400);
        connect(&flight_, &QVariantAnimation::valueChanged, this, [this] { update(); });
        connect(&flight_, &QVariantAnimation::finished, this, &QObject::deleteLater);
        flight_.start();
    }

protected:
    /// Two bursts from the bottom corners, slowed by the air.
    void paintEvent(QPaintEvent*) override {
        const double time = flight_.currentValue().toDouble();
        const double flown = 1 - std::exp(-6 * time);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(std::min(1.0, 4 * (1 - time)));
        Random random(1);
        const auto fraction = [&] { return random.below(1000) / 1000.0; };
        for (int piece = 0; piece < 140; ++piece) {
            const double across = (0.05 + 0.7 * fraction()) * flown;
            const double up = (0.45 + 0.7 * fraction()) * flown - 0.6 * time * time;
            const double spin = (4 + 14 * fraction()) * time;
            painter.resetTransform();
            painter.translate(width() * (piece % 2 == 0 ? across : 1 - across), height() * (1 - up));
            painter.rotate(piece * 37 + spin * 40);
            painter.fillRect(QRectF(-5, -3 * std::cos(spin), 10, 6 * std::cos(spin)).normalized(),
                             QColor::fromHsv(piece * 47 % 360, 170, 250));
        }
    }

private:
    QVariantAnimation flight_;
};

} // namespace

void celebrate(QWidget& stage) {
    (new Confetti(stage))->show();
}

} // namespace triptych::ui
