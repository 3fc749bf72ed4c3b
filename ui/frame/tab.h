#pragma once

#include "core/common/budget.h"
#include "core/common/confidence.h"
#include "core/common/doubt.h"
#include "ui/frame/booklet.h"
#include "ui/frame/command.h"

#include <QWidget>

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

class QMenu;

namespace triptych::ui {

class DocumentBase;
class Editor;

struct Example {
    QString title;
    /// Under `resources/examples/`; any file that the tab can read.
    QString file;
    /// The title of the submenu that holds it, if any.
    QString group;
};

inline QString examplePath(const Example& example) {
    return ":/examples/" + example.file;
}

struct TabInfo {
    /// The `kind` of its documents, and its group in the settings.
    QString kind;
    QString title;
    QString iconName;
    /// A file of `docs/`.
    QString manualPage;
    /// The tab opens on the first.
    std::vector<Example> examples;
    /// What a booklet asks of its reader.
    QString task;
};

/// Something opened, dropped or pasted.
struct Source {
    /// Empty for pasted text.
    QString path;
    /// As from decodeText().
    std::string text;
    /// A `.triptych` document of the tab's kind.
    bool isDocument = false;
    /// What the user chose of the other readings that doubts offered.
    std::vector<std::string> readings;

    bool isPasted() const { return path.isEmpty(); }
    bool asksFor(const char* reading) const { return std::ranges::count(readings, reading) > 0; }
};

/// A source that was read whole, waiting to be shown.
struct Opening {
    /// Runs on the GUI thread, and makes one edit.
    std::function<void()> apply;
    /// Whether it takes the place of the document. If not it adds to it, as a plan or a paste does.
    bool replacesDocument = true;
    /// Whether it is half of a puzzle, as a map is, so that the other half may take its place without a word.
    bool isHalf = false;
    std::vector<Doubt> doubts;
};

/// All functions run on a worker, so they hold a snapshot of whatever they need of the document.
struct Reader {
    /// In a text other than a `.triptych` document, judged by the tab's own formats alone. The surest tab
    /// gets it.
    std::function<Confidence(std::string_view text)> confidence;
    /// Throws InputError.
    std::function<Opening(const Source&)> read;
    /// Whether a text is about what other files bring, and so is read after those that were opened with it.
    std::function<bool(std::string_view text)> comesLast;
};

/// One entry of the Export and Copy As menus.
struct TextExport {
    struct File {
        /// What follows the stem in the file's name, such as `.txt` or `-10.txt`.
        QString ending;
        /// Runs on a worker. May return early if the budget ends, and throw with a message for the user.
        std::function<std::string(const QString& stem, const Budget&)> write;
        /// In place of `write`, for a text that may be too large to hold: makes each of so many parts in
        /// turn.
        int parts = 0;
        std::function<std::string(int part)> writePart;
    };

    QString title;
    std::vector<File> files;
    /// Why it cannot be made just now, if so.
    QString obstacle;
    /// The title of an export to offer in its place.
    QString alternative;
    /// Runs on a worker, if given. What the user should know of the text once it is made; may be empty.
    std::function<QString()> warning;
    /// If given, asks the user for what the export needs, before its file. False calls it off.
    std::function<bool(QWidget* parent)> prepare;
    /// Follows the document's name in the suggested one, such as `-answers`, unless the text could stand in
    /// for the file that the document came from.
    QString nameEnding;
};

/// All that the shell knows of a puzzle.
class Tab : public QWidget {
    Q_OBJECT

public:
    virtual const TabInfo& info() const = 0;
    virtual DocumentBase& document() = 0;
    /// What Undo and Redo act on just now: the document, or the moves of a game.
    virtual DocumentBase& undoable() = 0;

    /// Makes the document blank, in one edit.
    virtual void clear() = 0;
    virtual Reader reader() = 0;
    /// Writes the document as it is now, on any thread.
    virtual std::function<std::string()> saver() const = 0;
    /// Copy takes the first that has one file and no obstacle.
    virtual std::vector<TextExport> textExports() const = 0;
    virtual Film film() const = 0;
    /// The document's puzzles to print; by default none.
    virtual Booklet booklet() const { return {}; }

    virtual void fillMenus(QMenu& puzzle, QMenu& view) = 0;
    /// The tools, the pages and their buttons, and all that its other modes can do.
    virtual Commands commandsBeyondMenus() = 0;
    /// Null unless the current mode edits a grid.
    virtual Editor* editor() = 0;
    /// Whether it shows only the canvas, the result and the timeline.
    virtual void setPresenting(bool isPresenting) = 0;
    /// Moves the timeline by so many steps.
    virtual void step(int steps) = 0;
    /// What the status bar shows while this is the current tab.
    virtual QWidget* statusLine() = 0;

signals:
    /// fillMenus() would now fill them differently.
    void commandsChanged();
    /// undoable() is another, or has another history.
    void undoableChanged();
    /// Something went wrong that has no better place to be told.
    void complained(const QString& message);
    /// Something worth a line in the status bar.
    void informed(const QString& message);
    /// The user asked for the Open dialog.
    void openRequested();
    /// The user asked for the text export of this title.
    void exportRequested(const QString& title);
};

} // namespace triptych::ui
