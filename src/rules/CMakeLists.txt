find_package(OpenSSL 3 REQUIRED)
find_package(pugixml REQUIRED)

feltwork_library(rules
  SOURCES action.cpp builtins.cpp definition.cpp flow.cpp game.cpp generator.cpp sample.cpp setup.cpp
  USES feltwork_world OpenSSL::Crypto pugixml::pugixml)
