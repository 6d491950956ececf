feltwork_test(print SOURCES deck_test.cpp mat_test.cpp miniatures_test.cpp picture_mats_test.cpp prop_kit_test.cpp
  USES feltwork_scenes feltwork_surface test_client)
