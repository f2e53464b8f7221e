// Preloaded into the game, this makes the X server seem to ignore requests to move the pointer.
extern "C" unsigned xcb_warp_pointer() { return 0; }
