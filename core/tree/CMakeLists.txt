target_sources(
  triptych-core
  PRIVATE built_in_species.cpp
          canopy.cpp
          checker.cpp
          food_accounts.cpp
          formats.cpp
          grower.cpp
          history.cpp
          marking.cpp
          picker.cpp
          picture.cpp
          plausibility.cpp
          replay.cpp
          saved_tree.cpp
          season_list.cpp
          skeleton.cpp
          species.cpp
          species_file.cpp
          story.cpp
          tree.cpp)
triptych_publish(recipe.h species.h tree.h)
