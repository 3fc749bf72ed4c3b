#include "ui/tiling/why/case_tree.h"

#include "core/tiling/text/why_report.h"
#include "ui/tiling/board_layers.h"
#include "ui/tiling/piece_art.h"
#include "ui/widgets/overview_chart.h"
#include "ui/widgets/tags.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <span>
#include <utility>

namespace triptych::ui {
namespace {

using Case = tiling::ProofByCases::Case;

void paintOutcome(QPainter& painter, const Viewport& view, Size board, const Case& shown) {
    if (shown.isDeadEnd())
        paintLayers({blameLayer(board, shown.region.empty() ? tiling::Cells{shown.cell} : shown.region)},
                    painter, view, 0);
    else
        paintPickedCell(painter, view.rectOf(shown.cell), view.theme);
}

class CaseTree {
public:
    CaseTree(const tiling::Puzzle& puzzle, SharedProof proof)
        : proof_(std::move(proof)), set_(puzzle.set), looks_(puzzle.set), size_(puzzle.board.size()),
          place_(placeOfProof(*proof_, size_)), floor_(boardLayer(puzzle.board)) {
        std::ranges::copy_if(puzzle.pins, std::back_inserter(pinsInView_), [&](const tiling::Piece& pin) {
            return std::ranges::any_of(pin.cells, [&](Cell cell) { return place_.contains(cell.x, cell.y); });
        });
    }

    void paint(QPainter& painter, const ChartView& view) const {
        const int current = qCeil(view.time);
        const std::vector<Thumbnail> thumbnails = arrange(view);
        painter.setBrush(Qt::NoBrush);
        for (const bool leadsOn : {false, true})
            for (const Thumbnail& each : thumbnails)
                if (each.parent >= 0 && isWithin(current, each.first) == leadsOn)
                    paintLink(painter, view, thumbnails[each.parent].frame, each.frame, leadsOn);
        for (const Thumbnail& each : thumbnails)
            paintThumbnail(painter, view, each, each.first <= current && current <= each.last);
    }

    ChartSpot spotAt(const ChartView& view, QPointF point) const {
        for (const Thumbnail& each : arrange(view))
            if (each.frame.contains(point))
                return {each.last, {}, QString::fromStdString(sentenceOf(*proof_, each.last, set_))};
        return {};
    }

private:
    enum class Detail { EveryCase, ForcedInOne, OneBranch };

    struct Thumbnail {
        /// The run of cases that it stands for. It shows the last.
        int first = 0;
        int last = 0;
        int parent = -1;
        int row = 0;
        double column = 0;
        bool isFolded = false;
        QRectF frame;
    };

    struct Tree {
        Detail detail;
        int current;
        std::vector<Thumbnail> thumbnails;
        /// The first free column of each row.
        std::vector<double> ends;

        double columns() const { return std::ranges::max(ends); }
        double rows() const { return static_cast<double>(ends.size()); }
    };

    bool isWithin(int inner, int outer) const { return outer <= inner && inner < proof_->endOf(outer); }

    /// Each goes as far left as its row allows, but over the middle of its cases. Returns its column.
    double add(Tree& tree, int first, int parent, int row) const {
        int last = first;
        while (tree.detail != Detail::EveryCase && first > 0 && proof_->cases[last].cases.size() == 1)
            ++last;
        const std::vector<int>& cases = proof_->cases[last].cases;
        const bool isFolded =
            tree.detail == Detail::OneBranch && !cases.empty() && !isWithin(tree.current, first);
        const int own = static_cast<int>(tree.thumbnails.size());
        tree.thumbnails.push_back({first, last, parent, row, 0, isFolded});
        tree.ends.resize(std::max<std::size_t>(tree.ends.size(), row + 1));
        std::vector<double> columns;
        for (const int next : isFolded ? std::vector<int>() : cases)
            columns.push_back(add(tree, next, own, row + 1));
        const double middle = columns.empty() ? 0 : (columns.front() + columns.back()) / 2;
        const double shift = std::max(tree.ends[row] - middle, 0.0);
        tree.thumbnails[own].column = middle;
        for (Thumbnail& each : std::span(tree.thumbnails).subspan(own)) {
            each.column += shift;
            tree.ends[each.row] = std::max(tree.ends[each.row], each.column + 1);
        }
        return middle + shift;
    }

