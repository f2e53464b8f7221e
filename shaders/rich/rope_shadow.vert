#version 410 core

// A rope of mesh/rope_mesh.h, as the light sees it.
layout(location = 1) in vec3 centre;
layout(location = 2) in vec3 spoke;

uniform vec4 origin;
uniform mat4 toCascade;

void main() { gl_Position = toCascade * vec4(origin.xyz + centre + spoke, 1.0); }
