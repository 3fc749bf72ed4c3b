target_sources(triptych-commands PRIVATE boards.cpp check.cpp commands.cpp)
