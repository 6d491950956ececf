// JSON is written by hand because Boost.JSON prints 1.5 as 1.5E0, and with all its digits.
#include "cli/recognisers.h"

#include <iomanip>
#include <memory>
#include <numbers>
#include <sstream>
#include <utility>

#include "cli/frames.h"
#include "cli/thread_clock.h"
#include "store/file.h"
#include "vision/cards/card_reader.h"
#include "vision/cards/taught_deck.h"
#include "vision/head/head_tracker.h"
#include "vision/markers/detector.h"
#include "vision/targets/target_tracker.h"

namespace feltwork::cli {
namespace {

// Neither changes where the picture is seen.
constexpr double nominal_width_mm = 277;
constexpr double nominal_frame_s = 1.0 / 30;

constexpr int homography_digits = 10;

std::string corners_for_people(const vision::Quad& corners) {
  std::ostringstream text;
  for (const vision::Point corner : corners) {
    text << std::fixed << std::setprecision(1) << " (" << corner.x << ", " << corner.y << ')';
  }
  return text.str();
}

Finding finding_of(std::span<const vision::Marker> markers, const std::string& family, double ms) {
  Finding finding{.ms = ms,
                  .summary = std::to_string(markers.size()) + ' ' + family +
                             (markers.size() == 1 ? " marker" : " markers")};
  std::ostringstream json;
  json << R"("markers":[)";
  const char* comma = "";
  for (const vision::Marker& marker : markers) {
    json << std::exchange(comma, ",") << R"({"id":)" << marker.id << R"(,"family":")" << family
         << R"(","mirrored":)" << std::boolalpha << marker.mirrored << R"(,"corners":)"
         << points_for_programs(marker.corners) << '}';
    const std::string id = std::to_string(marker.id);
    finding.details += "  id " + id + (marker.mirrored ? ", mirrored," : "") + " at" +
                       corners_for_people(marker.corners) + '\n';
    finding.labels.push_back({id, marker.corners});
  }
  finding.json = json.str() + ']';
  return finding;
}

