find_package(Boost 1.81 REQUIRED)
find_package(Threads REQUIRED)
find_library(oscpack_library oscpack REQUIRED)

add_subdirectory(motion)

feltwork_library(devices
  SOURCES robot/line.cpp robot/nxt.cpp robot/open.cpp robot/robot_link.cpp robot/serial_port.cpp
          robot/serial_robot.cpp
          tuio/address.cpp tuio/connection.cpp tuio/datagram_wire.cpp tuio/decoder.cpp tuio/encoder.cpp tuio/link.cpp
          tuio/receiver.cpp tuio/report.cpp tuio/stream_wire.cpp tuio/tracker.cpp tuio/wire.cpp
  USES feltwork_motion feltwork_vision Boost::headers Threads::Threads ${oscpack_library})
