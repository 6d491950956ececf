find_package(hwy REQUIRED)

feltwork_library(motion
  SOURCES cup.cpp gestures.cpp patterns.cpp recorder.cpp resampler.cpp shake.cpp shape.cpp signature.cpp
          spotter.cpp stroke.cpp swing.cpp warping.cpp)
target_link_libraries(feltwork_motion PRIVATE hwy::hwy)
target_compile_options(feltwork_motion PRIVATE -fno-math-errno -DHWY_DISABLED_TARGETS=HWY_SSSE3)
