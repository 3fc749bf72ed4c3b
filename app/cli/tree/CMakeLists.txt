target_sources(triptych-commands PRIVATE check.cpp commands.cpp play.cpp recipes.cpp)