    std::vector<Thumbnail> arrange(const ChartView& view) const {
        Tree tree{};
        QSizeF size;
        const QSizeF gap(0.5 * view.line, 1.2 * view.line);
        for (const Detail detail : {Detail::EveryCase, Detail::ForcedInOne, Detail::OneBranch}) {
            tree = {detail, qCeil(view.time)};
            add(tree, 0, -1, 0);
            const QSizeF room(view.area.width() / tree.columns(), view.area.height() / tree.rows());
            size = QSizeF(place_.size())
                       .scaled((room - gap).expandedTo(room / 2).boundedTo(QSizeF(10, 10) * view.line),
                               Qt::KeepAspectRatio);
            if (std::max(size.width(), size.height()) >= 3.4 * view.line)
                break;
        }
        const QSizeF slot = QSizeF(view.area.width() / tree.columns(), view.area.height() / tree.rows())
                                .boundedTo(size + 3 * gap);
        const QPointF corner =
            view.area.center() - QPointF(tree.columns() * slot.width(), tree.rows() * slot.height()) / 2;
        for (Thumbnail& each : tree.thumbnails) {
            const QPointF top =
                corner + QPointF((each.column + 0.5) * slot.width(), each.row * slot.height());
            each.frame =
                viewportFitting(place_, 1, {top - QPointF(size.width() / 2, 0), size}, view.theme).area;
        }
        return std::move(tree.thumbnails);
    }

    static void paintLink(QPainter& painter, const ChartView& view, const QRectF& from, const QRectF& to,
                          bool leadsOn) {
        const double bend = to.top() - std::min(0.6 * view.line, (to.top() - from.bottom()) / 2);
        painter.setPen(QPen(leadsOn ? view.theme.accent : mix(view.theme.canvas, view.theme.text, 0.4),
                            view.line / (leadsOn ? 7 : 13), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF{{from.center().x(), from.bottom()},
                                       {from.center().x(), bend},
                                       {to.center().x(), bend},
                                       {to.center().x(), to.top()}});
    }

    void paintPins(QPainter& painter, const Viewport& view, double) const {
        painter.setClipRect(view.area, Qt::IntersectClip);
        painter.setOpacity(0.45);
        for (const tiling::Piece& pin : pinsInView_)
            paintPlainPiece(painter, view, looks_, pin);
    }

    void paintThumbnail(QPainter& painter, const ChartView& chart, const Thumbnail& thumbnail,
                        bool isCurrent) const {
        const Viewport view =
            viewportFitting(place_, 1, thumbnail.frame.adjusted(0, 0, 1e-3, 1e-3), chart.theme);
        const Case& shown = proof_->cases[thumbnail.last];
        paintLayers({floor_, {std::bind_front(&CaseTree::paintPins, this)}}, painter, view, 0);
        for (int index = thumbnail.last; index > 0; index = proof_->cases[index].parent) {
            painter.setOpacity(index >= thumbnail.first ? 1 : 0.45);
            paintPlainPiece(painter, view, looks_, proof_->cases[index].piece);
        }
        painter.setOpacity(1);
        paintOutcome(painter, view, size_, shown);

        const Theme& theme = chart.theme;
        const double width = chart.line / (isCurrent ? 5 : 13);
        painter.setPen(QPen(isCurrent           ? theme.accent
                            : shown.isDeadEnd() ? theme.danger
                                                : mix(theme.canvas, theme.text, 0.4),
                            width));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(view.area.adjusted(-width / 2, -width / 2, width / 2, width / 2), 2, 2);
        const QRectF below(view.area.left() - chart.line / 4, view.area.bottom() + 2,
                           view.area.width() + chart.line / 2, chart.line);
        const bool hasRoom = below.width() > 4 * chart.line;
        if (thumbnail.isFolded)
            chart.write(painter, below, Qt::AlignHCenter,
                        (hasRoom ? tr("%L1 ends") : tr("%L1")).arg(proof_->deadEnds(thumbnail.last)),
                        theme.mutedText);
        else if (shown.isDeadEnd())
            chart.write(painter, below, Qt::AlignHCenter,
                        !hasRoom               ? QString("×")
                        : shown.region.empty() ? tr("no piece")
                                               : tr("%L1 cells").arg(shown.region.size()),
                        theme.danger, true);
    }

    SharedProof proof_;
    tiling::PieceSet set_;
    Looks looks_;
    Size size_;
    QRect place_;
    Layer floor_;
    tiling::Pieces pinsInView_;
};

} // namespace

QRect placeOfProof(const tiling::ProofByCases& proof, Size board) {
    constexpr std::size_t largestRegionShown = 24;
    constexpr int smallestSide = 6;
    QRect place;
    const auto include = [&](const tiling::Cells& cells) {
        for (const Cell cell : cells)
            place |= QRect(cell.x, cell.y, 1, 1);
    };
    for (const Case& each : proof.cases) {
        include(each.piece.cells);
        include(each.region.empty() ? tiling::Cells{each.cell}
                : each.region.size() <= largestRegionShown || proof.cases.size() == 1 ? each.region
                                                                                      : tiling::Cells());
    }
    const int across = std::max(1, (smallestSide + 1 - place.width()) / 2);
    const int down = std::max(1, (smallestSide + 1 - place.height()) / 2);
    return place.adjusted(-across, -down, across, down) & cellsOf(board);
}

/// In two inks, since it lies on the floor and on pieces of every colour.
void paintPickedCell(QPainter& painter, const QRectF& cell, const Theme& theme) {
    const double side = std::max(8.0, std::min(cell.width(), cell.height()));
    const double width = std::max(1.5, side / 10);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(theme.surface, 1.8 * width), QPen(theme.accent, width)}) {
        painter.setPen(pen);
        painter.drawEllipse(cell.center(), 0.33 * side, 0.33 * side);
    }
}

