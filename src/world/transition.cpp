#include "world/transition.h"

#include "world/json.h"
#include "world/view.h"

namespace feltwork::world {

Transition::Transition(const Tree& before, const Tree& after)
    : before_{before}, after_{after}, touched_{touched(before, after)} {
  NodeIds alike;
  for (const NodeId id : touched_) {
    (looks_alike_to_all(before.find(id)) && looks_alike_to_all(after.find(id)) ? alike : personal_)
        .push_back(id);
  }
  Writer out;
  write_items(out, view(before, after, alike, spectator));
  common_ = out.text();
}

void Transition::write(Writer& out, std::string_view key, Viewer viewer) const {
  const Patch own = view(before_, after_, personal_, viewer);
  if (!common_.empty() || !own.empty()) {
    out.key(key).array([&] {
      out.value(Raw{common_});
      write_items(out, own);
    });
  }
}

void Transition::follow(Tree& view, Viewer viewer) const {
  for (const NodeId id : touched_) {
    copy_as_seen(view, after_, id, viewer);
  }
}

}  // namespace feltwork::world
