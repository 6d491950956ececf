find_package(Boost 1.81 REQUIRED COMPONENTS json)

feltwork_library(world
  SOURCES attributes.cpp json.cpp name.cpp patch.cpp transition.cpp tree.cpp view.cpp writer.cpp
  USES Boost::json)
