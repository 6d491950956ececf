#include "rules/dhg/compiler.h"

#include <algorithm>

#include "rules/dhg/forms.h"
#include "rules/dhg/types.h"
#include "rules/dhg/vocabulary.h"
#include "world/json.h"

namespace feltwork::rules::dhg {
namespace {

using Kind = Syntax::Kind;
using Items = std::span<const Syntax>;

constexpr std::size_t most_locals = 200;

bool is_literal(const Syntax& syntax) {
  return syntax.kind == Kind::word || syntax.kind == Kind::text;
}

// The words of control, such as FOR and LET, are actions that change nothing themselves.
bool changes_the_game(Type returns, const Parameters& parameters) {
  return returns == Type::action && std::ranges::none_of(parameters, [](const Parameter& parameter) {
           return parameter.type == Type::action || parameter.type == Type::local ||
                  parameter.type == Type::variable;
         });
}

class Compiler {
 public:
  Compiler(const Program& program, const Scope& scope, Findings& findings, Mentions& mentions)
      : words_{program, scope, scope.parameters}, findings_{findings}, mentions_{mentions} {}

  Code whole(const Syntax& syntax) {
    const Type gives = words_.scope.gives;
    slots_ = words_.locals.size();
    Expression body = expression(syntax, gives);
    const Place place = body.place;
    const bool gives_it = outermost_type_ == gives;
    if (const Evaluate convert = forms::conversion_to(gives); convert != nullptr && !gives_it) {
      Expression converted{.evaluate = convert, .place = place};
      converted.arguments.push_back(std::move(body));
      body = std::move(converted);
    }
    return {std::move(body), static_cast<int>(slots_), deepest_ + 2};
  }

 private:
  struct Typed {
    Expression expression;
    Type type;
  };

  Expression expression(const Syntax& syntax, Type wanted) {
    deepest_ = std::max(deepest_, ++depth_);
    Typed typed = typed_expression(syntax, wanted);
    --depth_;
    if (typed.type != Type::same) {
      check_type(syntax, typed.type, wanted);
    }
    if (syntax.kind != Kind::sequence) {
      typed.expression.place = syntax.place;
    }
    if (depth_ == 1) {
      outermost_type_ = typed.type;
    }
    return std::move(typed.expression);
  }

  // The type `same` marks an expression that has checked its own parts against what is wanted.
  Typed typed_expression(const Syntax& syntax, Type wanted) {
    switch (syntax.kind) {
      case Kind::number:
        return {{.evaluate = forms::number, .number = syntax.number}, Type::integer};
      case Kind::gid:
        words_.require_gid(syntax);
        return {{.evaluate = forms::gid, .number = syntax.number}, Type::object};
      case Kind::word:
      case Kind::text:
        return {literal(syntax, wanted), Type::string};
      case Kind::name:
        return named(syntax, syntax, {}, wanted);
      case Kind::call:
        return bracket(syntax, wanted);
      case Kind::sequence:
        break;
    }
    return {sequence(syntax, wanted), Type::same};
  }

  Expression literal(const Syntax& syntax, Type wanted) {
    Expression text{.evaluate = forms::text, .text = syntax.text};
    if (const std::string name = upper_case(syntax.text);
        syntax.kind == Kind::word && wanted != Type::attribute && wanted != Type::string &&
        (name == "TRUE" || name == "FALSE")) {
      throw Fault{syntax.place, in_quotes(syntax.text) + " is a text, and any text counts as yes",
                  "Write " + name + "."};
    }
    if (wanted == Type::attribute) {
      text.name = name_at(syntax);
    } else if (wanted == Type::sound) {
      mentions_.sounds.push_back({syntax.text, syntax.place});
    } else if (const std::string name = upper_case(syntax.text);
               syntax.kind == Kind::word && (wanted == Type::any || wanted == Type::list) &&
               words_.is_value(name)) {
      findings_.warn(syntax.place, in_quotes(syntax.text) + " is a text, and not the name " + name,
                     "Write " + name + ", or put the word in quotes.");
    }
    return text;
  }

  static world::Name name_at(const Syntax& syntax) {
    try {
      return world::Name::bounded(syntax.text);
    } catch (const std::length_error& error) {
      throw Fault{syntax.place, error.what()};
    }
  }

