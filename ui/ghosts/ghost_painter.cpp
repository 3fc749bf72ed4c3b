#include "ui/ghosts/ghost_painter.h"

#include "core/ghosts/house.h"

#include <QPainter>
#include <QPainterPath>

namespace triptych::ui {
namespace {

constexpr QRgb ghostInk = 0x1E1A33;
constexpr double roomForEyesAndName = 24;
constexpr double roomForLetter = 11;
/// Long names mostly differ at their ends.
constexpr int longestName = 4;

/// In a cell of side 1 around the origin: a dome, and a hem of three scallops.
QPainterPath ghostOutline() {
    constexpr double half = 0.34;
    constexpr double hem = 0.33;
    constexpr double scallop = 2 * half / 3;
    QPainterPath path({half, hem});
    path.arcTo(-half, -0.41, 2 * half, 2 * half, 0, 180);
    path.lineTo(-half, hem);
    for (int index = 0; index < 3; ++index)
        path.quadTo(-half + (index + 0.5) * scallop, hem + 0.17, -half + (index + 1) * scallop, hem);
    path.closeSubpath();
    return path;
}

} // namespace

QString nameOfGhost(int ghost, const ghosts::PlanTerms* terms) {
    return QString::fromStdString(terms ? terms->labelOf(ghost) : ghosts::ghostName(ghost));
}

QString namesOfGhosts(const std::vector<int>& group) {
    return QString::fromStdString(ghosts::ghostNames(group));
}

GhostPainter::GhostPainter(QPainter& painter, const HouseInks& inks, double side, int ghostCount,
                           const ghosts::PlanTerms* terms)
    : painter_(painter), inks_(inks), terms_(terms), side_(side),
      isCrowd_(ghostCount > ghosts::letteredGhosts),
      showsNames_(side >= (isCrowd_ ? roomForEyesAndName : roomForLetter)),
      showsEyes_(side >= roomForEyesAndName || !showsNames_) {
    font_.setBold(true);
}

template <typename Shape>
void GhostPainter::place(Stamps& stamps, int ghost, QPointF centre, Shape shape) {
    const auto scaled = [&](QPainter& target) {
        target.scale(side_, side_);
        shape(target);
    };
    if (isCrowd_)
        stamps[ghost % HouseInks::ghostColours].print(painter_, centre,
                                                      {-side_ / 2, -side_ / 2, side_, side_}, scaled);
    else
        Stamp::trace(painter_, centre, scaled);
}

void GhostPainter::drawGhost(int ghost, QPointF centre, QPointF gaze) {
    place(ghostStamps_, ghost, centre,
          [&](QPainter& target) { shapeGhost(target, ghost, isCrowd_ ? QPointF() : gaze); });
    if (showsNames_)
        write(nameOfGhost(ghost, terms_).right(longestName),
              centre + QPointF(0, (showsEyes_ ? 0.15 : -0.03) * side_), showsEyes_ ? 0.36 : 0.62, ghostInk);
}

void GhostPainter::drawGoal(int ghost, QPointF centre) {
    place(goalStamps_, ghost, centre, [&](QPainter& target) { shapeGoal(target, ghost); });
    if (showsNames_)
        write(nameOfGhost(ghost, terms_).right(longestName).toUpper(), centre, showsEyes_ ? 0.44 : 0.62,
              inks_.lineOf(ghost));
}

void GhostPainter::drawReasonRing(QPainter& painter, const Theme& theme, QPointF centre, double radius) {
    QPen pen(theme.isDark ? theme.warning : theme.warning.lighter(150), std::max(1.5, radius / 12));
    pen.setDashPattern({1.5, 2});
    pen.setCapStyle(Qt::RoundCap);
    painter.setPen(pen);
    painter.setBrush(withAlpha(pen.color(), 0.14));
    painter.drawEllipse(centre, radius, radius);
}

void GhostPainter::drawFaultMark(QPainter& painter, const Theme& theme, double radius) {
    const double arm = std::max(2.0, radius * 0.13);
    const QPointF badge = QPointF(radius, -radius) * 0.72;
    painter.setPen(QPen(theme.danger, 3));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(), radius, radius);
    painter.setBrush(theme.danger);
    painter.drawEllipse(badge, 2 * arm, 2 * arm);
    painter.setPen(QPen(theme.surface, arm * 0.6, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF stroke : {QPointF(arm, arm), QPointF(arm, -arm)})
        painter.drawLine(badge - stroke, badge + stroke);
}

void GhostPainter::shapeGhost(QPainter& painter, int ghost, QPointF gaze) const {
    static const QPolygonF outline =
        QTransform::fromScale(0.01, 0.01).map(ghostOutline().toFillPolygon(QTransform::fromScale(100, 100)));
    const QColor fill = HouseInks::fillOf(ghost);
    painter.setPen(QPen(fill.darker(inks_.isDark ? 260 : 180), std::max(0.03, 0.6 / side_), Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(fill);
    painter.drawPolygon(outline);
    if (!showsEyes_)
        return;
    painter.setPen(Qt::NoPen);
    for (const double across : {-0.135, 0.135}) {
        const QPointF eye = QPointF(across, -0.14) + gaze * 0.025;
        painter.setBrush(Qt::white);
        painter.drawEllipse(eye, 0.095, 0.11);
        painter.setBrush(QColor(ghostInk));
        painter.drawEllipse(eye + gaze * 0.04, 0.05, 0.058);
    }
}

void GhostPainter::shapeGoal(QPainter& painter, int ghost) const {
    // In a distant crowd the goals step back, or they would outshine the ghosts.
    painter.setPen(QPen(withAlpha(inks_.lineOf(ghost), showsNames_ ? 1 : 0.6), std::max(0.05, 1 / side_)));
    painter.setBrush(mix(inks_.floor, HouseInks::fillOf(ghost), 0.16));
    painter.drawRoundedRect(QRectF(-0.42, -0.42, 0.84, 0.84), 0.17, 0.17);
}

void GhostPainter::write(const QString& name, QPointF centre, double height, const QColor& colour) {
    const double narrowed = 0.9 / static_cast<double>(name.size());
    if (const int size = qRound(side_ * std::min(height, narrowed)); size != font_.pixelSize())
        font_.setPixelSize(size);
    painter_.setFont(font_);
    painter_.setPen(colour);
    const QFontMetricsF metrics(font_);
    painter_.drawText(centre + QPointF(-metrics.horizontalAdvance(name) / 2, font_.pixelSize() * 0.35), name);
}

} // namespace triptych::ui
