#pragma once

#include "ui/shell/workspace.h"

// Each returns false if the user cancelled or the file could not be written, and has then said so. A file
// that has changed since this window read or wrote it is never replaced without a question.
namespace triptych::ui {

bool save(Workspace& workspace, Tab& tab);
bool saveAs(Workspace& workspace, Tab& tab);

/// Whether the tab's document may go: it has no unsaved work, or the user has now saved or given it up.
/// Text for which a field shows a refusal counts as unsaved work.
bool mayDiscard(Workspace& workspace, Tab& tab);

} // namespace triptych::ui
