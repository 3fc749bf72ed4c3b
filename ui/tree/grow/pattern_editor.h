#pragma once

#include "core/tree/species.h"
#include "ui/tree/grow/seed_gallery.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QSpinBox;

namespace triptych::ui {

class PatternPicture;

/// A species' patterns as a picture for each parent, beside a young tree of it.
class PatternEditor : public QWidget {
    Q_OBJECT

public:
    PatternEditor();

    /// Sends no signal.
    void present(const tree::Species& species, std::uint64_t seed);

signals:
    /// With weight 0 to remove it.
    void patternEdited(triptych::tree::Glyph parent, const triptych::tree::Pattern& pattern);

protected:
    void showEvent(QShowEvent*) override { refresh(); }
    void changeEvent(QEvent* event) override;

private:
    QLayout* buildParentChooser();
    tree::Glyph chosenParent() const;
    int currentWeight() const;
    void setCurrentWeight(int weight);
    void refresh();

    tree::Species species_;
    std::uint64_t seed_ = 0;
    QButtonGroup* parents_;
    PatternPicture* picture_;
    QSpinBox* weight_;
    QLabel* preview_;
    SeedGallery sapling_;
};

} // namespace triptych::ui
