#include "ui/tree/tree_tab.h"

#include "core/common/saved_file.h"
#include "core/tree/species_file.h"
#include "ui/tree/species_library.h"
#include "ui/tree/tree_scene.h"
#include "ui/tree/tree_texts.h"
#include "ui/widgets/seed_editor.h"

namespace triptych::ui {

TreeTab::TreeTab() : TabFrame(TreeTexts::tabInfo()) {
    addMode(grow_);
    addMode(why_);
    addMode(compare_);
    addMode(check_);
}

void TreeTab::clear() {
    setMode(grow_);
    open({.recipe = {SeedEditor::roll()}});
}

Reader TreeTab::reader() {
    static constexpr std::string_view statisticsHeader = "season,branches,";
    return {[](std::string_view text) {
                return text.starts_with(statisticsHeader)
                           ? Confidence::Certain
                           : std::max(tree::confidenceInPictures(text), tree::confidenceInSpecies(text));
            },
            [this, recipe = document_.state().recipe](const Source& source) -> Opening {
                if (source.isDocument)
                    return {[this, saved = tree::readSavedTree(source.text)] { open(saved); }};
                if (source.text.starts_with(statisticsHeader))
                    throw InputError(
                        1, 1,
                        tr("a tree does not open from its statistics, since they do not hold its seed")
                            .toStdString());
                if (tree::confidenceInSpecies(source.text) > tree::confidenceInPictures(source.text))
                    return {[this, named = tree::readSpeciesFile(source.text)] { adopt(named); }, false};
                auto [read, doubts] = tree::readPictures(source.text);
                const tree::Recipe meant{read.seed.value_or(recipe.seed),
                                         likelierSpecies(read.all, recipe.species), recipe.cuts};
                if (meant.species != recipe.species)
                    doubts.push_back(
                        {1, tr("the pictures fit the default species better, so the tree was changed to that")
                                .toStdString()});
                return {.apply = [this, pictures = tree::SharedPictures(std::move(read.all)),
                                  meant] { takePictures(pictures, meant); },
                        .replacesDocument = false,
                        .doubts = std::move(doubts)};
            },
            [](std::string_view text) {
                return tree::confidenceInPictures(text) == Confidence::Certain && !holdsSavedFile(text);
            }};
}

std::function<std::string()> TreeTab::saver() const {
    return [saved = document_.snapshot()] { return tree::writeSavedTree(*saved); };
}

std::vector<TextExport> TreeTab::textExports() const {
    if (check_.isActive())
        return check_.textExports();
    const int season = compare_.isActive() ? compare_.timeline().step()
                       : why_.isActive()   ? why_.season()
                                           : grow_.season();
    return TreeTexts::exports(document_.state(), nursery_, std::min(season, nursery_.current().lastSeason()));
}

Booklet TreeTab::booklet() const {
    const int season = std::min(grow_.season(), nursery_.current().lastSeason());
    const auto scene = [specimen = nursery_.current()] {
        return std::make_shared<const TreeScene>(specimen, TreeLook{.followsCrown = true});
    };
    const QString caption = tr("Season %1").arg(season);
    return {info().task, {{.note = caption, .scene = scene, .steps = season, .answer = caption}}};
}

void TreeTab::takePictures(const tree::SharedPictures& pictures, const tree::Recipe& recipe) {
    document_.edit(tr("Open Answer"), [&](tree::SavedTree& saved) {
        saved.pictures = pictures;
        saved.recipe = recipe;
    });
    setMode(check_);
}

void TreeTab::adopt(const tree::NamedSpecies& named) {
    if (!importSpecies(named))
        emit complained(
            tr("The settings cannot be written, so the species stays in the list only until you quit."));
    document_.setSpecies(named.species);
    grow_.showSpeciesPage();
}

void TreeTab::open(const tree::SavedTree& saved) {
    document_.replace(tr("Replace Tree"), saved);
    grow_.showNewTree();
    if (check_.isOffered())
        setMode(check_);
    canvas().fit();
}

} // namespace triptych::ui
