// Writes the first line of toy.log.

#include "toy-vm-emitter.h"

int main(void) {
  tracegen_sink trace = tracegen_to_file(stdout);
  toy_vm_Compiled line = {.function = {.name = "fib", .address = 0x2a10},
                          .took = 0.25};
  return toy_vm_print_Compiled(&trace, &line) != TRACEGEN_OK;
}
