// What can be told only from the whole game: nodes that nothing leads to, and names that nothing gives.
#include <algorithm>

#include "rules/reading/reading.h"

namespace feltwork::rules::reading {
namespace {

std::vector<int> edges_of(const FlowNode& node) {
  // A prompt that may ask nobody can go straight on.
  std::vector<int> edges;
  if (node.moves.empty() || node.code) {
    edges = {node.next, node.otherwise};
  }
  std::ranges::transform(node.moves, std::back_inserter(edges), &Move::next);
  for (const Move& aside : node.aside_moves) {
    if (aside.closes) {
      edges.push_back(aside.next);
    }
  }
  return edges;
}

void check_files(Reading& reading, const std::vector<Mention>& named, const std::string& folder,
                 const Assets& assets) {
  std::vector<std::string_view> present;
  for (const std::string_view path : assets) {
    if (path.starts_with(folder)) {
      present.push_back(path.substr(folder.size()));
    }
  }
  for (const Mention& file : named) {
    if (!assets.contains(folder + file.text) && !reading.findings.full()) {
      reading.findings.warn(file.place, "there is no " + in_quotes(folder + file.text),
                            suggestion(file.text, present, "Put it in the game's folder."));
    }
  }
}

void check_attributes(Reading& reading) {
  std::set<std::string_view> known{"kind", "parent", "seats", "turn", "direction", "width", "height"};
  known.insert(reading.mentions.written.begin(), reading.mentions.written.end());
  for (const Tag& tag : reading.builtins.tags) {
    if (!tag.parents.empty() && tag.more == Tag::More::any) {
      std::ranges::transform(tag.fields, std::inserter(known, known.end()), &Field::name);
      std::ranges::copy(world::words_of(tag.grows), std::inserter(known, known.end()));
    }
  }
  for (const Mention& read : reading.mentions.read) {
    if (!known.contains(read.text) && !reading.findings.full()) {
      reading.findings.warn(
          read.place, "nothing sets " + in_quotes(read.text) + ", so it is always blank",
          suggestion(read.text, {known.begin(), known.end()}, "Give it to an object, or UPDATE it."));
    }
  }
}

}  // namespace

void check_reach(Reading& reading) {
  const Definition& game = reading.game;
  std::set<const FlowNode*> reached;
  std::vector<const FlowNode*> open{game.flows[game.start].nodes.data()};
  while (!open.empty()) {
    const FlowNode& node = *open.back();
    open.pop_back();
    if (!reached.insert(&node).second) {
      continue;
    }
    if (node.kind == FlowNode::Kind::subflow) {
      open.push_back(game.flows[node.callee].nodes.data());
    }
    for (const int next : edges_of(node)) {
      if (next >= 0) {
        open.push_back(&game.flows[node.flow].nodes[next]);
      }
    }
  }
  for (const Flow& flow : game.flows) {
    if (!reached.contains(flow.nodes.data())) {
      reading.findings.warn(flow.nodes[0].place, "the flow " + in_quotes(flow.name) + " is unreachable",
                            "Run it with a <subflow>, or take it away.");
      continue;
    }
    for (const FlowNode& node : flow.nodes) {
      if (!reached.contains(&node)) {
        reading.findings.warn(node.place, "the node " + in_quotes(node.id.text()) + " is unreachable",
                              "Name it in a next, yes or no, or take it away.");
      }
    }
  }
}

void check_mentions(Reading& reading, const Assets* assets) {
  const auto options =
      names_of(reading.game.options, [](const Option& option) { return option.name.text(); });
  for (const Mention& read : reading.mentions.options) {
    if (std::ranges::count(options, read.text) == 0 && !reading.findings.overflows()) {
      reading.findings.add({read.place, "there is no house rule " + in_quotes(read.text),
                            suggestion(read.text, options, "Declare it as an <option>.")});
    }
  }
  for (const Mention& secret : reading.mentions.secrets) {
    if (reading.game.program.domain(world::Name::bounded(secret.text)) == nullptr) {
      reading.findings.add({secret.place, "the secret " + in_quotes(secret.text) + " has no declared domain",
                            "Add <secret name=\"" + secret.text + "\" values=\"...\"/>."});
    }
  }
  if (reading.findings.has_errors()) {
    return;
  }
  check_attributes(reading);
  if (assets != nullptr) {
    check_files(reading, reading.art, "art/", *assets);
    check_files(reading, reading.mentions.sounds, "sounds/", *assets);
  }
}

}  // namespace feltwork::rules::reading
