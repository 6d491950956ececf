#include "world/view.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <boost/json/serialize.hpp>

#include "tests/world/random_edits.h"
#include "world/json.h"
#include "world/transition.h"

namespace feltwork::world {
namespace {

Tree with_card(Audience audience, const char* face = "10H") {
  Tree tree{"game"_n};
  tree.add(root, "card"_n, {}, {{"card"_n, face, audience}});
  return tree;
}

std::string as_seen(const Tree& tree, Viewer viewer) {
  return json::serialize(to_json(tree, viewer).at("children").at(0));
}

TEST(View, ShowsAValueToItsAudienceAlone) {
  EXPECT_EQ(as_seen(with_card(only(1)), 1), R"({"id":1,"kind":"card","card":"10H"})");
  EXPECT_EQ(as_seen(with_card(only(1)), 0), R"({"id":1,"kind":"card"})");
  EXPECT_EQ(as_seen(with_card(first_seats(most_seats)), spectator), R"({"id":1,"kind":"card"})");
  EXPECT_EQ(as_seen(with_card(everyone), spectator), R"({"id":1,"kind":"card","card":"10H"})");
}

TEST(View, LeavesOutPrivateEventsAndDetails) {
  const Events events{{"drew"_n, {{"seat"_n, 1}, {"card"_n, "AS", only(1)}}}, {"whisper"_n, {}, only(1)}};
  EXPECT_EQ(json::serialize(to_json(view(events, 0))), R"([{"kind":"drew","seat":1}])");
  EXPECT_EQ(json::serialize(to_json(view(events, 1))),
            R"([{"kind":"drew","card":"AS","seat":1},{"kind":"whisper"}])");
  EXPECT_EQ(events_from(to_json(events)), events);
}

TEST(View, KnowsWhenASecretIsTold) {
  EXPECT_TRUE(tells_a_secret(with_card(only(0)), with_card(everyone), {}));
  EXPECT_TRUE(tells_a_secret(with_card(no_one), with_card(only(0)), {}));
  EXPECT_TRUE(tells_a_secret(with_card(only(0)), with_card(only(0), "AS"), {}));
  EXPECT_TRUE(tells_a_secret(with_card(no_one), with_card(no_one), {{"peeked"_n, {}, only(0)}}));
  EXPECT_FALSE(tells_a_secret(with_card(everyone), with_card(only(0)), {}));
  EXPECT_FALSE(tells_a_secret(with_card(everyone), with_card(everyone, "AS"), {{"passed"_n}}));
}

RC_GTEST_PROP(View, APatchTakesAClientFromOneViewToTheNext, ()) {
  const Viewer viewer = *rc::gen::arbitrary<bool>() ? Viewer{*rc::gen::inRange(0, 3)} : spectator;
  const Tree before = after_random_edits(Tree{"game"_n});
  const Tree after = after_random_edits(before);
  Tree client;
  apply_patch(client, view(Tree{}, before, viewer));
  apply_patch(client, view(before, after, viewer));
  RC_ASSERT(json::serialize(to_json(client, spectator)) == json::serialize(to_json(after, viewer)));
}

RC_GTEST_PROP(View, ATransitionGivesTheSameViewAndPatch, ()) {
  const Tree before = after_random_edits(Tree{"game"_n});
  const Tree after = after_random_edits(before);
  Tree followed = view(before, 1);
  const Transition transition{before, after};
  transition.follow(followed, 1);
  RC_ASSERT(followed == view(after, 1));

  const json::value message =
      json::parse(object_text([&](Writer& out) { transition.write(out, "patch", 1); }));
  Patch patch = message.as_object().empty() ? Patch{} : patch_from(message.at("patch"));
  std::ranges::sort(patch, {}, &Change::id);
  RC_ASSERT(json_text(patch) == json_text(view(before, after, 1)));
}

RC_GTEST_PROP(Writer, WritesAnyTextAndNumberSoThatItReadsBack, (std::int64_t number)) {
  const auto text = *rc::gen::container<std::string>(rc::gen::resize(100, rc::gen::inRange<char>(0, 127)));
  const std::string written = object_text([&](Writer& out) {
    out.key(text).array([&] {
      out.value(text);
      out.value(number);
      out.values(std::vector{text, text});
    });
  });
  RC_ASSERT(json::parse(written).at(text) == (json::array{text, number, json::array{text, text}}));
}

RC_GTEST_PROP(View, IsTheSameWhateverTheHiddenValuesAre, ()) {
  const Tree tree = after_random_edits(Tree{"game"_n});
  Tree other = tree;
  for (const Change& node : difference({}, tree)) {
    for (const Attribute& attribute : node.set) {
      if (!includes(attribute.audience, 0)) {
        other.set(node.id, attribute.name, "something else", attribute.audience);
      }
    }
  }
  RC_ASSERT(view(tree, 0) == view(other, 0));
  RC_ASSERT(view(tree, other, 0).empty());
}

}  // namespace
}  // namespace feltwork::world
