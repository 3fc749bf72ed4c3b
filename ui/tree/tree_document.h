#pragma once

#include "core/tree/saved_tree.h"
#include "ui/frame/document.h"

namespace triptych::ui {

using TreeDocument = Document<tree::SavedTree>;

} // namespace triptych::ui
