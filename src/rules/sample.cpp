#include "rules/sample.h"

namespace feltwork::rules {
namespace {

const world::Value& guess(const Definition& definition, world::Name attribute, Generator& generator) {
  const dhg::Domain* domain = definition.program.domain(attribute);
  if (domain == nullptr) {
    throw std::runtime_error{"the secret '" + std::string{attribute.text()} + "' has no declared domain"};
  }
  return domain->values[generator.below(domain->values.size())];
}

}  // namespace

Game sample(const Game& view, Generator& generator) {
  world::Tree dealt = view.tree();
  for (const Sampler sampler : view.definition().samplers) {
    sampler(dealt, generator);
  }
  world::Tree guessed = dealt;
  for (world::NodeId id = 0; id < dealt.id_limit(); ++id) {
    if (const world::Node* node = dealt.find(id)) {
      for (const world::Attribute& attribute : *node) {
        if (!attribute.value.known()) {
          guessed.set(id, attribute.name, guess(view.definition(), attribute.name, generator),
                      attribute.audience);
        }
      }
    }
  }
  return view.with(std::move(guessed));
}

}  // namespace feltwork::rules
