// What the parts of the reader share while they turn a game's elements into its definition.
#pragma once

#include "rules/definition.h"
#include "rules/dhg/compiler.h"

namespace feltwork::rules::reading {

struct Reading {
  const Builtins& builtins;
  Definition& game;
  Findings findings;
  dhg::Mentions mentions;
  std::vector<Mention> art;
  std::vector<const Setting*> kept_code;  // attributes of objects that look like code

  // Notes any fault and goes on, so the code is then empty.
  dhg::Code compile(const Setting& setting, const dhg::Scope& scope);
  std::optional<dhg::Code> compile(const Element& element, std::string_view setting, const dhg::Scope& scope);

  // Throws a fault unless the setting names a step of this kind that can work in the game.
  template <typename Step>
  const Builtin& step(const Setting& setting) {
    return step(setting, decltype(Builtin::step){Step{}}.index());
  }
  const Builtin& step(const Setting& setting, std::size_t kind);

  // Reads each of these elements that has the name, and goes on after a fault.
  void each(const std::vector<Element>& elements, std::string_view name, const auto& read) {
    for (const Element& element : elements) {
      if (element.name == name) {
        findings.attempt(element.place, [&] { read(element); });
      }
    }
  }
};

// The values of arg0, arg1 and so on, and then the words of `more`. Each is a different name in capitals.
dhg::Names parameters_of(const Element& element, const Setting* more = nullptr);

// Throws a fault unless the value is one word that can be an id, a verb or an attribute.
world::Name word_in(const Setting& setting);

// includes.cpp: <game>, with each <include> replaced by what it names.
Element read_files(Reading& reading, const Files& files);

// functions.cpp
bool is_function(const Element& element);
void declare_functions(Reading& reading, const std::vector<Element>& functions);
void compile_functions(Reading& reading, const std::vector<Element>& functions);

// objects.cpp
void read_secret(Reading& reading, const Element& element);
void read_objects(Reading& reading, const Element& game);
void compile_kept_code(Reading& reading);

// flows.cpp and prompts.cpp
void read_flows(Reading& reading, const Element& game);
void read_prompt(Reading& reading, const Element& element, const dhg::Names& variables, FlowNode& node);
void read_wait(Reading& reading, const Element& element, const dhg::Names& variables, FlowNode& node);
void read_timeout(Reading& reading, const Element& element, const dhg::Names& variables, FlowNode& node);
int edge(const Flow& flow, const Element& element, std::string_view setting, int otherwise);

// checks.cpp: what takes the whole game.
void check_reach(Reading& reading);
void check_mentions(Reading& reading, const Assets* assets);

}  // namespace feltwork::rules::reading
