find_package(Boost 1.81 REQUIRED)
find_package(Threads REQUIRED)
find_library(oscpack_library oscpack REQUIRED)
find_library(bluetooth_library bluetooth REQUIRED)

add_subdirectory(motion)

feltwork_library(devices
  SOURCES answers.cpp sensor_grid.cpp tags.cpp wand.cpp
          gateway/branch.cpp gateway/discovery.cpp gateway/gateway.cpp gateway/line.cpp gateway/mesh.cpp gateway/ports.cpp
          robot/line.cpp robot/nxt.cpp robot/open.cpp robot/robot_link.cpp robot/serial_robot.cpp
          tuio/decoder.cpp tuio/encoder.cpp tuio/link.cpp tuio/receiver.cpp tuio/report.cpp tuio/tracker.cpp
          wire/address.cpp wire/connection.cpp wire/datagram_wire.cpp wire/port_wire.cpp wire/reader_wire.cpp
          wire/serial_port.cpp wire/stream_wire.cpp wire/ticker.cpp wire/wire.cpp
  USES feltwork_motion feltwork_surface Boost::headers Threads::Threads ${bluetooth_library} ${oscpack_library})
