varying vec2 vAt;
flat varying vec4 vInk;
flat varying vec3 vKind;

float within(float distance, float edge) {
  return 1.0 - smoothstep(edge - vKind.z, edge, distance);
}

float stroke(vec2 from, vec2 to) {
  vec2 along = to - from;
  return length(vAt - from - along * clamp(dot(vAt - from, along) / dot(along, along), 0.0, 1.0));
}

// A ring that fills round a question mark, and a solid badge with an exclamation mark once it is full.
vec4 gauge(float share) {
  vec3 slate = vec3(0.06, 0.08, 0.11);
  float away = length(vAt);
  float point = length(vAt - vec2(0.0, -0.4));
  if (share >= 1.0) {
    float mark = within(min(stroke(vec2(0.0, 0.46), vec2(0.0, -0.04)), point), 0.16);
    return vec4(mix(mix(slate, vInk.rgb, within(away, 0.88)), vec3(1.0), mark), 1.0) * within(away, 1.0);
  }
  vec2 p = vAt - vec2(0.0, 0.2);
  float hook = p.x < 0.0 && p.y < 0.0 ? 1.0 : abs(length(p) - 0.21);
  float mark = within(min(min(hook, stroke(vec2(0.0), vec2(0.0, -0.12))), point), 0.11);
  float round = fract(atan(vAt.x, vAt.y) / 6.283);
  float ring = within(abs(away - 0.8), 0.14) * (round < share ? 1.0 : 0.18);
  return vec4(mix(slate, vInk.rgb, max(mark, ring)), 1.0) * within(away, 1.0);
}

// A white core in a sheath of its colour, which throbs outward from its source and glows round it.
vec4 beam() {
  float away = BEAM_GLOW * length(vec2(max(0.0, abs(vAt.x) - vKind.y), vAt.y));
  float throb = 0.9 + 0.1 * sin(vAt.x * 2.5 - time * 22.0);
  float sheath = 1.0 - smoothstep(0.8 * throb, throb, away);
  float glow = 0.55 * pow(max(0.0, 1.0 - away / BEAM_GLOW), 2.0);
  vec3 body = mix(vInk.rgb, vec3(1.0), 0.85 * vInk.a * (1.0 - smoothstep(0.15, 0.55, away)));
  return mix(vec4(vInk.rgb * glow, 0.3 * glow), vec4(body, 0.9), sheath);
}

void main() {
  int look = int(vKind.x);
  vec2 p = abs(vAt);
  float away = length(p);
  vec4 color = vec4(vInk.rgb, 1.0);
  if (look == CHIP) color *= within(p.x + p.y * 1.3, 1.0);
  if (look == SPARK) color *= vec4(1.0, 1.0, 1.0, 0.6) * within(p.x + p.y, 1.0);
  if (look == PUFF) color *= within(max(p.y, dot(p, vec2(0.866, 0.5))), 0.86);
  if (look == HALO) color = vec4(vInk.rgb * pow(max(0.0, 1.0 - away), 2.5), 0.0);
  if (look == DOT) color = vec4(vInk.rgb * (0.25 + 0.75 * within(away, 0.78)), 1.0) * within(away, 1.0);
  if (look == GAUGE) color = gauge(vKind.y);
  if (look == BEAM) color = beam();
  gl_FragColor = color * vInk.a;
}
