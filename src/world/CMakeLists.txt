find_package(Boost 1.81 REQUIRED COMPONENTS json)

feltwork_library(world SOURCES attributes.cpp json.cpp name.cpp patch.cpp tree.cpp view.cpp USES Boost::json)
