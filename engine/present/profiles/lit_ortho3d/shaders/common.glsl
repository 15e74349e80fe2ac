// Light is summed in linear colour. Squaring stands in for the sRGB curve, and is much cheaper.
uniform float time;
uniform vec3 toSun, sun, ambient;
uniform float dark, clouds;
uniform vec4 fog; // colour, density
uniform vec4 eye; // where rays start, and whether they do: in an orthographic picture it is 0
uniform vec3 eyeRight, eyeUp, eyeForward;
uniform mat4 shadowMatrix;
uniform vec2 shadowTexel; // as a share of the map, and in metres
uniform float texelM;

// At night the eye loses colour, so all that the sky lights takes the sky's own blue.
vec3 bySkylight(vec3 albedo) {
  return mix(albedo, vec3(0.1 + 0.9 * dot(albedo, vec3(0.3, 0.55, 0.15))), 0.75 * dark);
}

float underClouds(vec3 at) {
  vec2 p = at.xz * 0.11 - time * vec2(0.045, 0.02);
  float cover = sin(p.x + 1.7 * sin(p.y * 0.8)) * sin(p.y + 1.3 * sin(p.x * 0.6));
  return 1.0 - clouds * smoothstep(0.15, 0.65, cover);
}

// Haze gathers where the picture is furthest away: its top, or from overhead its corners.
float hazeAt(vec4 clip) {
  float far = clamp(eye.w > 0.5 ? 0.7 * length(clip.xy / clip.w) : clip.y * 0.55 + 0.4, 0.0, 1.0);
  return fog.a * far * far;
}
