// A stack machine that specializes hot functions for 32-bit integers.
//
//   : square dup * ;    # defines a function
//   3 square print      # prints 9

#include "tiny-vm-emitter.hpp"

#include <chrono>
#include <cmath>
#include <fstream>
#include <iostream>
#include <map>
#include <stdexcept>
#include <vector>

namespace {

enum class Opcode { Push, Dup, Add, Multiply, Print, Call };

struct Function;

struct Instruction {
  Opcode opcode;
  double constant = 0;
  Function *callee = nullptr;
  bool assumesIntegers = false;
};

struct Function {
  std::string name;
  std::vector<Instruction> code;
  unsigned calls = 0;
};

tracegen::Sink trace = tracegen::Sink::toFile(stdout);
std::vector<double> stack;

tiny_vm::emit::Function describe(const Function &function) {
  return {.name = function.name,
          .address = reinterpret_cast<uintptr_t>(&function)};
}

void optimize(Function &function) {
  auto start = std::chrono::steady_clock::now();
  uint64_t changed = 0;
  for (Instruction &instruction : function.code) {
    instruction.assumesIntegers = instruction.opcode == Opcode::Add ||
                                  instruction.opcode == Opcode::Multiply;
    changed += instruction.assumesIntegers;
  }
  std::chrono::duration<double, std::milli> took =
      std::chrono::steady_clock::now() - start;
  print(trace, tiny_vm::emit::Optimized{.function = describe(function),
                                        .changed = changed,
                                        .size = function.code.size(),
                                        .took = took.count()});
}

void deoptimize(Function &function, size_t pc, std::string_view reason) {
  for (Instruction &instruction : function.code)
    instruction.assumesIntegers = false;
  print(trace, tiny_vm::emit::Deopt{
                   .function = describe(function), .pc = pc, .reason = reason});
}

double pop() {
  if (stack.empty())
    throw std::runtime_error("the stack is empty");
  double top = stack.back();
  stack.pop_back();
  return top;
}

void calculate(Function &function, size_t pc) {
  const Instruction &instruction = function.code[pc];
  double right = pop();
  double left = pop();
  stack.push_back(instruction.opcode == Opcode::Add ? left + right
                                                    : left * right);
  if (!instruction.assumesIntegers)
    return;
  if (std::trunc(left) != left || std::trunc(right) != right)
    deoptimize(function, pc, "not an integer");
  else if (std::abs(stack.back()) > INT32_MAX)
    deoptimize(function, pc, "overflow");
}

void run(Function &function) {
  if (++function.calls == 2)
    optimize(function);
  for (size_t pc = 0; pc < function.code.size(); ++pc) {
    const Instruction &instruction = function.code[pc];
    switch (instruction.opcode) {
    case Opcode::Push:
      stack.push_back(instruction.constant);
      break;
    case Opcode::Dup:
      stack.insert(stack.end(), 2, pop());
      break;
    case Opcode::Add:
    case Opcode::Multiply:
      calculate(function, pc);
      break;
    case Opcode::Print:
      std::cout << pop() << '\n';
      break;
    case Opcode::Call:
      run(*instruction.callee);
      break;
    }
  }
}

/// Reads words up to a `;` or the end of the source.
std::vector<Instruction> compile(std::istream &source) {
  static const std::map<std::string, Opcode> builtins = {
      {"dup", Opcode::Dup},
      {"+", Opcode::Add},
      {"*", Opcode::Multiply},
      {"print", Opcode::Print}};
  static std::map<std::string, Function> functions;

  std::vector<Instruction> code;
  for (std::string word; source >> word && word != ";";) {
    char *end = nullptr;
    double number = std::strtod(word.c_str(), &end);
    if (word == "#")
      std::getline(source, word);
    else if (word == ":" && source >> word)
      functions[word] = {word, compile(source)};
    else if (builtins.contains(word))
      code.push_back({builtins.at(word)});
    else if (functions.contains(word))
      code.push_back({.opcode = Opcode::Call, .callee = &functions[word]});
    else if (*end == '\0')
      code.push_back({Opcode::Push, number});
    else
      throw std::runtime_error("unknown word '" + word + "'");
  }
  return code;
}

} // namespace

int main(int argc, char **argv) try {
  std::ifstream source(argc == 2 ? argv[1] : "");
  if (!source)
    throw std::runtime_error("expected the name of a file that can be read");
  Function program{"main", compile(source)};
  run(program);
} catch (const std::exception &error) {
  std::cerr << "vm: error: " << error.what() << '\n';
  return 1;
}
