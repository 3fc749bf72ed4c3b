target_sources(
  triptych-core
  PRIVATE built_in_species.cpp
          canopy.cpp
          checker.cpp
          food_column.cpp
          formats.cpp
          grower.cpp
          history.cpp
          ledger.cpp
          saved_tree.cpp
          season_list.cpp
          species.cpp
          tree.cpp)
triptych_publish(recipe.h species.h tree.h)
