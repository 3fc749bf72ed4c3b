#include "ui/ghosts/ghosts_tab.h"

#include "core/common/text_decoding.h"
#include "core/ghosts/formats.h"
#include "ui/ghosts/house_booklet.h"
#include "ui/ghosts/house_edits.h"
#include "ui/ghosts/house_exports.h"
#include "ui/ghosts/house_reader.h"
#include "ui/ghosts/house_texts.h"

namespace triptych::ui {

GhostsTab::GhostsTab() : TabFrame(HouseTexts::tabInfo()) {
    addMode(draw_);
    addMode(why_);
    addMode(play_);
    addMode(claims_);
    addMode(plans_);
    connect(&claims_, &ClaimsCheckMode::proofRequested, this, [this](int deadline) {
        why_.askWhyNot(deadline);
        setMode(why_);
    });
    connect(&document_, &HouseDocument::dropped, this, &Tab::complained);
    connect(&document_, &DocumentBase::changed, this, [this, size = Size()]() mutable {
        if (std::exchange(size, document_.house().size()) != document_.house().size())
            canvas().fit();
    });
}

void GhostsTab::clear() {
    setMode(draw_);
    open({.saved = {{blankHouse()}}});
}

Reader GhostsTab::reader() {
    const auto holdsClaims = [](std::string_view text) {
        return ghosts::confidenceInClaims(text) > ghosts::confidenceIn(text);
    };
    return {[house = document_.currentPuzzle().house](std::string_view text) {
                return std::max(HouseReader::confidenceIn(text, *house), ghosts::confidenceInClaims(text));
            },
            [this, holdsClaims, saved = document_.snapshot(), origin = document_.name(),
             current = document_.currentIndex()](const Source& source) {
                return !source.isDocument && holdsClaims(source.text)
                           ? readClaims(source, static_cast<int>(saved->houses.size()), current)
                           : readHouses(source, *saved, current, origin);
            },
            [holdsClaims](std::string_view text) {
                return ghosts::kindOfText(text) == ghosts::TextKind::Plan || holdsClaims(text);
            }};
}

Opening GhostsTab::readHouses(const Source& source, const ghosts::SavedHouses& saved, int current,
                              const QString& origin) {
    const int meant = HouseReader::houseMeantBy(source, saved.houses, current);
    const ghosts::SavedHouse& before = saved.houses[meant];
    const HouseImport import = HouseReader(before, origin).read(source);
    const bool isAdded = source.isPasted() && import.standsAlone;
    const auto apply = [this, before, import, isAdded, meant, current] {
        if (meant != current && meant < document_.count())
            document_.setCurrentIndex(meant);
        if (isAdded)
            add(import);
        else if (import.standsAlone || document_.currentPuzzle() == before)
            open(import);
        else
            emit complained(tr("The house changed while the file was being read. Open it again."));
    };
    return {apply, import.standsAlone && !isAdded, import.kind == HouseImport::Kind::Map, import.doubts};
}

Opening GhostsTab::readClaims(const Source& source, int houses, int current) {
    auto [read, doubts] = ghosts::readClaims(source.text, houses);
    // One number that is pasted is about the house in view.
    const bool isForCurrent = source.isPasted() && !read.front().isMissing &&
                              std::ranges::count(read, false, &ghosts::Claim::isMissing) == 1;
    if (isForCurrent)
        read.resize(1);
    const auto apply = [this, claims = std::move(read), houses, first = isForCurrent ? current : 0] {
        if (document_.count() != houses)
            return emit complained(tr("The houses changed while the answer was being read. Open it again."));
        document_.editList(tr("Open Answer"), [&](ghosts::SavedHouses& saved) {
            for (int index = first; const ghosts::Claim& claim : claims)
                saved.houses[index++].claim = claim;
            return first;
        });
        if (claims_.isOffered())
            showClaims();
        else
            emit complained(
                tr("The numbers are kept. To see their marks, close this house's opened plans in Check."));
    };
    return {.apply = apply, .replacesDocument = false, .doubts = std::move(doubts)};
}

std::function<std::string()> GhostsTab::saver() const {
    std::vector<std::vector<std::shared_ptr<const ghosts::Plan>>> dearPlans;
    for (int index = 0; index < document_.count(); ++index)
        std::ranges::move(draw_.sumSolver().dearPlans(index),
                          std::back_inserter(dearPlans.emplace_back(solver_.dearPlans(index))));
    return [state = document_.snapshot(), dearPlans] {
        ghosts::SavedHouses saved = *state;
        for (std::size_t index = 0; index < dearPlans.size(); ++index) {
            std::vector<ghosts::Plan> found;
            for (const auto& plan : dearPlans[index])
                found.push_back(*plan);
            ghosts::keepBestPlans(saved.houses[index], std::move(found));
            // The houses matter more than a plan that can be found again.
            if (saved.houses[index].bestPlans && ghosts::savedSizeBound(saved) > maxFileBytes)
                saved.houses[index].bestPlans.reset();
        }
        return ghosts::writeSavedHouses(saved);
    };
}

Booklet GhostsTab::booklet() const {
    return bookletOfHouses(document_, solver_);
}

std::vector<TextExport> GhostsTab::textExports() const {
    if (claims_.isActive())
        return claims_.textExports();
    if (plans_.isActive())
        return plans_.textExports();
    std::vector all = play_.textExports();
    std::ranges::move(HouseExports::exports(document_, solver_, draw_.shownSolver()),
                      std::back_inserter(all));
    return all;
}

void GhostsTab::showClaims() {
    setMode(claims_);
    claims_.seekFirstFault();
}

void GhostsTab::open(const HouseImport& import) {
    using Kind = HouseImport::Kind;
    const QString name = QStringList{tr("Replace Houses"), tr("Open Map"), tr("Open Scenario"),
                                     tr("Open Plan")}[static_cast<int>(import.kind)];
    if (import.standsAlone) {
        document_.replace(name, import.saved);
        document_.setCurrentIndex(0);
        document_.select(std::nullopt);
        canvas().fit();
        draw_.showHouseList();
        if (claims_.isOffered())
            showClaims();
    } else if (const QString refusal = document_.editCurrent(
                   name, [&](ghosts::SavedHouse& saved) { saved = import.saved.houses.front(); });
               !refusal.isEmpty()) {
        return emit complained(refusal);
    }
    if (import.kind == Kind::Scenario)
        draw_.showHousePage();
    if (plans_.isOffered() && (import.standsAlone || import.kind == Kind::Plan))
        setMode(plans_);
}

void GhostsTab::add(const HouseImport& pasted) {
    const QString refusal = document_.editList(tr("Paste Houses"), [&](ghosts::SavedHouses& saved) {
        if (document_.isBlank()) {
            saved = pasted.saved;
            return 0;
        }
        saved.houses.insert(saved.houses.end(), pasted.saved.houses.begin(), pasted.saved.houses.end());
        return document_.count();
    });
    if (!refusal.isEmpty())
        return emit complained(refusal);
    canvas().fit();
    draw_.showHouseList();
    if (pasted.kind == HouseImport::Kind::Scenario)
        draw_.showHousePage();
    if (document_.currentIndex() > 0)
        emit informed(tr("Added to the list, from house %1 on.").arg(document_.currentIndex() + 1));
}

} // namespace triptych::ui
