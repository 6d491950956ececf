#include "vision/cards/taught/layering.h"
#include "vision/cards/taught/search.h"
#include "vision/cards/taught_deck.h"

namespace feltwork::vision {

using namespace taught;

namespace {

// The same card, shown again, stays under both.
constexpr float same_card_misfit = 0.03F;
constexpr float same_card_difference = 0.15F;

}  // namespace

struct TaughtDeck::Parts {
  Gallery gallery;
  Planes planes;
  SegmentMemory memory;
};

TaughtDeck::TaughtDeck() : parts_(std::make_unique<Parts>()) {}
TaughtDeck::TaughtDeck(TaughtDeck&&) noexcept = default;
TaughtDeck& TaughtDeck::operator=(TaughtDeck&&) noexcept = default;
TaughtDeck::~TaughtDeck() = default;

void TaughtDeck::learn(int face, const CardPicture& picture) {
  parts_->gallery.set(face, picture);
}

void TaughtDeck::forget(int face) {
  parts_->gallery.set(face, std::nullopt);
}

const CardPicture* TaughtDeck::picture_of(int face) const {
  const std::optional<CardPicture>& picture = parts_->gallery.picture(face);
  return picture ? &*picture : nullptr;
}

int TaughtDeck::size() const {
  return static_cast<int>(parts_->gallery.looks().size()) / 2;
}

std::optional<int> TaughtDeck::face_of(const CardPicture& picture) const {
  const Comparison comparison(ink_of(picture.colours), Showing(cells_at(Detail::fine), 1));
  std::optional<int> face;
  float least = same_card_misfit;
  for (const int look : parts_->gallery.looks()) {
    const Ink& ink = parts_->gallery.ink(look, Detail::fine);
    const Likeness likeness = comparison.with(ink);
    if (likeness.misfit < least &&
        std::ranges::max(comparison.differences(ink, likeness.gain)) < same_card_difference) {
      least = likeness.misfit;
      face = face_of_look(look);
    }
  }
  return face;
}

std::vector<SeenCard> TaughtDeck::read(ColourView frame) {
  auto& [gallery, planes, memory] = *parts_;
  if (size() == 0 || !planes.assign(frame)) {
    return {};
  }
  const std::vector<Segment> segments = find_segments(planes, memory);
  const Fitter fitter(planes, segments, gallery);
  return cards_of(search(planes, segments, fitter, gallery.aspect()), fitter, planes.box());
}

}  // namespace feltwork::vision
