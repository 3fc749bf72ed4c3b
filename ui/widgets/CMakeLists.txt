triptych_add_ui_library(
  widgets
  bar_list.cpp
  boxes.cpp
  chart.cpp
  confetti.cpp
  controls.cpp
  finding_list.cpp
  focus_order.cpp
  focus_return.cpp
  grid_canvas.cpp
  icons.cpp
  legend.cpp
  overview_chart.cpp
  paper.cpp
  puzzle_list.cpp
  range_editor.cpp
  result_banner.cpp
  rulers.cpp
  scene.cpp
  scrubber.cpp
  seed_editor.cpp
  shapes.cpp
  side_by_side.cpp
  size_editor.cpp
  stamp.cpp
  tags.cpp
  theme.cpp
  timeline.cpp
  view_transform.cpp
  words.cpp)
target_link_libraries(triptych-widgets PUBLIC Triptych::core Qt6::Widgets Qt6::Svg)
target_compile_definitions(triptych-widgets PUBLIC QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)
triptych_precompile(triptych-widgets <QAction> <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPushButton> <QTimer>
                    <QtEvents>)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS "${resources}/*")
qt_add_resources(triptych-widgets resources BASE "${resources}" PREFIX / FILES ${resource_files})
