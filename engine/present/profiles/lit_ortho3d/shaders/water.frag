uniform vec3 foam;

varying vec3 vAt, vShadowAt, vAlbedo;
varying vec4 vShore;
flat varying float vRipple;

// A triangle wave from -1 to 1: foam drawn with it is as angular as the land.
float zigzag(float x) {
  return abs(fract(x) * 4.0 - 2.0) - 1.0;
}

float below(float x, float edge, float soft) {
  return 1.0 - smoothstep(edge - soft, edge + soft, x);
}

void main() {
  float depth = vShore.x;
  float away = vShore.y;
  float broad = zigzag(vAt.x * 0.07 + 0.3 * zigzag(vAt.z * 0.09) + vAt.z * 0.05);
  float fine = zigzag(vAt.x * 0.43 + 0.4 * zigzag(vAt.z * 0.37)) * zigzag(vAt.z * 0.31 - vAt.x * 0.17);

  // The tide line runs up the beach and back, and breakers roll in toward it.
  float lap = 0.5 + 0.5 * sin(time * 0.9 + broad * 2.0);
  float edge = 0.045 * (1.0 - lap);
  float soft = 0.5 * fwidth(depth) + 1e-4;
  float line = below(depth, edge + 0.05 + 0.03 * fine, soft);
  float wave = fract(away * 0.42 + time * 0.143 + broad * 0.3 + fine * 0.05);
  float width = (0.085 + 0.09 * fine) * (1.0 - smoothstep(1.2, 4.2, away)) - 0.015;
  float breaker = below(abs(wave - 0.5), 0.5 * width, 0.35 * texelM) * smoothstep(0.0, 0.02, width);
  float wake = 0.16 * smoothstep(0.85, 0.5, wave) * step(0.5, wave) * (1.0 - smoothstep(1.0, 3.5, away));
  float white = max(line, max(0.8 * breaker, wake));

  vec3 albedo = mix(vAlbedo * (1.0 + 0.12 * vRipple), foam * foam, white);
  vec3 light = ambient + sun * (1.1 * toSun.y * vShore.z * mix(sunlit(vShadowAt), 1.0, 0.35));
  vec3 color = mix(albedo, bySkylight(albedo), 0.4) * light;
  color += (sun * 0.3 + ambient * 0.2) * (vAlbedo + 0.02) * smoothstep(0.4, 1.0, vRipple) * min(1.0, away * 0.3);
#ifdef LAMPS
  color += (albedo + 0.05 + 0.04 * vRipple) * lamplight(vAt, vec3(0.0, 1.0, 0.0), lampCount);
#endif
  color = sqrt(mix(color, fog.rgb, vShore.w));
#ifdef MARKS
  color = marked(color, vAt);
#endif

  // Where the tide has just drawn back, the sand is left dark.
  float drained = below(depth, edge, soft);
  float opacity = max(0.94 * white, mix(0.42, 1.0, smoothstep(0.0, CLEAR_M, depth)));
  gl_FragColor = mix(vec4(color, 1.0) * opacity, vec4(0.0, 0.0, 0.0, 0.13), drained);
}
