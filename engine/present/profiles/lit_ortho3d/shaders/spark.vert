attribute vec4 place; // position, size
attribute vec4 ink; // colour, opacity
attribute vec2 kind; // an index into SPARK_LOOKS, share

varying vec2 vAt;
flat varying vec4 vInk;
flat varying vec3 vKind; // and the width of a texel

void main() {
  int look = int(kind.x);
  float turn = look == GAUGE ? 0.0 : kind.y * 6.283;
  vec2 corner = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * position.xy * place.w * 0.5;
  vec3 at = place.xyz + eyeRight * corner.x + eyeUp * corner.y;
  gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.0);
  if (look >= HALO) gl_Position.z = -0.999;
  vAt = position.xy;
  vInk = ink;
  if (look == CHIP || look == PUFF) vInk.rgb *= sqrt(ambient + 0.8 * sun + 0.06 * dark);
  vKind = vec3(kind, 2.0 * texelM / place.w);
}
