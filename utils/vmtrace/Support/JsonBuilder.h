// Writes JSON that is not a record, spelling values as records do.

#ifndef VMTRACE_SUPPORT_JSONBUILDER_H
#define VMTRACE_SUPPORT_JSONBUILDER_H

#include "tracegen/Json.h"

#include <utility>

namespace tracegen {

class JsonBuilder {
public:
  explicit JsonBuilder(Buffer &out) : out(out) {}

  /// Starts a member; its value comes next.
  JsonBuilder &key(std::string_view name) {
    string(name);
    out.append(':');
    needsComma = false;
    return *this;
  }

  void value(Value given) {
    separate();
    writer.writeValue(given, /*decimals=*/-1, out);
  }
  void string(std::string_view text) { value({&stringType, &text}); }
  void count(uint64_t number) { value({&unsignedType, &number}); }
  void number(double number) { value({&floatType, &number}); }
  void null() {
    separate();
    out.append("null");
  }

  /// Writes an object that is a line of JSON Lines.
  template <typename Body>
  void line(Body &&writeMembers) {
    object(writeMembers);
    out.append('\n');
    needsComma = false;
  }

  template <typename Body>
  void object(Body &&writeMembers) {
    open('{');
    writeMembers();
    close('}');
  }

  template <typename Body>
  void array(Body &&writeElements) {
    open('[');
    writeElements();
    close(']');
  }

  /// For a value that outlasts any one call.
  void open(char bracket) {
    separate();
    out.append(bracket);
    needsComma = false;
  }
  void close(char bracket) {
    out.append(bracket);
    needsComma = true;
  }

private:
  void separate() {
    if (std::exchange(needsComma, true))
      out.append(',');
  }

  Buffer &out;
  JsonWriter writer;
  bool needsComma = false;
};

} // namespace tracegen

#endif // VMTRACE_SUPPORT_JSONBUILDER_H
