target_sources(triptych-core PRIVATE json_place.cpp parallel.cpp sat_solver.cpp saved_file.cpp text.cpp text_decoding.cpp)
triptych_publish(budget.h grid.h input_error.h status.h)
