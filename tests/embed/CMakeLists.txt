cmake_minimum_required(VERSION 3.25)
project(MyGame LANGUAGES CXX)

find_package(Levelscope 0.2 REQUIRED)
add_executable(my-game my_game.cpp)
target_link_libraries(my-game PRIVATE Levelscope::core)
