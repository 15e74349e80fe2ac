uniform vec4 revealed; // the feet, and whether there is such a body

varying vec3 vAt, vShadowAt, vAlbedo, vShade, vSun;
flat varying vec4 vNormal;
varying float vHaze;

float bayer(vec2 pixel) {
  ivec2 p = ivec2(pixel);
  int mixed = p.x ^ p.y;
  return (float((mixed & 1) * 8 + (p.y & 1) * 4 + (mixed & 2) + (p.y & 2) / 2) + 0.5) / 16.0;
}

// How much of this point to leave out, because it stands between the camera and the player.
float inTheWay() {
  vec3 from = vAt - revealed.xyz;
  vec2 onScreen = vec2(dot(from, eyeRight) * 1.2, dot(from, eyeUp) - 0.85 * eyeUp.y);
  float before = smoothstep(0.2, 0.7, -dot(from.xz, eyeForward.xz));
  return 0.78 * before * smoothstep(0.65, 1.0, from.y) * (1.0 - smoothstep(0.95, 1.6, length(onScreen)));
}

void main() {
  float through = revealed.w * vNormal.w > 0.5 ? inTheWay() : 0.0;
  if (through > bayer(gl_FragCoord.xy)) discard;
  vec3 color = vShade + vSun * sunlit(vShadowAt) + vAlbedo * lamplight(vAt, vNormal.xyz);
  color = sqrt(mix(color, fog.rgb, vHaze));
#ifndef THING
  color = marked(color, vAt);
#endif
  gl_FragColor = vec4(color, 1.0);
}