Layer caseLayer(const tiling::Puzzle& puzzle, SharedProof proof) {
    const Size size = puzzle.board.size();
    const QRect place = placeOfProof(*proof, size);
    return {[size, place, looks = Looks(puzzle.set),
             proof = std::move(proof)](QPainter& painter, const Viewport& view, double time) {
                const int index = std::min(qCeil(time), static_cast<int>(proof->cases.size()) - 1);
                const Case& shown = proof->cases[index];
                const tiling::Pieces pieces = proof->piecesOf(index);
                const double arrival = std::min(1.0, 2 * (time - index + 1));
                paintLayers({piecesLayer(size, looks, {}, pieces)}, painter, view,
                            static_cast<double>(pieces.size()) - 1 + arrival);
                painter.setOpacity(std::clamp(2 * (time - index) + 1, 0.0, 1.0));
                paintOutcome(painter, view, size, shown);
                if (view.cell.height() < 14)
                    return;
                // A large region reaches out of the close-up.
                tiling::Cells marked = shown.region;
                std::erase_if(marked, [&](Cell cell) { return !place.contains(cell.x, cell.y); });
                const QPointF centre = marked.empty() ? view.centreOf(shown.cell)
                                                      : view.origin + middleOf(marked) * view.cell.width();
                const QString text = marked.empty() ? QString("(%1,%2)").arg(shown.cell.x).arg(shown.cell.y)
                                                    : tr("%L1 cells").arg(shown.region.size());
                QRectF frame = tagFrame(view, centre, text);
                if (!marked.empty())
                    frame.moveCenter(centre);
                drawTag(painter, view, frame, text,
                        shown.isDeadEnd() ? view.theme.danger : view.theme.accent);
            },
            Layer::Role::Answer};
}

Chart caseTreeChart(const tiling::Puzzle& puzzle, SharedProof proof) {
    const auto tree = std::make_shared<const CaseTree>(puzzle, std::move(proof));
    return {tr("The cases"), std::bind_front(&CaseTree::paint, tree),
            std::bind_front(&CaseTree::spotAt, tree)};
}

} // namespace triptych::ui
