uniform vec4 lampPlaces[MOST_LAMPS]; // position, radius
uniform vec4 lampColors[MOST_LAMPS];

vec3 lamplight(vec3 at, vec3 normal, int count) {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < count; i++) {
    vec3 to = lampPlaces[i].xyz - at;
    float reach = length(to) / lampPlaces[i].w;
    float left = max(0.0, 1.0 - reach * reach);
    // Lit as if from higher up, or a lamp would hardly show on level ground.
    float facing = 0.25 + 0.75 * dot(normal, normalize(to + vec3(0.0, 1.2, 0.0)));
    // Light thrown back by the ground finds every side of whoever stands close.
    facing = max(facing, 0.12 + 0.4 * left * left * left);
    sum += lampColors[i].rgb * (2.4 * left * left * facing / (1.0 + 3.0 * reach * reach));
  }
  // Several together must not burn the picture out.
  return sum / (1.0 + 0.4 * max(sum.r, sum.b));
}

// Near a lamp the sky's blue gives way, or the two would mix to pink. What glows has no albedo.
float undazzled(vec3 lamps, vec3 albedo) {
  return 1.0 - dark * min(0.8, 2.0 * lamps.r) * step(1e-4, albedo.g);
}
