uniform bool fitted;  // Fittings, and not foliage.

// From afar a torch or a bar is a small share of a texel, and must not vanish.
bool isHole(float alpha) { return alpha < (fitted ? 0.06 : 0.4); }
