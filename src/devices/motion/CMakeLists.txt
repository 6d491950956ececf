feltwork_library(motion
  SOURCES cup.cpp gestures.cpp recorder.cpp resampler.cpp shake.cpp shape.cpp spotter.cpp stroke.cpp swing.cpp)
