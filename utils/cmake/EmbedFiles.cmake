# cmake -DROOT=<folder> -DFILES=<file;...> -DOUTPUT=<file> -P EmbedFiles.cmake
#
# Writes a C++ initializer for each file: its text, and its path from ROOT.

set(entries "")
foreach(file IN LISTS FILES)
  file(READ ${file} text)
  file(RELATIVE_PATH name ${ROOT} ${file})
  string(APPEND entries "{R\"embedded(${text})embedded\", \"${name}\"},\n")
endforeach()
file(WRITE ${OUTPUT} "${entries}")
