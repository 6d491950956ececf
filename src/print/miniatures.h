// What a board game needs on a real table: a token for each marked piece, and its boards at true size.
#pragma once

#include <map>
#include <vector>

#include "print/paper.h"

namespace feltwork::print {

constexpr double token_marker_mm = 20;

struct Token {
  int marker = 0;
  std::string title;
  std::string art;  // a key of `pictures`, or none
  int colour = 0;   // as 0xrrggbb
};

struct PrintedBoard {
  Size size;
  int columns = 0;
  int rows = 0;
  std::string art;
  std::vector<std::string> squares;  // their art, row by row
};

struct Miniatures {
  std::vector<Token> tokens;
  std::vector<PrintedBoard> boards;
  std::map<std::string, std::string> pictures;  // the bytes of each file
};

// The boards, cut between squares into pages, and then the tokens, which fit the smallest square if they can.
std::string miniatures_pdf(const std::string& title, const Miniatures& set, Paper paper);

}  // namespace feltwork::print
