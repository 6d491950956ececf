// What a shared library exports so that `bench_markers --peer LIBRARY.so` can measure it.
#pragma once

extern "C" {

struct PeerMarker {
  int id;
  // x and y of the marker's own top left, top right, bottom right and bottom left, with (0, 0) at the centre
  // of the top-left pixel.
  double corners[8];
};

const char* peer_name();

// Prepares for a family, named as `feltwork see markers` names it. Not timed. Returns 0 if it is unknown.
int peer_select(const char* family);

// Looks at grey rows without padding, on the calling thread alone. Returns how many markers it wrote.
int peer_detect(const unsigned char* pixels, int width, int height, PeerMarker* markers, int capacity);
}
