attribute vec4 facet; // normal out of 127, joint
attribute vec4 paint; // colour out of 255, when it is shown
attribute vec4 finish; // gloss, glow, sway, alerts

#ifdef THING
attribute vec4 place; // position, facing
attribute vec4 form; // width, height, first joint, whether it can be stippled
attribute vec3 mood; // attention, lit, spent
attribute vec3 tint;
attribute vec4 flash; // colour, share
uniform highp sampler2D joints;
uniform vec3 alertColor, dangerColor;

mat3x4 jointAt(float own) {
  int index = int(form.z + own);
  ivec2 cell = ivec2(3 * (index % JOINTS_A_ROW), index / JOINTS_A_ROW);
  return mat3x4(texelFetch(joints, cell, 0), texelFetch(joints, cell + ivec2(1, 0), 0),
    texelFetch(joints, cell + ivec2(2, 0), 0));
}
#endif

#ifdef IMPORTED
attribute vec4 pulledBy, pulls; // joints, and the share of each
attribute vec4 mapping; // u, v, layer, whether its back is seen
varying vec2 vUv;
flat varying vec3 vLayer;
#endif

#ifndef SHADOW
varying vec3 vAt, vShadowAt, vAlbedo, vShade, vSun;
flat varying vec4 vNormal; // and whether it can be stippled
varying float vHaze;
uniform int cornerLampCount; // 0 while lamplight is worked out for each pixel
#endif

void main() {
  vec3 at = position;
  vec3 normal = facet.xyz / 127.0;

#ifdef THING
#ifdef IMPORTED
  vUv = mapping.xy;
  vLayer = vec3(mapping.zw, 0.8 * flash.a);
  if (form.z >= 0.0) {
    mat3x4 joint = mat3x4(0.0);
    for (int i = 0; i < 4; i++) joint += pulls[i] * jointAt(pulledBy[i]);
#else
  if (form.z >= 0.0 && facet.w >= 0.0) {
    mat3x4 joint = jointAt(facet.w);
#endif
    at = vec4(at, 1.0) * joint;
    normal = normalize(vec4(normal, 0.0) * joint + 1e-6);
  }
  if (paint.w > 0.5 && (paint.w < 1.5) != (mood.y > 0.5)) at = vec3(0.0);
  mat2 turn = mat2(cos(place.w), sin(place.w), -sin(place.w), cos(place.w));
  at *= form.xyx;
  at.xz = turn * at.xz;
  normal.xz = turn * normal.xz;
  at += place.xyz;
#endif

  float gust = sin(time * 1.4 - at.x * 0.45 + at.z * 0.2) + 0.4 * sin(time * 3.1 + at.z * 1.3 - at.x);
  at.xz += finish.z * gust * vec2(0.06, 0.02);
  gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.0);

#ifndef SHADOW
  vec3 albedo = paint.rgb / 255.0;
  albedo *= albedo;
  float glow = finish.y;
  float noticed = 1.0;
  vNormal = vec4(normal, 1.0);
#ifdef THING
  albedo *= tint * tint;
  vec3 roused = mix(alertColor, dangerColor, smoothstep(0.85, 1.0, mood.x));
  albedo = mix(albedo, roused, finish.w * smoothstep(0.02, 0.2, mood.x));
  albedo *= 1.0 - 0.85 * glow * mood.z;
  albedo = mix(albedo, flash.rgb * flash.rgb, 0.8 * flash.a);
  glow = max(glow * (1.0 - mood.z), 0.6 * flash.a);
  vNormal.w = form.w;
  // What can move stands out from shade and from the night, so that a player can find themselves.
  if (form.z >= 0.0) noticed += 0.35 + 1.65 * dark;
#endif
  vec3 seen = bySkylight(albedo) * (1.0 - glow);
  vec3 mirrored = reflect(eyeForward, normal);
  float glint = pow(max(0.0, dot(mirrored, toSun)), 6.0);
  float sheen = smoothstep(-0.2, 0.9, mirrored.y) * (0.25 + 0.9 * dark);
  vAlbedo = albedo * (1.0 - glow);
  vShade = ambient * (seen * noticed * (0.76 + 0.24 * normal.y) + finish.x * sheen * (0.3 + seen));
  vShade += albedo * glow * (0.95 + 0.25 * dot(normal, -eyeForward));
  float facing = dot(normal, toSun);
  vSun = sun * underClouds(at) * (seen * max(0.0, facing) * 1.25 + finish.x * glint * 0.5);
#ifndef LAMPS
  vec3 lamps = lamplight(at, normal, cornerLampCount);
  vShade = vShade * undazzled(lamps, vAlbedo) + vAlbedo * lamps;
  vSun *= undazzled(lamps, vAlbedo);
#endif
  vAt = at;
  vShadowAt = (shadowMatrix * vec4(at + (normal * 1.6 + toSun) * shadowTexel.y, 1.0)).xyz;
  vHaze = hazeAt(gl_Position) * (1.0 - glow);
#endif
}
