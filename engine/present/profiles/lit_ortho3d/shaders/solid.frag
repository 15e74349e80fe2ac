uniform int revealedCount;
uniform vec3 revealed[MOST_REVEALED];

varying vec3 vAt, vShadowAt, vAlbedo, vShade, vSun;
flat varying vec4 vNormal;
varying float vHaze;

float bayer(vec2 pixel) {
  ivec2 p = ivec2(pixel);
  int mixed = p.x ^ p.y;
  return (float((mixed & 1) * 8 + (p.y & 1) * 4 + (mixed & 2) + (p.y & 2) / 2) + 0.5) / 16.0;
}

// How much of this point to leave out, because it stands between the camera and a body's feet.
float inTheWay(vec3 feet) {
  vec3 from = vAt - feet;
  if (eye.w > 0.5) {
    // From overhead, whatever is higher is nearer. It hides the chest that its ray goes on to.
    vec3 ray = vAt - eye.xyz;
    vec2 lands = from.xz + ray.xz * (0.9 - from.y) / ray.y;
    return 0.82 * smoothstep(1.2, 1.6, from.y) * (1.0 - smoothstep(0.8, 1.5, length(lands)));
  }
  vec2 onScreen = vec2(dot(from, eyeRight) * 1.2, dot(from, eyeUp) - 0.85 * eyeUp.y);
  float nearer = -dot(from.xz, eyeForward.xz);
#ifdef THING
  float before = smoothstep(-0.25, 0.1, nearer);
#else
  // The ground is hollow, so it opens only where there is more ground behind the body to show.
  float before = step(0.3, nearer) * smoothstep(-0.2, 0.0, dot(from, eyeUp));
#endif
  return 0.82 * before * smoothstep(0.62, 0.8, from.y) * (1.0 - smoothstep(0.95, 1.6, length(onScreen)));
}

void main() {
#ifdef IMPORTED
  vec3 painted = texel();
  if (!gl_FrontFacing && vLayer.y < 0.5) discard;
#else
  const vec3 painted = vec3(1.0);
#endif
#ifdef THING
  if (vNormal.w > 0.5) {
    float through = 0.0;
    for (int i = 0; i < revealedCount; i++) through = max(through, inTheWay(revealed[i]));
    if (through > bayer(gl_FragCoord.xy)) discard;
  }
#else
  // From overhead there is nothing under the ground to show, so it stays whole.
  if (eye.w < 0.5 && revealedCount > 0 && vAt.y > revealed[0].y + 0.6) {
    if (inTheWay(revealed[0]) > bayer(gl_FragCoord.xy)) discard;
  }
#endif

  vec3 color = vShade + vSun * sunlit(vShadowAt);
#ifdef IMPORTED
  color *= bySkylight(painted);
#endif
#ifdef LAMPS
  vec3 lamps = lamplight(vAt, vNormal.xyz, lampCount);
  color = color * undazzled(lamps, vAlbedo) + vAlbedo * painted * lamps;
#endif
  color = sqrt(mix(color, fog.rgb, vHaze));
#ifdef MARKS
  color = marked(color, vAt);
#endif
  gl_FragColor = vec4(color, 1.0);
}
