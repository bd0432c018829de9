// What the C and C++ emitters share: the support code of runtime/emit/c, the
// statements that call it, and the form of a call with arguments.

#ifndef TRACEGEN_BACKEND_EMITTERS_CFAMILY_H
#define TRACEGEN_BACKEND_EMITTERS_CFAMILY_H

#include "Backend/Emitters/Writer.h"

#include <map>

namespace tracegen::emitter {

class CFamilyWriter : protected EmitterWriter {
protected:
  CFamilyWriter(Plan plan, llvm::raw_ostream &stream)
      : EmitterWriter(std::move(plan), stream), stream(stream) {}
  ~CFamilyWriter() = default;

  /// A function that fills the struct `r` from its arguments.
  struct Call {
    /// Declares a parameter for the member at `path`, and returns its name.
    std::string add(const std::string &type, const std::string &path);
    void assign(const std::string &path, const std::string &value,
                const std::string &condition = "");

    Names names{"memset r sink uintptr_t"};
    std::vector<std::string> parameters = {};
    std::vector<std::string> statements = {};
  };

  /// Writes the C support code, and then `more`.
  void emitSupport(std::string_view more = "");

  /// Writes a function for each conversion that the plan uses, which keeps a
  /// line of 60 numbers small. Other code reaches them through `scope`.
  void emitConversions(
      llvm::function_ref<std::string(const std::string &)> claimName,
      std::string_view scope = "");

  /// The statements of the function that puts a struct's text.
  void emitBody(const Shape &shape);

  CodeWriter::Scope declareCall(const std::string &head, std::string_view sink,
                                const Call &call);

  Syntax syntax() const override;
  std::string quote(std::string_view text) const override;
  void emitLiteral(const std::string &text) override;
  void emitNumber(const Step &step, const std::string &value) override;

private:
  void emitConversion(const Step &step, const std::string &name);

  llvm::raw_ostream &stream;
  /// By `functionNameOf`.
  std::map<std::string, std::string> conversions;
};

} // namespace tracegen::emitter

#endif // TRACEGEN_BACKEND_EMITTERS_CFAMILY_H
