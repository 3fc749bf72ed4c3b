target_sources(triptych-commands PRIVATE boards.cpp commands.cpp)
