target_sources(triptych-core PRIVATE parallel.cpp text.cpp text_decoding.cpp)
triptych_publish(budget.h grid.h input_error.h status.h)
