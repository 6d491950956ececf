find_package(Boost 1.81 REQUIRED)
find_package(Threads REQUIRED)
find_library(oscpack_library oscpack REQUIRED)

feltwork_library(devices
  SOURCES tuio/address.cpp tuio/connection.cpp tuio/datagram_wire.cpp tuio/decoder.cpp tuio/encoder.cpp tuio/link.cpp
          tuio/receiver.cpp tuio/report.cpp tuio/stream_wire.cpp tuio/tracker.cpp tuio/wire.cpp
  USES feltwork_vision Boost::headers Threads::Threads ${oscpack_library})
