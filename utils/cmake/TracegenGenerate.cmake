# _tracegen_generate(<target> <x.td> FOLDER <folder> OUTPUTS <name>...
#                    ACTIONS <-gen-x>... [FLAGS <flag>...])
#
# Adds to a target the files that trace-tblgen writes, one for each action.
#
# A file that would not change keeps its date, so nothing is compiled again. Make
# would then find it out of date for ever, so the rule's output is a stamp: a
# copy of the first file, which does get a new date.

include_guard(GLOBAL)
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

function(_tracegen_generate target grammar)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" FOLDER "OUTPUTS;ACTIONS;FLAGS")
  if(NOT _tracegen_tblgen)
    set(_tracegen_tblgen tracegen::trace-tblgen)
  endif()
  file(MAKE_DIRECTORY ${arg_FOLDER})
  list(JOIN arg_OUTPUTS " and " names)
  list(TRANSFORM arg_OUTPUTS PREPEND ${arg_FOLDER}/ OUTPUT_VARIABLE outputs)
  set(others ${outputs})
  list(POP_FRONT others first)
  list(POP_FRONT arg_ACTIONS first_action)
  set(stamp ${first}.stamp)

  # One rule for all, so that a mistake in the grammar is reported once. The
  # stamp is written last, so that it never stands for work that failed.
  set(commands "")
  set(once "")
  foreach(output action IN ZIP_LISTS others arg_ACTIONS)
    list(APPEND commands COMMAND ${_tracegen_tblgen} ${action} ${arg_FLAGS}
      ${once} -o ${output} ${grammar})
    set(once -no-proofs)
  endforeach()
  list(APPEND commands COMMAND ${_tracegen_tblgen} ${first_action} ${arg_FLAGS}
    ${once} -d ${first}.d -o ${stamp} ${grammar})
  # Make has no rule for a byproduct, so one that was deleted must date the stamp.
  if(CMAKE_GENERATOR MATCHES Makefiles)
    string(REGEX REPLACE "([ #])" "\\\\\\1" rule "${stamp}:;${outputs}")
    list(APPEND commands COMMAND printf "%s " ${rule} >> ${first}.d)
  endif()
  add_custom_command(OUTPUT ${stamp} BYPRODUCTS ${outputs}
    ${commands}
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${stamp} ${first}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    DEPENDS ${_tracegen_tblgen} ${grammar}
    DEPFILE ${first}.d
    COMMENT "Generating ${names}"
    VERBATIM)
  target_sources(${target} PRIVATE ${stamp} ${outputs})
endfunction()

cmake_policy(POP)
