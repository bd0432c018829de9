// Lists the built-in dialects, and uses the header of one.

#include "tracegen/Builtins.h"
#include "tracegen/dialects/v8-jit.h"

#include <iostream>

int main() {
  for (const tracegen::DialectInfo *dialect : tracegen::builtinDialects())
    std::cout << dialect->name << (dialect == &v8_jit::dialect ? " *\n" : "\n");
}
