#include "surface/verdict.h"

namespace feltwork::surface {

using vision::card_faces;
using vision::Chances;

namespace {

// Against 1 for a face that may come, or that is lying about.
constexpr float odds_of_the_unlikely = 0.2F;
constexpr float odds_of_the_impossible = 0.03F;
constexpr float odds_of_no_face = 0.3F;

constexpr float least_presence = 0.25F;
constexpr float old_from = 0.85F;
constexpr float least_third_choice = 0.005F;  // of the first

float odds_of(int face, const Expectation& expected) {
  if (expected.may_come[face]) {
    return expected.unlikely[face] ? odds_of_the_unlikely : 1;
  }
  return expected.lying[face] ? 1 : odds_of_the_impossible;
}

std::vector<int> likeliest(const Chances& weighed, const Faces& among) {
  std::vector<int> faces;
  for (int face = 0; face < card_faces; ++face) {
    if (among[face]) {
      faces.push_back(face);
    }
  }
  std::ranges::sort(faces, {}, [&](int face) { return std::pair{-weighed[face], face}; });
  faces.resize(std::min(faces.size(), most_choices));
  if (faces.size() == most_choices && weighed[faces.back()] < least_third_choice * weighed[faces.front()]) {
    faces.pop_back();
  }
  return faces;
}

}  // namespace

Verdict judge(const Chances& chances, const Expectation& expected, float sure_from) {
  const Faces old = (expected.lying | expected.put_away) & ~expected.may_come;
  Chances weighed{};
  float presence = 0;
  float of_all = 0;
  float of_the_old = 0;
  for (int face = 0; face < card_faces; ++face) {
    weighed[face] = chances[face] * odds_of(face, expected);
    presence += chances[face];
    of_all += weighed[face];
    of_the_old += old[face] ? weighed[face] : 0;
  }
  if (presence < least_presence) {
    return {};
  }
  if (of_the_old >= old_from * of_all) {
    return {Verdict::Kind::old_card, {likeliest(weighed, old).front()}};
  }
  std::vector<int> faces = likeliest(weighed, expected.may_come);
  if (faces.empty()) {
    return {};
  }
  const bool is_sure = weighed[faces.front()] >= sure_from * (of_all + odds_of_no_face * (1 - presence));
  return {is_sure ? Verdict::Kind::sure : Verdict::Kind::unsure, std::move(faces)};
}

}  // namespace feltwork::surface
