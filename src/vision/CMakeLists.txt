find_package(hwy REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_path(FELTWORK_FLATBUFFERS_HEADERS flatbuffers/table.h REQUIRED)

feltwork_library(vision SOURCES
  luma.cpp
  masks.cpp
  order.cpp
  sampling.cpp
  thumbnail.cpp
  cards/bundled_weights.cpp
  cards/card_reader.cpp
  cards/colour_pyramid.cpp
  cards/index.cpp
  cards/index_finder.cpp
  cards/joining.cpp
  cards/patch.cpp
  cards/place.cpp
  cards/seen_card.cpp
  cards/taught/comparison.cpp
  cards/taught/cover.cpp
  cards/taught/deck.cpp
  cards/taught/deck_file.cpp
  cards/taught/dots.cpp
  cards/taught/fitting.cpp
  cards/taught/gallery.cpp
  cards/taught/ink.cpp
  cards/taught/layering.cpp
  cards/taught/lesson.cpp
  cards/taught/lone_card.cpp
  cards/taught/merging.cpp
  cards/taught/outlines.cpp
  cards/taught/planes.cpp
  cards/taught/search.cpp
  cards/taught/segments.cpp
  foreground/changes.cpp
  foreground/foreground.cpp
  foreground/ghosts.cpp
  foreground/hull.cpp
  foreground/levels.cpp
  foreground/lighting.cpp
  foreground/still_things.cpp
  foreground/stillness.cpp
  geometry/camera.cpp
  geometry/consensus.cpp
  geometry/convex_pieces.cpp
  geometry/focal_estimator.cpp
  geometry/homography.cpp
  geometry/normal_equations.cpp
  geometry/plane_tracker.cpp
  geometry/polygon.cpp
  geometry/pose_filter.cpp
  geometry/pose_solver.cpp
  head/cutting.cpp
  head/head_detector.cpp
  head/head_patch.cpp
  head/head_tracker.cpp
  head/viewer.cpp
  markers/blobs.cpp
  markers/codebook.cpp
  markers/decoder.cpp
  markers/detector.cpp
  markers/edges.cpp
  markers/family.cpp
  markers/mat.cpp
  markers/mat_tracker.cpp
  markers/outline.cpp
  markers/threshold.cpp
  network/block.cpp
  network/convolution.cpp
  network/network.cpp
  network/tflite.cpp
  sketch/cells.cpp
  sketch/fills.cpp
  sketch/ink.cpp
  sketch/marks.cpp
  sketch/page.cpp
  sketch/page_edges.cpp
  sketch/paper.cpp
  sketch/parting.cpp
  sketch/ruling.cpp
  sketch/sketch_reader.cpp
  sketch/straight_lines.cpp
  sketch/surroundings.cpp
  sketch/tint.cpp
  sketch/tracing.cpp
  targets/alignment.cpp
  targets/anchors.cpp
  targets/buttons.cpp
  targets/descriptor_index.cpp
  targets/features.cpp
  targets/finder.cpp
  targets/keypoints.cpp
  targets/landmarks.cpp
  targets/overlay.cpp
  targets/patch.cpp
  targets/picture.cpp
  targets/pyramid.cpp
  targets/rating.cpp
  targets/refusal.cpp
  targets/seeds.cpp
  targets/straighten.cpp
  targets/target.cpp
  targets/target_tracker.cpp
  targets/trail.cpp)
target_link_libraries(feltwork_vision PRIVATE hwy::hwy $<BUILD_INTERFACE:Eigen3::Eigen>)

set(weights ${CMAKE_CURRENT_SOURCE_DIR}/cards/cards.weights)
set_source_files_properties(cards/bundled_weights.cpp PROPERTIES
  COMPILE_DEFINITIONS FELTWORK_CARD_WEIGHTS="${weights}" OBJECT_DEPENDS ${weights})

# A library of its own waits for npm, so that the rest need not.
add_library(feltwork_face_weights OBJECT head/bundled_weights.cpp)
target_include_directories(feltwork_face_weights PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(feltwork_face_weights PRIVATE FELTWORK_FACE_WEIGHTS="${FELTWORK_FACE_WEIGHTS}")
set_target_properties(feltwork_face_weights PROPERTIES POSITION_INDEPENDENT_CODE ON)
set_source_files_properties(head/bundled_weights.cpp PROPERTIES OBJECT_DEPENDS ${FELTWORK_WEB_PACKAGES})
add_dependencies(feltwork_face_weights web_packages)
target_sources(feltwork_vision PRIVATE $<TARGET_OBJECTS:feltwork_face_weights>)

# src/wasm compiles the same sources with the same options. Sums may be reordered so that they vectorise;
# Eigen's own vectors gain nothing at these sizes and compile slowly.
target_compile_options(feltwork_vision PRIVATE
  -fno-exceptions -fno-math-errno -fno-trapping-math -fno-signed-zeros -fassociative-math
  -DEIGEN_DONT_VECTORIZE -DEIGEN_NO_IO -DHWY_DISABLED_TARGETS=HWY_SSSE3)

# Other projects get it by find_package(FeltworkVision), as Feltwork::vision.
include(CMakePackageConfigHelpers)
set_target_properties(feltwork_vision PROPERTIES EXPORT_NAME vision POSITION_INDEPENDENT_CODE ON)
target_compile_features(feltwork_vision PUBLIC cxx_std_20)
set(package lib/cmake/FeltworkVision)
write_basic_package_version_file(FeltworkVisionConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS feltwork_vision EXPORT FeltworkVisionTargets
  ARCHIVE DESTINATION lib COMPONENT vision
  INCLUDES DESTINATION include/feltwork)
install(DIRECTORY ./ DESTINATION include/feltwork/vision COMPONENT vision
  FILES_MATCHING PATTERN *.h PATTERN *-inl.h EXCLUDE PATTERN codes EXCLUDE)
install(FILES head/NOTICE DESTINATION share/doc/feltwork RENAME NOTICE.faces COMPONENT vision)
install(EXPORT FeltworkVisionTargets NAMESPACE Feltwork:: DESTINATION ${package} COMPONENT vision)
install(FILES FeltworkVisionConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/FeltworkVisionConfigVersion.cmake
  DESTINATION ${package} COMPONENT vision)