  Expression sequence(const Syntax& syntax, Type wanted) {
    if (syntax.items.empty() && wanted != Type::action && wanted != Type::same) {
      throw Fault{syntax.place, "there is nothing here, where a value is needed"};
    }
    if (syntax.items.size() > 1 && syntax.items[0].kind != Kind::call &&
        syntax.items[0].kind != Kind::sequence) {
      throw Fault{syntax.items[0].place, "these words stand outside any bracket",
                  syntax.items[0].kind == Kind::name
                      ? "Put brackets round the call: (" + syntax.items[0].text + " ...)."
                      : "For a list of words, put them all in 'single quotes'."};
    }
    const std::size_t outer = words_.locals.size();
    Expression steps{.evaluate = forms::sequence, .place = syntax.place};
    for (const Syntax& item : syntax.items) {
      steps.arguments.push_back(expression(item, &item == &syntax.items.back() ? wanted : Type::action));
    }
    words_.locals.resize(outer);
    return steps.arguments.size() == 1 ? std::move(steps.arguments[0]) : std::move(steps);
  }

  Typed bracket(const Syntax& syntax, Type wanted) {
    if (syntax.items.empty()) {
      throw Fault{syntax.place, "these brackets are empty", "For a blank, write ''."};
    }
    const Syntax& head = syntax.items[0];
    const Items rest = Items{syntax.items}.subspan(1);
    if (is_literal(head)) {
      throw words_.unknown(head);
    }
    if (head.kind == Kind::name && (rest.empty() || !words_.is_value(head.text))) {
      return named(syntax, head, rest, wanted);
    }
    if (rest.empty() || (wanted == Type::action && head.kind == Kind::call && rest[0].kind == Kind::call)) {
      throw Fault{syntax.place, "a bracket starts with a function, or with an object and its attributes",
                  "To run several actions as one, put them in { }."};
    }
    return {chain(head, rest), Type::any};
  }

  Expression chain(const Syntax& head, Items steps) {
    Expression links{.evaluate = forms::chain};
    links.arguments.push_back(expression(head, Type::object));
    for (const Syntax& step : steps) {
      links.arguments.push_back(expression(step, Type::attribute));
      if (is_literal(step)) {
        (head.text == "OPTIONS" ? mentions_.options : mentions_.read).push_back({step.text, step.place});
      }
    }
    return links;
  }

  Typed named(const Syntax& call, const Syntax& head, Items arguments, Type wanted) {
    const Program& program = words_.program;
    if (const std::optional<int> slot = words_.slot_of(head.text)) {
      return {{.evaluate = forms::local, .number = *slot}, Type::any};
    }
    if (words_.is_variable(head.text)) {
      return {{.evaluate = forms::variable, .name = name_at(head)}, Type::any};
    }
    if (const GameFunction* own = program.function(head.text)) {
      mentions_.called.insert(own->name);
      Parameters parameters;
      for (const std::string& name : own->parameters) {
        parameters.push_back({name});
      }
      Typed typed = invoke(call, own->name, parameters, own->returns, arguments, wanted);
      typed.expression.evaluate = forms::game_function;
      typed.expression.number = own - program.functions.data();
      return typed;
    }
    if (const auto object = program.objects.find(head.text); object != program.objects.end()) {
      return {{.evaluate = forms::named_object, .name = object->second}, Type::object};
    }
    return builtin(call, head, arguments, wanted);
  }

  Typed builtin(const Syntax& call, const Syntax& head, Items arguments, Type wanted) {
    // UPDATE STRING and its like have names of two words.
    const Function* function = arguments.empty() || arguments[0].kind != Kind::name
                                   ? nullptr
                                   : words_.program.builtin(head.text + " " + arguments[0].text);
    arguments = arguments.subspan(function != nullptr ? 1 : 0);
    function = function != nullptr ? function : words_.program.builtin(head.text);
    if (function == nullptr) {
      throw words_.unknown(head);
    }
    Typed typed = invoke(call, function->name, function->parameters(), function->returns, arguments, wanted);
    typed.expression.evaluate = function->evaluate;
    if (function->name == "DO" && !arguments[0].items.empty()) {
      mentions_.run.insert(arguments[0].items.back().text);
    } else if (function->name == "EXPOSE" && is_literal(arguments[1])) {
      mentions_.secrets.push_back({arguments[1].text, arguments[1].place});
    } else if (function->name == "CAT") {
      warn_of_a_missing_space(arguments);
    }
    return typed;
  }

  // As in [CAT (TURN name) 'is playing ']: a phrase that has a space after it, and none before.
  void warn_of_a_missing_space(Items parts) {
    for (std::size_t place = 1; place < parts.size(); ++place) {
      const std::string& text = parts[place].text;
      if (parts[place].kind == Kind::text && parts[place - 1].kind == Kind::call && text.ends_with(' ') &&
          text[0] >= 'a' && text[0] <= 'z' && text.find(' ') + 1 < text.size()) {
        findings_.warn(parts[place].place,
                       "CAT puts no space between " + in_quotes(text) + " and what comes before it",
                       "Start the text with a space.");
      }
    }
  }

