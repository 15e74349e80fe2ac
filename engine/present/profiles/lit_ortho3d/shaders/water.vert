attribute vec3 paint;
attribute vec2 shore; // depth, distance from the shore

varying vec3 vAt, vShadowAt, vAlbedo;
varying vec4 vShore; // and cloud, haze
flat varying float vRipple;

void main() {
  vAt = position;
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  vAlbedo = paint * paint;
  vShadowAt = (shadowMatrix * vec4(position + toSun * shadowTexel.y, 1.0)).xyz;
  vShore = vec4(shore, underClouds(position), hazeAt(gl_Position));

  // Each facet tips toward the light and away again, in its own time.
  float own = fract(sin(dot(position.xz, vec2(12.9898, 78.233)) + float(gl_VertexID % 6)) * 437.585);
  float swell = sin(dot(position.xz, vec2(0.35, 0.8)) + time * 0.9);
  vRipple = 0.6 * sin(time * 1.1 + own * 6.283) + 0.4 * swell;
}
