// What a shared library exports so that `bench_targets --peer LIBRARY.so` can measure it. Pictures are grey
// rows without padding, and all work is done on the calling thread.
#pragma once

extern "C" {

// What `peer_find` and `peer_follow` are called in the tables.
const char* peer_finder_name();
const char* peer_follower_name();

void peer_prepare(const unsigned char* pixels, int width, int height);

// Returns 0, or 1 after writing the homography from the picture's pixels to the frame's, by rows.
int peer_find(const unsigned char* pixels, int width, int height, double* homography);

// Chooses what to follow in this frame, which is not timed; then follows it into the next, which is.
void peer_start_from(const unsigned char* pixels, int width, int height);
void peer_follow(const unsigned char* pixels, int width, int height);
}
