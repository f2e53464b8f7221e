#version 410 core

uniform sampler2D picture;
uniform bool first;

in vec2 clip;
out vec4 colour;

// The scene is kept as displayed colours, but light spreads as itself. Only the brightest spills.
vec3 lightAt(vec2 uv) {
  vec3 value = clamp(texture(picture, uv).rgb, 0.0, 3.0);
  return first ? value * value * smoothstep(0.95, 1.35, max(value.r, max(value.g, value.b))) : value;
}

// Halves a picture.
void main() {
  vec2 uv = clip * 0.5 + 0.5;
  vec2 apart = 1.0 / vec2(textureSize(picture, 0));
  colour = vec4(lightAt(uv + apart) + lightAt(uv - apart) + lightAt(uv + vec2(apart.x, -apart.y)) +
                lightAt(uv - vec2(apart.x, -apart.y)), 0.0) / 4.0;
}
