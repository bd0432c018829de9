// Copies a log from its records, and reports their fields on standard error.

#include "toy-vm.h"
#include "tracegen/Printer.h"
#include "tracegen/Reader.h"

#include <iostream>

int main() {
  tracegen::DescriptorSource input(0);
  tracegen::Reader reader(input, {{&toy_vm::dialect}});
  tracegen::Printer printer;
  tracegen::Buffer out;
  while (const tracegen::Record *record = reader.next()) {
    if (const auto *compiled = record->as<toy_vm::Compiled>())
      std::cerr << compiled->function.name << ' ' << compiled->function.address
                << ' ' << compiled->took << '\n';
    if (!printer.print(*record, out))
      return 1;
  }
  std::cout << out.view();
}
