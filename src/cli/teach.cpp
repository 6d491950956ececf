// feltwork teach
#include <CLI/CLI.hpp>
#include <iostream>
#include <map>

#include "cli/commands.h"
#include "cli/frames.h"
#include "store/file.h"
#include "vision/cards/taught_deck.h"

namespace feltwork::cli {
namespace {

using namespace vision;

struct Options {
  std::string deck;
  std::vector<std::string> photos;
  bool allows_twins = false;
};

int face_in_name(const std::string& photo) {
  std::string name = std::filesystem::path(photo).stem();
  std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::toupper(letter); });
  if (const std::optional<int> face = face_named(name)) {
    return *face;
  }
  throw std::runtime_error(
      photo + ": name it after its card, as in AS.jpg or 10H.png: 2 to 10, J, Q, K or A, then S, H, C or D");
}

std::string sentence_for(NotLone reason) {
  switch (reason) {
    case NotLone::several_cards:
      return "it shows more than one card";
    case NotLone::too_small:
      return "the card is too small; take it from closer";
    case NotLone::blank:
      return "the card looks blank; avoid glare";
    default:
      return "no whole card was found; lay it on something darker, with all four edges in view";
  }
}

CardPicture picture_in(const std::string& photo) {
  ColourImage frame;
  ColourFrameReader(photo).read(frame);
  const auto shown = lone_card(frame.view());
  if (const NotLone* reason = std::get_if<NotLone>(&shown)) {
    throw std::runtime_error(photo + ": " + sentence_for(*reason));
  }
  return std::get<LoneCard>(shown).picture;
}

void teach(const Options& options) {
  std::map<int, std::string> photos;
  for (const std::string& photo : options.photos) {
    const auto [first, is_new] = photos.emplace(face_in_name(photo), photo);
    if (!is_new) {
      throw std::runtime_error(photo + ": " + first->second + " is named after the same card");
    }
  }
  TaughtDeck deck;
  for (const auto& [face, photo] : photos) {
    const CardPicture picture = picture_in(photo);
    if (const std::optional<int> twin = deck.face_of(picture); twin && !options.allows_twins) {
      throw std::runtime_error(photo + ": it looks the same as " + photos[*twin] +
                               "; if they differ, add --allow-twins");
    }
    deck.learn(face, picture);
  }
  const std::vector<std::uint8_t> bytes = deck.save();
  store::write_file(std::filesystem::absolute(options.deck), std::string(bytes.begin(), bytes.end()));
  std::cout << options.deck << ": " << deck.size() << (deck.size() == 1 ? " card\n" : " cards\n");
}

}  // namespace

void add_teach(CLI::App& program) {
  const auto options = std::make_shared<Options>();
  CLI::App& command = *program.add_subcommand("teach", "Learn a deck of cards from a photo of each");
  command.add_option("-o,--output", options->deck, "The file to write")->type_name("DECK")->required();
  command.add_option("PHOTO", options->photos, "One card alone, and named after it: AS.jpg, 10h.png")
      ->required();
  command.add_flag("--allow-twins", options->allows_twins, "Take cards that look the same as one another");
  command.callback([options] { teach(*options); });
}

}  // namespace feltwork::cli
