feltwork_library(studio
  SOURCES bundle.cpp drafts.cpp practice.cpp reference.cpp shelf.cpp trial.cpp
  USES feltwork_table)

file(MAKE_DIRECTORY ${FELTWORK_SHARE})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/templates ${FELTWORK_SHARE}/templates SYMBOLIC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/templates DESTINATION share/feltwork)
