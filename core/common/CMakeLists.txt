target_sources(
  triptych-core
  PRIVATE
    json_place.cpp
    parallel.cpp
    sat_solver.cpp
    saved_file.cpp
    text.cpp
    text_decoding.cpp
    unwrapped_text.cpp
    wrapping/cells.cpp
    wrapping/margins.cpp
    wrapping/markup.cpp
    wrapping/pipe_tables.cpp
    wrapping/rewriter.cpp
    wrapping/strings.cpp
)
triptych_publish(budget.h confidence.h doubt.h grid.h input_error.h status.h)
