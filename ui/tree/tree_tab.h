#pragma once

#include "ui/frame/tab_frame.h"
#include "ui/tree/check/check_mode.h"
#include "ui/tree/compare/compare_mode.h"
#include "ui/tree/grow/grow_mode.h"
#include "ui/tree/why/why_mode.h"

namespace triptych::ui {

/// Growing Tree.
class TreeTab : public TabFrame {
    Q_OBJECT

public:
    TreeTab();

    TreeDocument& document() override { return document_; }
    void clear() override;
    Reader reader() override;
    std::function<std::string()> saver() const override;
    std::vector<TextExport> textExports() const override;
    Booklet booklet() const override;

private:
    void open(const tree::SavedTree& saved);
    void takePictures(const tree::SharedPictures& pictures, const tree::Recipe& recipe);
    void adopt(const tree::NamedSpecies& named);

    TreeDocument document_;
    Nursery nursery_{document_};
    GrowMode grow_{*this, document_, nursery_};
    TreeWhyMode why_{*this, nursery_, [this] { return grow_.season(); }};
    CompareMode compare_{*this, document_, nursery_, grow_.drawingSwitch(),
                         [this] { return grow_.season(); }};
    TreeCheckMode check_{*this, document_};
};

} // namespace triptych::ui
