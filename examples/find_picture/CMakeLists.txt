cmake_minimum_required(VERSION 3.25)
project(find_picture LANGUAGES CXX)

find_package(FeltworkVision 0.1 REQUIRED)

add_executable(find_picture find_picture.cpp)
target_link_libraries(find_picture PRIVATE Feltwork::vision)