// Cards that one frame is not enough to name are kept apart, so that no script takes them for reads.
Finding finding_of(std::span<const vision::SeenCard> cards, double ms) {
  Finding finding{.ms = ms};
  std::array<std::string, 2> lists;
  for (const vision::SeenCard& card : cards) {
    const std::string name = vision::face_name(card.face());
    std::string& list = lists[card.is_read() ? 0 : 1];
    list += (list.empty() ? "" : ",") + (R"({"card":")" + name) + R"(","confidence":)" +
            std::to_string(card.confidence()) + R"(,"corners":)" + points_for_programs(card.corners) + '}';
    std::ostringstream line;
    line << (card.is_read() ? "  " : "  perhaps ") << name << ", "
         << static_cast<int>(100 * card.confidence()) << "% sure, at" << corners_for_people(card.corners)
         << '\n';
    finding.details += line.str();
    finding.labels.push_back({card.is_read() ? name : name + '?', card.corners});
  }
  const auto read = std::ranges::count_if(cards, &vision::SeenCard::is_read);
  finding.summary = std::to_string(read) + (read == 1 ? " card" : " cards");
  finding.json = R"("cards":[)" + lists[0] + R"(],"unsure":[)" + lists[1] + ']';
  return finding;
}

Finding finding_of(const vision::Target& target, const vision::TargetView& view, double ms) {
  if (view.sight != vision::Sight::seen) {
    return {.ms = ms, .json = R"("homography":null)", .summary = "no sign of the picture"};
  }
  std::ostringstream json;
  json << std::setprecision(homography_digits) << R"("homography":)";
  char separator = '[';
  for (const double number : view.to_frame.h) {
    json << std::exchange(separator, ',') << number / view.to_frame.h.back();
  }
  json << R"(],"patches":)" << view.patches;
  const vision::Quad corners = mapped(view.to_frame, target.picture.box().corners());
  return {ms,
          json.str(),
          "the picture",
          "  at" + corners_for_people(corners) + ", by " + std::to_string(view.patches) + " patches\n",
          {{"", corners}}};
}

Finding finding_of(const std::optional<vision::HeadBox>& head, double ms) {
  if (!head) {
    return {.ms = ms, .json = R"("head":null)", .summary = "no head"};
  }
  const double degrees = head->roll() * 180 / std::numbers::pi;
  std::ostringstream json;
  json << std::fixed << std::setprecision(3) << R"("head":{"x":)" << head->middle.x << R"(,"y":)"
       << head->middle.y << R"(,"size":)" << head->size() << R"(,"roll":)" << degrees << '}';
  std::ostringstream line;
  line << std::fixed << std::setprecision(1) << "  at (" << head->middle.x << ", " << head->middle.y << "), "
       << head->size() << " px across, rolled " << degrees << " degrees\n";
  return {ms, json.str(), "a head", line.str(), {{"", head->corners()}}};
}

vision::Target load_target(const std::string& file) {
  vision::GreyImage picture;
  FrameReader reader(file);
  reader.read(picture);
  if (vision::GreyImage next; reader.read(next)) {  // a picture that is cut short is told only by its end
    throw std::runtime_error(file + ": it is a video, not one picture");
  }
  auto prepared = vision::prepare_target(picture.view(), nominal_width_mm);
  if (const auto* refusal = std::get_if<vision::Refusal>(&prepared)) {
    throw std::runtime_error(file + ": " + std::string(sentence_for(*refusal)));
  }
  return std::get<vision::Target>(std::move(prepared));
}

vision::TaughtDeck load_deck(const std::string& file) {
  const std::string bytes = store::read_file(file);
  auto deck = vision::TaughtDeck::load(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
  if (!deck) {
    throw std::runtime_error(file + ": it is not a deck that `feltwork teach` wrote, or it is damaged");
  }
  return std::move(*deck);
}

std::string rating_for_people(const std::string& file, const vision::Rating& rating) {
  std::ostringstream text;
  text << file << " rates " << rating.stars << " of " << vision::Rating::most_stars << " as a target\n";
  for (const vision::Advice advice : rating.advice) {
    text << "  " << sentence_for(advice) << '\n';
  }
  return text.str();
}

}  // namespace

std::string points_for_programs(std::span<const vision::Point> points) {
  std::ostringstream json;
  const char* opening = "[[";
  for (const vision::Point point : points) {
    json << std::fixed << std::setprecision(3) << std::exchange(opening, ",[") << point.x << ',' << point.y
         << ']';
  }
  return json.str() + ']';
}

Recogniser<vision::GreyImage> marker_recogniser(const std::string& family) {
  const auto detector = std::make_shared<vision::MarkerDetector>(*vision::find_family(family));
  return {[=](const vision::GreyImage& picture, int /*frame*/) {
    const double start_ms = thread_time_ms();
    const std::vector<vision::Marker> markers = detector->detect(picture.view());
    return finding_of(markers, family, thread_time_ms() - start_ms);
  }};
}

Recogniser<vision::GreyImage> target_recogniser(const std::string& picture_file) {
  const auto tracker = std::make_shared<vision::TargetTracker>();
  tracker->add(load_target(picture_file));
  const auto look = [=](const vision::GreyImage& picture, int frame) {
    const double start_ms = thread_time_ms();
    if (frame == 0) {
      tracker->reset();
    }
    tracker->track(picture.view(), frame * nominal_frame_s);
    return finding_of(tracker->target(0), tracker->view(0), thread_time_ms() - start_ms);
  };
  return {look, rating_for_people(picture_file, tracker->target(0).rating)};
}

Recogniser<vision::ColourImage> card_recogniser(const std::string& deck_file) {
  const auto deck =
      std::make_shared<vision::TaughtDeck>(deck_file.empty() ? vision::TaughtDeck() : load_deck(deck_file));
  const auto reader = std::make_shared<vision::CardReader>();
  return {[=](const vision::ColourImage& picture, int /*frame*/) {
    const double start_ms = thread_time_ms();
    const std::vector<vision::SeenCard> cards =
        merge_cards(deck->read(picture.view()), reader->read(picture.view()));
    return finding_of(cards, thread_time_ms() - start_ms);
  }};
}

Recogniser<vision::ColourImage> head_recogniser() {
  const auto tracker = std::make_shared<vision::HeadTracker>();
  return {[=](const vision::ColourImage& picture, int frame) {
    const double start_ms = thread_time_ms();
    if (frame == 0) {
      tracker->reset();
    }
    const std::optional<vision::HeadBox> head = tracker->track(picture.view(), frame * nominal_frame_s);
    return finding_of(head, thread_time_ms() - start_ms);
  }};
}

}  // namespace feltwork::cli
