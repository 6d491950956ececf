// Which cards each zone may hold, as far as one observer can tell. Legality with real cards, claims and
// the bots' sampling all rest on this.
#pragma once

#include <vector>

#include "cards/card.h"
#include "rules/generator.h"
#include "world/tree.h"

namespace feltwork::cards {

struct Holding {
  world::NodeId zone = 0;
  CardSet sure;   // seen there, or shown earlier
  CardSet maybe;  // the unplaced cards that could be there
  int room = 0;   // how many of those it has
};

struct Holdings {
  std::vector<Holding> zones;  // each zone that has cards
  CardSet unplaced;

  Holding& of(world::NodeId zone);

  // Takes an unplaced card to be in a zone.
  void place(Card card, Holding& holding);

  // Whether the unplaced cards can be shared out to fill every zone.
  bool possible() const;
};

// By the faces known in this tree, or only by those that the viewer may see.
Holdings holdings(const world::Tree& game);
Holdings holdings(const world::Tree& game, world::Viewer viewer);

// Gives every unknown card a face, in keeping with the holdings if the play has shown anything of them.
void sample_faces(world::Tree& game, rules::Generator& generator);

}  // namespace feltwork::cards
