find_package(OpenSSL 3 REQUIRED)
find_package(pugixml REQUIRED)

feltwork_library(rules
  SOURCES action.cpp amend.cpp builtins.cpp core_tags.cpp flow.cpp game.cpp generator.cpp markup.cpp moves.cpp
          opinions.cpp problem.cpp sample.cpp setup.cpp sources.cpp stage.cpp tags.cpp
          dhg/attributes.cpp dhg/compiler.cpp dhg/control.cpp dhg/conversions.cpp dhg/forms.cpp dhg/function.cpp
          dhg/lists.cpp dhg/machine.cpp dhg/measures.cpp dhg/memo.cpp dhg/numbers.cpp dhg/objects.cpp dhg/players.cpp
          dhg/program.cpp dhg/syntax.cpp dhg/texts.cpp dhg/types.cpp dhg/value.cpp dhg/vocabulary.cpp
          reading/checks.cpp reading/definition.cpp reading/flows.cpp reading/functions.cpp reading/includes.cpp
          reading/objects.cpp reading/prompts.cpp reading/reading.cpp
  USES feltwork_world OpenSSL::Crypto pugixml::pugixml)
