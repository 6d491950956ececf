#include "rules/dhg/program.h"

#include <algorithm>

#include "rules/stage.h"

namespace feltwork::rules::dhg {

SharedCode CodeCache::find(std::string_view text) const {
  if (const auto declared = declared_.find(text); declared != declared_.end()) {
    return declared->second;
  }
  const std::scoped_lock lock{mutex_};
  const auto made = made_.find(text);
  return made != made_.end() ? made->second : nullptr;
}

void CodeCache::keep_declared(std::string text, SharedCode code) {
  declared_.emplace(std::move(text), std::move(code));
}

void CodeCache::keep(std::string text, SharedCode code) const {
  constexpr std::size_t most_bytes = 128 * 1024;
  const std::scoped_lock lock{mutex_};
  if (made_bytes_ > most_bytes) {
    made_.clear();
    made_bytes_ = 0;
  }
  made_bytes_ += text.size();
  made_.emplace(std::move(text), std::move(code));
}

const Function* Program::builtin(std::string_view name) const {
  for (const Group& group : builtins) {
    if (const auto found = std::ranges::find(group.functions, name, &Function::name);
        found != group.functions.end()) {
      return &*found;
    }
  }
  return nullptr;
}

const GameFunction* Program::function(std::string_view name) const {
  const auto found = function_numbers.find(name);
  return found != function_numbers.end() ? &functions[found->second] : nullptr;
}

const Domain* Program::domain(world::Name attribute) const {
  const auto found = std::ranges::find(domains, attribute, &Domain::attribute);
  return found != domains.end() ? &*found : nullptr;
}

void hide_secrets(const Program& program, world::Tree& game, world::NodeId object) {
  for (const Domain& domain : program.domains) {
    game.show(object, domain.attribute, owner_of(game[object]));
  }
}

}  // namespace feltwork::rules::dhg
