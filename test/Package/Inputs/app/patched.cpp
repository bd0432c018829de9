// Uses an extension that keeps its dialect's name, beside the built-in dialect.

#include "patched.h"

#include "tracegen/Builtins.h"
#include "tracegen/Reader.h"

#include <iostream>

static void show(const tracegen::DialectInfo &dialect) {
  tracegen::Reader reader("[flushed 3 traces]\n", {{&dialect}});
  std::cout << dialect.name << ' ' << reader.next()->info->name << '\n';
}

int main() {
  show(luajit::dialect);
  for (const tracegen::DialectInfo *builtin : tracegen::builtinDialects())
    if (builtin->name == luajit::dialect.name)
      show(*builtin);
}
