#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/world/random_edits.h"
#include "world/json.h"

namespace feltwork::world {
namespace {

TEST(Tree, AChangeToACopyLeavesTheOriginalAlone) {
  Tree original{"game"_n};
  const NodeId card = original.add(root, "card"_n, {}, {{"points"_n, 11}});
  Tree copy = original;
  copy.set(card, "points"_n, 4);
  copy.add(card, "token"_n);
  EXPECT_EQ(original[card].integer("points"_n), 11);
  EXPECT_TRUE(original[card].children.empty());
  EXPECT_EQ(copy[card].integer("points"_n), 4);
}

TEST(Tree, ANodeKeepsItsIdAsItMovesAndIsFoundByPath) {
  Tree tree{"game"_n};
  const NodeId first = tree.add(root, "zone"_n, "hand"_n);
  tree.add(root, "prompt"_n, "hand"_n);
  const NodeId second = tree.add(root, "zone"_n, "hand"_n);
  const NodeId card = tree.add(first, "card"_n);
  tree.move(card, second);
  EXPECT_EQ(tree.at("zone:hand[1]/card"), card);
  EXPECT_EQ(tree.at("zone:hand/card"), std::nullopt);
  EXPECT_EQ(tree.at("zone[x]"), std::nullopt);
  EXPECT_EQ(tree.at("never heard of"), std::nullopt);
}

TEST(Tree, RefusesToBecomeACycleOrLoseItsRoot) {
  Tree tree{"game"_n};
  const NodeId outer = tree.add(root, "zone"_n);
  const NodeId inner = tree.add(outer, "zone"_n);
  EXPECT_THROW(tree.move(outer, inner), std::invalid_argument);
  EXPECT_THROW(tree.move(root, inner), std::invalid_argument);
  EXPECT_THROW(tree.remove(root), std::invalid_argument);
  tree.remove(outer);
  EXPECT_THROW(tree[inner], std::out_of_range);
}

RC_GTEST_PROP(Patch, TakesOneTreeToTheOtherThroughItsJson, ()) {
  const Tree before = after_random_edits(Tree{"game"_n});
  const Tree after = after_random_edits(before);
  Tree patched = before;
  apply_patch(patched, patch_from(to_json(difference(before, after))));
  RC_ASSERT(patched == after);
  RC_ASSERT(hash(patched) == hash(after));
  RC_ASSERT((hash(before) == hash(after)) == (before == after));
}

}  // namespace
}  // namespace feltwork::world
