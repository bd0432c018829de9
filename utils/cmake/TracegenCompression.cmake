# Makes tracegen_compression: zlib, libzstd, liblzma and libbz2, for vmtrace.
#
# One that the system lacks is downloaded and linked statically. That happens
# when vmtrace is built, so a project that does not use it needs none of them.

set(TRACEGEN_DOWNLOAD_DIR ${CMAKE_CURRENT_BINARY_DIR}/downloads CACHE PATH
  "Where missing libraries' sources are kept; an archive there is not fetched")

# Unpacked sources get the date of their unpacking.
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()

add_library(tracegen_compression INTERFACE)

# Further arguments go to ExternalProject_Add.
function(tracegen_use_library name header url sha256)
  find_path(TRACEGEN_${name}_INCLUDE_DIR ${header})
  find_library(TRACEGEN_${name}_LIBRARY ${name})
  set(include_dir ${TRACEGEN_${name}_INCLUDE_DIR})
  set(library ${TRACEGEN_${name}_LIBRARY})

  if(NOT include_dir OR NOT library)
    message(NOTICE "lib${name} is not installed, so building vmtrace will "
      "download ${url}")
    include(ExternalProject)
    set(prefix ${CMAKE_CURRENT_BINARY_DIR}/lib${name})
    set(include_dir ${prefix}/include)
    set(library ${prefix}/lib/lib${name}.a)
    ExternalProject_Add(tracegen_lib${name}
      URL ${url} URL_HASH SHA256=${sha256}
      PREFIX ${prefix} DOWNLOAD_DIR ${TRACEGEN_DOWNLOAD_DIR}
      EXCLUDE_FROM_ALL ON BUILD_BYPRODUCTS ${library}
      CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${prefix} -DCMAKE_INSTALL_LIBDIR=lib
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER}
        -DCMAKE_POSITION_INDEPENDENT_CODE=ON --no-warn-unused-cli
      ${ARGN})
    add_dependencies(tracegen_compression tracegen_lib${name})
  endif()
  target_include_directories(tracegen_compression SYSTEM INTERFACE ${include_dir})
  target_link_libraries(tracegen_compression INTERFACE ${library})
endfunction()

tracegen_use_library(z zlib.h
  https://zlib.net/fossils/zlib-1.3.1.tar.gz
  9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23)
tracegen_use_library(zstd zstd.h
  https://github.com/facebook/zstd/releases/download/v1.5.7/zstd-1.5.7.tar.gz
  eb33e51f49a15e023950cd7825ca74a4a2b43db8354825ac24fc1b7ee09e6fa3
  SOURCE_SUBDIR build/cmake
  CMAKE_ARGS -DZSTD_BUILD_PROGRAMS=OFF -DZSTD_BUILD_SHARED=OFF
    -DZSTD_MULTITHREAD_SUPPORT=OFF -DZSTD_LEGACY_SUPPORT=OFF)
tracegen_use_library(lzma lzma.h
  https://tukaani.org/xz/xz-5.4.1.tar.xz
  5d9827aa1875b21c288f78864bb26d2650b436ea8d2cad364e4921eb6266a5a5
  # Its rules for the links do not work under Ninja.
  CMAKE_ARGS -DBUILD_TESTING=OFF -DCREATE_XZ_SYMLINKS=OFF
    -DCREATE_LZMA_SYMLINKS=OFF)
tracegen_use_library(bz2 bzlib.h
  https://sourceware.org/pub/bzip2/bzip2-1.0.8.tar.gz
  ab5a03176ee106d3f0fa90e381da478ddae405918153cca248e682cd0c4a2269
  PATCH_COMMAND ${CMAKE_COMMAND} -E copy
    ${CMAKE_CURRENT_LIST_DIR}/Bzip2Project.cmake CMakeLists.txt)
