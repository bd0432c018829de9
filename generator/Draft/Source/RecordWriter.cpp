#include "Draft/Source/RecordWriter.h"

#include "Draft/Meaning.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>

namespace tracegen::draft {

using Kind = Piece::Kind;

static bool isNumber(const Piece &piece) {
  return piece.kind == Kind::Hole &&
         !llvm::StringRef("scb").contains(piece.text.back());
}

size_t substanceOf(const Pieces &line) {
  size_t substance = 0;
  for (const Piece &piece : line) {
    if (piece.kind == Kind::Text)
      substance +=
          piece.text.size() - llvm::count_if(piece.text, llvm::isSpace);
    else if (piece.kind == Kind::Choice)
      substance +=
          substanceOf(std::ranges::min(piece.branches, {}, substanceOf));
    else
      substance += isNumber(piece) || !piece.spellings.empty() ? 2 : 0;
  }
  return substance;
}

namespace {

class RecordWriter {
public:
  RecordWriter(Names names, Definitions &definitions)
      : names(std::move(names)), definitions(definitions) {}

  std::string write(const Pieces &pieces) {
    std::string format;
    for (size_t index = 0; index < pieces.size(); ++index) {
      const Piece &piece = pieces[index];
      if (piece.kind == Kind::Text) {
        format += asLiteral(piece.text);
        before += piece.text;
        words += llvm::StringRef(piece.text).rsplit("0x").first;
        words += ' ';
      } else if (piece.kind == Kind::Choice) {
        format += writeChoice(piece.branches);
      } else if (piece.kind == Kind::Loop) {
        format += writeLoop(piece.branches[0]);
      } else {
        bool precedesText =
            index + 1 < pieces.size() && pieces[index + 1].kind == Kind::Text;
        format += writeHole(piece, precedesText ? pieces[index + 1].text : "");
      }
    }
    return format;
  }

  std::vector<Field> fields;
  std::string words;

private:
  /// Names it as a log's field is named, by making up a line. The label before
  /// a hole names it better than its argument does.
  Field fieldFor(const Piece &hole, const std::string &after) {
    std::string line = before + (isNumber(hole) ? "7" : "a.b");
    size_t end = line.size();
    before = line;
    line += after;
    std::vector<Token> tokens;
    tokenize(line, tokens, FindPairs::No);
    const Token *value = &tokens[1];
    while (value->text.data() + value->text.size() < line.data() + end)
      ++value;

    Field field{nameOf({value, 1}),
                isNumber(hole) ? Field::Kind::Number : Field::Kind::String};
    if (value->kind == Token::Kind::Number &&
        value[1].kind == Token::Kind::Unit) {
      field.unit = value[1].text;
      field.precedesArrow = value[2].is('-') && value[3].is('>');
    }
    bool isLabelled = value[-1].isOneOf(":=") && value[-2].isText();
    if (!hole.argument.empty() &&
        (isAmong(field.name, "name note number address line") ||
         (!isNumber(hole) && !isLabelled)))
      field.name = hole.argument;
    field.name = names.claim(field.name);
    return field;
  }

  std::string writeHole(const Piece &hole, const std::string &after) {
    const Field &field = fields.emplace_back(fieldFor(hole, after));
    std::string type = hole.kind == Kind::Hole ? hole.text : "%s";
    if (!hole.spellings.empty()) {
      std::vector<std::string> spellings = hole.spellings;
      std::ranges::sort(spellings, std::greater());
      spellings.erase(std::unique(spellings.begin(), spellings.end()),
                      spellings.end());
      for (std::string &spelling : spellings)
        spelling = quoted(spelling);
      type = definitions.addPart(camelCase(field.name) + "Kind",
                                 "Enum<[" + llvm::join(spellings, ", ") + "]>",
                                 {{"open", "false"}});
    }
    return fmt::format("{{{}:{}}}", field.name, type);
  }

  /// The branch that says least is the last, as it would hide the others.
  std::string writeChoice(std::vector<Pieces> branches) {
    std::ranges::stable_sort(branches, std::greater(),
                             [](const Pieces &branch) {
                               return substanceOf(branch) + !branch.empty();
                             });
    std::string start = before;
    std::string format;
    size_t open = 0;
    for (const Pieces &branch : branches) {
      if (branch.empty())
        break;
      before = start;
      format += open == 0 ? "" : "{else}";
      if (&branch != &branches.back()) {
        bool hasField = llvm::any_of(branch, [](const Piece &piece) {
          return piece.kind == Kind::Hole || piece.kind == Kind::Unknown;
        });
        std::string flag = snakeCase(camelCase(describe(branch)));
        format +=
            hasField ? "{opt}"
                     : fmt::format("{{opt {}}}",
                                   names.claim(flag.empty() ? "marked" : flag));
        ++open;
      }
      format += write(branch);
    }
    while (open-- > 0)
      format += "{end}";
    return format;
  }

  std::string writeLoop(const Pieces &body) {
    if (substanceOf(body) == 0 || !contains(body, Kind::Hole))
      return writeHole({Kind::Unknown, "", 0, "repeated"}, "");
    RecordWriter item(Names::forFields(), definitions);
    std::string format = item.write(body);
    std::string name = camelCase(item.fields.front().name);
    std::string element =
        definitions.addPart(name + "Item", "Fragment<" + quoted(format) + ">");
    return fmt::format(
        "{{{}:{}}}", names.claim("items"),
        definitions.addPart(name + "List", "List<" + element + ">"));
  }

  Names names;
  Definitions &definitions;
  /// The line so far, with a made-up value in each hole.
  std::string before;
};

} // namespace

Definition writeRecord(const Pieces &line, Names names,
                       Definitions &definitions) {
  RecordWriter writer(std::move(names), definitions);
  std::string format = writer.write(line);
  std::string name = camelCase(writer.words);
  Definition record{definitions.names.claim(name.empty() ? "Row" : name),
                    "Line<" + quoted(format) + ">"};
  addMeaning(writer.fields, record);
  return record;
}

} // namespace tracegen::draft
