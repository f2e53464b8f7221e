#version 410 core

uniform sampler2D picture;

in vec2 clip;
out vec4 colour;

// A tent of four bilinear taps, which smooths over the grain of a smaller picture.
void main() {
  vec2 uv = clip * 0.5 + 0.5;
  vec2 apart = 0.6 / vec2(textureSize(picture, 0));
  colour = (texture(picture, uv + apart) + texture(picture, uv - apart) +
            texture(picture, uv + vec2(apart.x, -apart.y)) +
            texture(picture, uv - vec2(apart.x, -apart.y))) / 4.0;
}