  Typed invoke(const Syntax& call, std::string_view name, const Parameters& parameters, Type returns,
               Items arguments, Type wanted) {
    check_count(call, name, parameters, returns, arguments.size());
    if (!words_.scope.may_change && changes_the_game(returns, parameters)) {
      throw Fault{call.place, std::string{name} + " changes the game, and this code may only look at it",
                  "Move it to a do=\"...\"."};
    }
    const std::size_t outer = words_.locals.size();
    Expression site;
    for (std::size_t place = 0; place < arguments.size(); ++place) {
      const Type type = parameters[std::min(place, parameters.size() - 1)].type;
      const bool names_a_detail = type == Type::details && (place + 1 - parameters.size()) % 2 == 0;
      site.arguments.push_back(names_a_detail          ? detail_name(arguments[place])
                               : type == Type::details ? expression(arguments[place], Type::any)
                                                       : argument(arguments[place], type, wanted));
      if (arguments[place].kind == Kind::word && place + 2 == parameters.size() &&
          parameters[place].name == "text" && parameters.back().type == Type::details) {
        mentions_.texts.push_back({arguments[place].text, arguments[place].place});
      }
      // A new name is not yet known in the argument that gives its value.
      if (place == 1 && (parameters[0].type == Type::item || parameters[0].type == Type::local)) {
        site.arguments[0] = declare(arguments[0]);
      }
    }
    if (parameters.empty() || parameters[0].type != Type::local) {
      words_.locals.resize(outer);
    }
    return {std::move(site), returns};
  }

  Expression argument(const Syntax& syntax, Type type, Type wanted) {
    if (type == Type::item || type == Type::local) {
      return {};
    }
    if (type == Type::variable) {
      if (syntax.kind != Kind::name || (!words_.slot_of(syntax.text) && !words_.is_variable(syntax.text))) {
        throw Fault{
            syntax.place, "SET changes a local or a flow's variable, and this is neither",
            "Make it with LET, list it in the flow's locals=\"...\", or use UPDATE for an attribute."};
      }
      return expression(syntax, Type::any);
    }
    if (type == Type::attribute && is_literal(syntax)) {
      mentions_.written.insert(syntax.text);
    }
    // Only a sequence's own LET lasts beyond its bracket.
    const std::size_t outer = words_.locals.size();
    Expression compiled = expression(syntax, type == Type::same ? wanted : type);
    if (type != Type::action) {
      words_.locals.resize(outer);
    }
    return compiled;
  }

  Expression detail_name(const Syntax& syntax) {
    if (syntax.kind != Kind::word) {
      throw Fault{syntax.place, "a detail starts with its name, which is a bare word",
                  "After the text come pairs, such as: seat TURN. To join texts, use CAT."};
    }
    if (world::is_reserved(syntax.text) || syntax.text == "text" || syntax.text == "audience") {
      throw Fault{syntax.place, "a detail cannot be called " + in_quotes(syntax.text),
                  "Choose another name."};
    }
    mentions_.written.insert(syntax.text);
    return expression(syntax, Type::attribute);
  }

  Expression declare(const Syntax& name) {
    if (name.kind != Kind::name) {
      throw Fault{name.place, "a new name belongs here", "Write it in capitals, such as CARD."};
    }
    if (words_.locals.size() == most_locals) {
      throw Fault{name.place, "one piece of code can have " + std::to_string(most_locals) + " locals"};
    }
    words_.locals.push_back(name.text);
    slots_ = std::max(slots_, words_.locals.size());
    return {.evaluate = forms::local, .number = std::ssize(words_.locals) - 1, .place = name.place};
  }

  Vocabulary words_;
  Findings& findings_;
  Mentions& mentions_;
  std::size_t slots_ = 0;
  int depth_ = 0;
  int deepest_ = 0;
  Type outermost_type_ = Type::any;  // of the last expression that stands in no bracket
};

}  // namespace

Code compile(const Program& program, const Syntax& syntax, const Scope& scope, Findings& findings,
             Mentions& mentions) {
  return Compiler{program, scope, findings, mentions}.whole(syntax);
}

Scope kept_code_scope() {
  return {Type::same, {"SELF"}};
}

SharedCode compile_kept_code(const Program& program, std::string_view text, std::span<const Place> places) {
  Findings unheard;
  Mentions unchecked;
  return std::make_shared<const Code>(
      compile(program, parse(text, places), kept_code_scope(), unheard, unchecked));
}

}  // namespace feltwork::rules::dhg
