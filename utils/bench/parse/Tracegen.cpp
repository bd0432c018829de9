// The built-in dialects, as they ship: every record of every version is tried.

#include "parse/Contenders.h"
#include "tracegen/Reader.h"
#include "tracegen/dialects/truffle.h"
#include "tracegen/dialects/v8-gc-nvp.h"
#include "tracegen/dialects/v8-jit.h"

using namespace bench;

namespace {

/// Adds the fields of the records that the workloads hold.
struct Adder {
  Checksum sum;

  template <typename... Fields>
  void all(const Fields &...fields) {
    (add(fields), ...);
  }

  template <typename T>
  void add(const T &value) {
    if constexpr (requires { sum.add(value); })
      sum.add(value);
    else
      ++sum.unreadLines;
  }
  template <typename T>
  void add(const tracegen::Optional<T> &field) {
    if (field)
      add(*field);
  }
  template <typename T>
  void add(const tracegen::Span<T> &list) {
    for (const T &element : list)
      add(element);
  }
  template <typename... Alternatives>
  void add(const tracegen::OneOf<Alternatives...> &choice) {
    choice.visit([this](const auto &chosen) { this->add(chosen); });
  }

  /// The peers capture a flag's text.
  static std::string_view flag(bool isSet, std::string_view text) {
    return isSet ? text : std::string_view();
  }

  void add(const v8_gc_nvp::MarkCompact &r) {
    all(r.pid, r.isolate, r.tracer_isolate, r.time, r.pause, r.mutator, r.gc);
#define KEY(name, type, conversion, limit) add(static_cast<type>(*r.name));
#include "workloads/MarkCompactKeys.def"
  }

  void add(const v8_jit::Function &r) { all(r.address, r.name, r.shared); }
  void add(const v8_jit::SharedFunction &r) { all(r.shared, r.name); }
  void add(const v8_jit::DeoptFunction &r) { all(r.address, r.name); }
  void add(const v8_jit::Oddball &r) { add(r.name); }
  void add(const v8_jit::JSFunction &r) { all(r.name, r.shared); }
  void add(const v8_jit::Instance &r) { all(r.article, r.constructor, r.map); }
  void add(const v8_jit::Sized &r) { all(r.type, r.length); }

  void add(const v8_jit::Marking &r) {
    all(r.function, r.reason, r.typed_ics, r.ics, r.typed_percent,
        r.generic_ics, r.generic_of, r.generic_percent);
  }
  void add(const v8_jit::Optimized &r) {
    all(r.function, r.graph, r.optimize, r.codegen);
  }
  void add(const v8_jit::Disabled &r) { all(r.function, r.reason); }
  void add(const v8_jit::DeoptimizeGlobal &r) { add(r.global); }
  void add(const v8_jit::Removing &r) { add(r.function.name); }
  void add(const v8_jit::Evicting &r) {
    all(r.reason, r.function, r.osr_offset);
  }
  void add(const v8_jit::Deopt &r) { all(r.begin, r.comment, r.frames, r.end); }
  void add(const v8_jit::DeoptBegin &r) {
    all(r.kind, r.function, r.opt_id, r.exit, r.fp_to_sp);
  }
  void add(const v8_jit::DeoptReason &r) { add(r.reason); }
  void add(const v8_jit::OutputFrame &r) { all(r.header, r.slots); }
  void add(const v8_jit::NamedFrameHeader &r) {
    all(r.function.name, r.node, r.height);
  }
  void add(const v8_jit::FrameSlot &r) {
    all(r.slot, r.offset, r.value, r.role);
  }
  void add(const v8_jit::TaggedSlot &r) {
    all(r.slot, r.offset, r.value, r.sp_offset, r.register_, r.address,
        r.object, r.smi);
  }
  void add(const v8_jit::IntegerSlot &r) {
    all(r.slot, r.offset, r.integer, r.sp_offset, r.register_, r.type);
  }
  void add(const v8_jit::ConstantSlot &r) {
    all(r.slot, r.offset, r.address, r.object, r.source);
  }
  void add(const v8_jit::DeoptEnd &r) {
    all(r.kind, r.function, r.exit, r.node, r.pc, r.state, r.alignment, r.took);
  }

  void addTarget(const auto &r) {
    all(r.target, flag(r.osr, "<OSR>"), flag(r.optimized, "<opt>"), r.split,
        r.split_stamp);
  }
  void add(const truffle::Done &r) {
    addTarget(r);
    all(r.ast_size, r.inlined_ast_size, r.time, r.truffle_time, r.graal_time,
        r.inlined_calls, r.dispatched_calls, r.truffle_nodes, r.graal_nodes,
        r.code_size, r.source, r.line);
  }
  void add(const truffle::Invalidated &r) {
    addTarget(r);
    all(r.cause_class, r.cause, r.reason);
  }
  void add(const truffle::Transfer &r) { all(r.first, r.frames); }
  void add(const truffle::DirectiveFrame &r) { all(r.method, r.file, r.line); }
  void add(const truffle::Frame &r) {
    all(r.package, r.class_, r.method, r.file, r.line);
  }
};

} // namespace

static Checksum parse(std::string_view log,
                      const tracegen::DialectInfo &dialect, auto visit) {
  Adder adder;
  tracegen::Reader reader(log, {.dialects = {&dialect}});
  while (const tracegen::Record *record = reader.next())
    visit(*record, [&](const auto &typed) { adder.add(typed); });
  return adder.sum;
}

Checksum bench::parseWithTracegen(Format format, std::string_view log) {
  if (format == Format::MarkCompact)
    return parse(log, v8_gc_nvp::dialect, [](const auto &record, auto add) {
      v8_gc_nvp::visit(record, add);
    });
  if (format == Format::V8Jit)
    return parse(log, v8_jit::dialect, [](const auto &record, auto add) {
      v8_jit::visit(record, add);
    });
  return parse(log, truffle::dialect, [](const auto &record, auto add) {
    truffle::visit(record, add);
  });
}
