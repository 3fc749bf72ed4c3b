triptych_add_ui_library(editing area_tool.cpp resize_dialog.cpp selection.cpp sheet.cpp sheet_editor.cpp)
