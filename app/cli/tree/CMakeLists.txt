target_sources(triptych-commands PRIVATE commands.cpp play.cpp)
