cmake_minimum_required(VERSION 3.10)
project(host C)

find_package(PkgConfig REQUIRED)
pkg_check_modules(WORDIDENT REQUIRED IMPORTED_TARGET wordident)

add_executable(plain plain.c job.c)
target_link_libraries(plain PkgConfig::WORDIDENT)
