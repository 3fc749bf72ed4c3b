target_sources(triptych-commands PRIVATE check.cpp commands.cpp generate.cpp houses.cpp solve.cpp)
