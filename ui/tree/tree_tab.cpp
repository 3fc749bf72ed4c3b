#include "ui/tree/tree_tab.h"

#include "core/tree/species_file.h"
#include "ui/tree/species_library.h"
#include "ui/tree/tree_texts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/seed_editor.h"

namespace triptych::ui {

TreeTab::TreeTab() : TabFrame(TreeTexts::tabInfo()) {
    addMode(grow_);
    addMode(why_);
    addMode(compare_);
}

void TreeTab::clear() {
    setMode(grow_);
    open({.recipe = {SeedEditor::roll()}});
}

Reader TreeTab::reader() {
    return {[](std::string_view text) {
                const bool isOurOutput = text.starts_with("Season ") || text.starts_with("season,branches,");
                return isOurOutput ? Confidence::Certain : tree::confidenceInSpecies(text);
            },
            [this](const Source& source) -> Opening {
                if (!source.isDocument && tree::confidenceInSpecies(source.text) != Confidence::None)
                    return {[this, named = tree::readSpeciesFile(source.text)] { adopt(named); }, false};
                if (!source.isDocument)
                    throw InputError(
                        1, 1,
                        tr("a tree opens only from a .triptych document, since snapshots and "
                           "statistics do not hold its seed; for a house or a board, go to its tab first")
                            .toStdString());
                return {[this, saved = tree::readSavedTree(source.text)] { open(saved); }};
            }};
}

std::function<std::string()> TreeTab::saver() const {
    return [saved = document_.snapshot()] { return tree::writeSavedTree(*saved); };
}

std::vector<TextExport> TreeTab::textExports() const {
    const int season = compare_.isActive() ? compare_.timeline().step()
                       : why_.isActive()   ? why_.season()
                                           : grow_.season();
    return TreeTexts::exports(document_.state(), nursery_, std::min(season, nursery_.current().lastSeason()));
}

void TreeTab::adopt(const tree::NamedSpecies& named) {
    if (!importSpecies(named))
        emit complained(
            tr("The settings cannot be written, so the species stays in the list only until you quit."));
    document_.edit(tr("Change Species"),
                   [&](tree::SavedTree& saved) { saved.recipe.species = named.species; });
    grow_.showSpeciesPage();
}

void TreeTab::open(const tree::SavedTree& saved) {
    document_.replace(tr("Replace Tree"), saved);
    grow_.showNewTree();
    canvas().fit();
}

} // namespace triptych::ui
