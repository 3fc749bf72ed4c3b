target_sources(triptych-commands PRIVATE check.cpp check_claims.cpp experiment.cpp generate.cpp houses.cpp solve.cpp)
