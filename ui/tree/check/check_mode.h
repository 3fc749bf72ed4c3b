#pragma once

#include "core/tree/marking.h"
#include "ui/frame/check_mode.h"
#include "ui/frame/derived.h"
#include "ui/frame/tab.h"
#include "ui/tree/tree_document.h"

namespace triptych::ui {

class SeedEditor;
class SpeciesChooser;

/// Marking the pictures that somebody's program printed.
class TreeCheckMode : public CheckMode {
    Q_OBJECT

public:
    TreeCheckMode(TabFrame& tab, TreeDocument& document);

    bool isOffered() const override { return !document_.state().pictures->empty(); }
    std::vector<TextExport> textExports() const;

private:
    using Question = std::pair<tree::SharedPictures, tree::Recipe>;
    using Markings = std::vector<tree::Marking>;

    /// A row of the list.
    struct Place {
        int picture = 0;
        int fault = 0;
    };

    void refresh() override;
    void leave() override;
    void closeAnswer() override;
    void showFault(int index) override;

    void listFaults();
    void showPictures();
    void showVerdict();

    TreeDocument& document_;
    Derived<Question, Markings> markings_;
    std::shared_ptr<const Markings> shown_;
    std::vector<Place> places_;
    SeedEditor* seed_;
    SpeciesChooser* species_;
};

} // namespace triptych::ui
