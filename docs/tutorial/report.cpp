// Reads the VM's log from standard input, and lists its deopts.

#include "tiny-vm.h"
#include "tracegen/Reader.h"

#include <iostream>

int main() {
  tracegen::DescriptorSource input(0);
  tracegen::Reader reader(input, {.dialects = {&tiny_vm::dialect}});
  while (const auto *deopt = reader.next<tiny_vm::Deopt>())
    std::cout << deopt->function.name << ": " << deopt->reason << '\n';
  return input.error() ? 1 : 0;
}
